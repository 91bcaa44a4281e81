import {
  EditorComponent,
  Remirror,
  useActive,
  useRemirror,
} from '@remirror/react';
import {
  BoldExtension,
  BulletListExtension,
  HeadingExtension,
  ItalicExtension,
} from 'remirror/extensions';

const extensions = () => [
  new BoldExtension({}),
  new ItalicExtension(),
  new HeadingExtension({}),
  new BulletListExtension({}),
];

const content = `
  <h3>Move the cursor about</h3>
  <ul><li><p>Some <strong>bold and <em>italic</em></strong> text in a list.</p></li></ul>
`;

function ActiveNames() {
  const active = useActive();
  const checks = {
    bold: active.bold(),
    italic: active.italic(),
    'heading 3': active.heading({ level: 3 }),
    paragraph: active.paragraph(),
    bulletList: active.bulletList(),
  };
  const names = Object.entries(checks).flatMap(([name, isActive]) =>
    isActive ? [name] : [],
  );

  return <output aria-label="Active">Active: {names.join(', ')}</output>;
}

export default function UseActiveExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror
      manager={manager}
      initialContent={state}
      label="Mixed formatting"
    >
      <EditorComponent />
      <ActiveNames />
    </Remirror>
  );
}
