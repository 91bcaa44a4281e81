import {
  EditorComponent,
  Remirror,
  useAttrs,
  useChainedCommands,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { ParagraphExtension } from 'remirror/extensions';

const extensions = () => [
  new ParagraphExtension({ extraAttributes: { lang: { default: null } } }),
];

function Language() {
  const chain = useChainedCommands();
  const lang = useAttrs(true).paragraph()?.lang;

  return (
    <label>
      Language of this paragraph
      <select
        value={typeof lang === 'string' ? lang : ''}
        onChange={({ target }) =>
          chain
            .setBlockNodeType('paragraph', { lang: target.value || null })
            .focus()
            .run()
        }
      >
        <option value="">Not set</option>
        <option value="en">English</option>
        <option value="fr">French</option>
      </select>
    </label>
  );
}

function Html() {
  return <output aria-live="off">{useHelpers(true).getHTML()}</output>;
}

export default function Editor() {
  const { manager, state } = useRemirror({
    extensions,
    content: '<p lang="en">Good morning.</p><p>Bonjour.</p>',
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Greetings">
      <Language />
      <EditorComponent />
      <Html />
    </Remirror>
  );
}
