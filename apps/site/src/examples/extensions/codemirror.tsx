import { javascript } from '@codemirror/lang-javascript';
import {
  defaultHighlightStyle,
  HighlightStyle,
  LanguageDescription,
  syntaxHighlighting,
} from '@codemirror/language';
import { EditorView, lineNumbers } from '@codemirror/view';
import { CodeMirrorExtension } from '@remirror/extension-codemirror6';
import {
  EditorComponent,
  Remirror,
  useCommands,
  useCurrentSelection,
  useRemirror,
} from '@remirror/react';
import { ToolButton } from '../../example-parts/tool-button.tsx';

// The default colours suit a light page. Add paler shades for a dark one.
const colors = HighlightStyle.define(
  defaultHighlightStyle.specs.map((spec) =>
    spec.color
      ? {
          ...spec,
          color: `light-dark(${spec.color}, color-mix(in oklab, ${spec.color} 40%, white))`,
        }
      : spec,
  ),
);

const theme = EditorView.theme({
  '&': { background: 'rgb(128 128 128 / 0.1)' },
  '& .cm-content': { caretColor: 'currentColor' },
  '& .cm-gutters': { background: 'none', border: 'none', color: 'inherit' },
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
      theme,
      lineNumbers(),
      syntaxHighlighting(colors),
      EditorView.contentAttributes.of({ 'aria-label': 'Code' }),
    ],
  }),
];

function Toolbar() {
  const { createCodeMirror } = useCommands<CodeMirrorExtension>();
  const isCode = useCurrentSelection().$from.parent.type.spec.code;

  return (
    <div role="toolbar" aria-label="Notebook controls">
      <ToolButton
        disabled={isCode || !createCodeMirror.enabled({ language: 'js' })}
        onClick={() => createCodeMirror({ language: 'js' })}
      >
        Convert to code
      </ToolButton>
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
