import {
  EditorComponent,
  Remirror,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { useState } from 'react';
import { BoldExtension } from 'remirror/extensions';
import { ToolButton } from '../../example-parts/tool-button.tsx';

const extensions = () => [new BoldExtension({})];

const content = '<p>The count follows <strong>every</strong> change.</p>';

function WordCount() {
  const { getText } = useHelpers(true);
  const words = getText().match(/\S+/g) ?? [];

  return <output aria-label="Word count">{words.length} words</output>;
}

function Snapshot() {
  // No argument: this component reads the editor only when it is asked to.
  const { getHTML } = useHelpers();
  const [html, setHtml] = useState('');

  return (
    <div role="toolbar" aria-label="Saving">
      <ToolButton onClick={() => setHtml(getHTML())}>
        Read the HTML
      </ToolButton>
      <output aria-label="Snapshot">{html}</output>
    </div>
  );
}

export default function UseHelpersExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Summary">
      <EditorComponent />
      <WordCount />
      <Snapshot />
    </Remirror>
  );
}
