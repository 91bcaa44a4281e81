import { EditorComponent, Remirror, useRemirror } from '@remirror/react';
import { IframeExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

const page =
  '<body style="background: #e7f5ff; font: 16px sans-serif">A separate page, in a frame.</body>';
const src = `data:text/html,${encodeURIComponent(page)}`;

const extensions = () => [
  new IframeExtension({
    enableResizing: false,
    nodeOverride: { selectable: true },
    extraAttributes: {
      // parseDOM ignores the pasted value, so that content cannot loosen its own sandbox.
      sandbox: { default: 'allow-scripts', parseDOM: () => 'allow-scripts' },
      title: { default: 'Embedded page' },
    },
  }),
];

const content = `
  <iframe src="${src}" height="70"></iframe>
  <p>Put the cursor here to add another.</p>
`;

function Toolbar() {
  return (
    <div role="toolbar" aria-label="Page with a frame controls">
      <CommandButton
        command={(chain) => chain.addIframe({ src, height: 70 })}
      >
        Insert a frame
      </CommandButton>
    </div>
  );
}

export default function EmbedExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror
      manager={manager}
      initialContent={state}
      label="Page with a frame"
    >
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
