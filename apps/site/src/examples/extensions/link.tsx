import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useCurrentSelection,
  useRemirror,
} from '@remirror/react';
import { useState } from 'react';
import { LinkExtension } from 'remirror/extensions';

const extensions = () => [
  new LinkExtension({
    autoLink: true,
    defaultProtocol: 'https:',
    markOverride: { excludes: 'link' },
  }),
];

const content =
  '<p>Select some words to link them, or type an address such as example.org.</p>';

function Toolbar() {
  const chain = useChainedCommands();
  const active = useActive();
  const { empty } = useCurrentSelection();
  const [href, setHref] = useState('https://example.com');

  function apply() {
    // With only a cursor in the link, updateLink would leave it as it is.
    if (empty) chain.selectLink();
    chain.updateLink({ href }).focus().run();
  }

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
      <button
        type="button"
        disabled={!/^https?:\/\//.test(href) || (empty && !active.link())}
        onClick={() => apply()}
      >
        Link
      </button>
      <button
        type="button"
        disabled={!active.link()}
        onClick={() => chain.removeLink().focus().run()}
      >
        Unlink
      </button>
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
