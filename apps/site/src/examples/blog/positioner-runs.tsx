import {
  EditorComponent,
  PositionerPortal,
  Remirror,
  useEditorState,
  usePositioner,
  useRemirror,
} from '@remirror/react';
import { useState } from 'react';
import {
  blockNodePositioner,
  hasStateChanged,
  isPositionerUpdateTransaction,
  type Positioner,
} from 'remirror/extensions';

type HasChanged = Positioner['hasChanged'];

/** The top of a block stays put while you type inside it. */
const hasBlockChanged: HasChanged = ({ tr, state, previousState }) =>
  !previousState ||
  (tr !== undefined && isPositionerUpdateTransaction(tr)) ||
  state.selection.$from.start() !== previousState.selection.$from.start();

function countRuns(test: HasChanged) {
  const runs = { count: 0 };
  const positioner = blockNodePositioner.clone({
    hasChanged(props) {
      const changed = test(props);
      if (changed) runs.count++;
      return changed;
    },
  });
  return { runs, positioner };
}

function Marker({
  sign,
  left,
  test,
}: {
  sign: string;
  left: number;
  test: HasChanged;
}) {
  const [{ runs, positioner }] = useState(() => countRuns(test));
  const { ref, active, y } = usePositioner(positioner, [positioner]);
  // Only so that the count below stays fresh.
  useEditorState();

  return (
    <>
      <PositionerPortal>
        <span
          ref={ref}
          aria-hidden
          style={{ position: 'absolute', left, top: y }}
        >
          {active && sign}
        </span>
      </PositionerPortal>
      <output aria-live="off">
        {sign} Measurements: {runs.count}
      </output>
    </>
  );
}

export default function Editor() {
  const { manager } = useRemirror();

  return (
    <Remirror
      manager={manager}
      label="Note"
      attributes={{ style: 'padding-left: 44px' }}
    >
      <EditorComponent />
      <Marker sign="○" left={6} test={hasStateChanged} />
      <Marker sign="●" left={22} test={hasBlockChanged} />
    </Remirror>
  );
}
