import { Remirror, useRemirror } from '@remirror/react';

const LIMIT = 40;

export default function Editor() {
  const { manager, state, setState } = useRemirror({
    content: '<p>A headline has to be short</p>',
    stringHandler: 'html',
  });

  return (
    <>
      <Remirror
        manager={manager}
        label="Headline"
        state={state}
        onChange={({ state: next }) => {
          if (next.doc.textContent.length <= LIMIT) setState(next);
        }}
      />
      <output aria-live="off">
        {state.doc.textContent.length} of {LIMIT} characters
      </output>
    </>
  );
}
