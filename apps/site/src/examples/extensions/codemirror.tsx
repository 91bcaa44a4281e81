import { javascript } from '@codemirror/lang-javascript';
import {
  defaultHighlightStyle,
  LanguageDescription,
  syntaxHighlighting,
} from '@codemirror/language';
import { EditorView, lineNumbers } from '@codemirror/view';
import { CodeMirrorExtension } from '@remirror/extension-codemirror6';
import {
  EditorComponent,
  Remirror,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import type { CommandsExtension } from 'remirror';

// The default token colours are made for a light background.
const paper = EditorView.theme({
  '&': { background: '#f6f7f9', color: '#1b1f27' },
});

const extensions = () => [
  new CodeMirrorExtension({
    languages: [
      LanguageDescription.of({
        name: 'JavaScript',
        alias: ['js'],
        support: javascript(),
      }),
    ],
    extensions: [
      paper,
      lineNumbers(),
      syntaxHighlighting(defaultHighlightStyle),
      EditorView.contentAttributes.of({ 'aria-label': 'Code' }),
    ],
  }),
];

function Toolbar() {
  const chain = useChainedCommands<CodeMirrorExtension | CommandsExtension>();

  return (
    <div role="toolbar" aria-label="Notebook controls">
      <button
        type="button"
        onClick={() =>
          chain.createCodeMirror({ language: 'js' }).focus().run()
        }
      >
        Convert to code
      </button>
    </div>
  );
}

const content = {
  type: 'doc',
  content: [
    {
      type: 'paragraph',
      content: [
        {
          type: 'text',
          text: 'The arrow keys move into the block and out again.',
        },
      ],
    },
    {
      type: 'codeMirror',
      attrs: { language: 'js' },
      content: [
        {
          type: 'text',
          text: 'function area(radius) {\n  return Math.PI * radius ** 2;\n}',
        },
      ],
    },
    { type: 'paragraph' },
  ],
};

export default function CodemirrorExample() {
  const { manager, state } = useRemirror({ extensions, content });

  return (
    <Remirror manager={manager} initialContent={state} label="Notebook">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
