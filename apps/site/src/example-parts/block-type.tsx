import { useAttrs, useEditorView } from '@remirror/react';
import { type Command, useDryRun } from './command-button.tsx';

const BLOCK_TYPES: [label: string, command: Command][] = [
  ['Paragraph', (chain) => chain.convertParagraph()],
  ...[1, 2, 3].map((level): [string, Command] => [
    `Heading ${level}`,
    (chain) => chain.setBlockNodeType('heading', { level }),
  ]),
  ['Code block', (chain) => chain.setBlockNodeType('codeBlock')],
];

export function BlockType() {
  const view = useEditorView();
  const { run, wouldAct } = useDryRun();
  const attrs = useAttrs(true);
  const level = attrs.heading()?.level;
  const current = attrs.codeBlock()
    ? 'Code block'
    : level
      ? `Heading ${level}`
      : 'Paragraph';
  const choices = BLOCK_TYPES.filter(
    ([label, command]) => label !== current && wouldAct(command),
  );

  function choose(chosen: string) {
    view.focus();
    for (const [label, command] of choices)
      if (label === chosen) run(command);
  }

  // Pasted content can have a level that is not on offer.
  const labels = new Set([...BLOCK_TYPES.map(([label]) => label), current]);

  return (
    <select
      aria-label="Block type"
      value={current}
      disabled={choices.length === 0}
      onChange={(event) => choose(event.target.value)}
    >
      {[...labels].map((label) => (
        <option
          key={label}
          disabled={
            label !== current && !choices.some(([other]) => other === label)
          }
        >
          {label}
        </option>
      ))}
    </select>
  );
}
