import {
  EditorComponent,
  Remirror,
  useAttrs,
  useRemirror,
} from '@remirror/react';
import { BidiExtension } from 'remirror/extensions';

const extensions = () => [new BidiExtension({ autoUpdate: true })];

const content = `
  <p>Good morning.</p>
  <p>صباح الخير.</p>
  <p>בוקר טוב.</p>
`;

function Direction() {
  const dir = useAttrs(true).paragraph()?.dir;

  return (
    <output aria-label="Direction">This paragraph: dir={String(dir)}</output>
  );
}

export default function BidiExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Greetings">
      <EditorComponent />
      <Direction />
    </Remirror>
  );
}
