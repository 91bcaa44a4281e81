import {
  EditorComponent,
  Remirror,
  useAttrs,
  useChainedCommands,
  useCommands,
  useRemirror,
} from '@remirror/react';
import python from 'refractor/lang/python.js';
import typescript from 'refractor/lang/typescript.js';
import { CodeBlockExtension } from 'remirror/extensions';

const languages = ['typescript', 'python', 'css', 'plain'];

const extensions = () => [
  new CodeBlockExtension({
    supportedLanguages: [python, typescript],
    defaultLanguage: 'plain',
  }),
];

const content = `
  <pre><code class="language-typescript">const double = (n: number) => n * 2;</code></pre>
  <p>Type three backticks, python and a space on an empty line.</p>
`;

function Toolbar() {
  const chain = useChainedCommands();
  const commands = useCommands();
  const language = useAttrs(true).codeBlock()?.language as string | undefined;

  return (
    <div role="toolbar" aria-label="Snippet controls">
      <button
        type="button"
        aria-pressed={language !== undefined}
        onClick={() =>
          chain
            .toggleCodeBlock(language ? { language } : {})
            .focus()
            .run()
        }
      >
        Code block
      </button>
      <label>
        Language
        <select
          value={language ?? 'plain'}
          disabled={!language}
          onChange={(event) =>
            commands.updateCodeBlock({ language: event.target.value })
          }
        >
          {languages.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
    </div>
  );
}

export default function CodeBlockExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Snippet">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
