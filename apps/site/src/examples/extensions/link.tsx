import {
  EditorComponent,
  Remirror,
  useActive,
  useCurrentSelection,
  useRemirror,
} from '@remirror/react';
import { useState } from 'react';
import { CommandButton } from '../../example-parts/command-button.tsx';
import { webLinks } from '../../example-parts/web-links.ts';

const extensions = () => [webLinks()];

const content =
  '<p>Select some words to link them, or type an address such as example.org.</p>';

function Toolbar() {
  const active = useActive();
  const { empty } = useCurrentSelection();
  const [href, setHref] = useState('https://example.com');

  return (
    <div role="toolbar" aria-label="Reading list controls">
      <label>
        Address
        <input
          type="url"
          value={href}
          onChange={(event) => setHref(event.target.value)}
        />
      </label>
      <CommandButton
        disabled={!/^https?:\/\/\S+$/.test(href) || (empty && !active.link())}
        // With only a cursor in the link, updateLink would leave it as it is.
        command={(chain) =>
          (empty ? chain.selectLink() : chain).updateLink({ href })
        }
      >
        Link
      </CommandButton>
      <CommandButton command={(chain) => chain.removeLink()}>
        Unlink
      </CommandButton>
    </div>
  );
}

export default function LinkExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Reading list">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
