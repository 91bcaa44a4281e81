import {
  EditorComponent,
  Remirror,
  useAttrs,
  useRemirror,
  useRemirrorContext,
} from '@remirror/react';
import python from 'refractor/lang/python.js';
import typescript from 'refractor/lang/typescript.js';
import { TidyCodeBlockExtension } from '../../example-parts/code-blocks.ts';
import { CommandButton } from '../../example-parts/command-button.tsx';

const languages = ['javascript', 'typescript', 'python', 'css', 'plain'];

const extensions = () => [
  new TidyCodeBlockExtension({
    supportedLanguages: [python, typescript],
    defaultLanguage: 'plain',
  }),
];

const content = `
  <pre><code class="language-typescript">const double = (n: number) => n * 2;</code></pre>
  <p>Type three backticks, python and a space on an empty line.</p>
`;

function Toolbar() {
  const { commands, view } = useRemirrorContext();
  const language = useAttrs(true).codeBlock()?.language as string | undefined;
  // A typed name is stored as it is, and may be an alias such as js.
  const choices = new Set([...languages, language ?? 'plain']);

  return (
    <div role="toolbar" aria-label="Snippet controls">
      <CommandButton
        aria-pressed={language !== undefined}
        command={(chain) =>
          chain.toggleCodeBlock(language ? { language } : {})
        }
      >
        Code block
      </CommandButton>
      <label>
        Language
        <select
          value={language ?? 'plain'}
          disabled={!language}
          onChange={(event) => {
            commands.updateCodeBlock({ language: event.target.value });
            view.focus();
          }}
        >
          {[...choices].map((name) => (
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
