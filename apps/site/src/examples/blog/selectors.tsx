import {
  EditorComponent,
  Remirror,
  useEditorState,
  useRemirror,
  useRemirrorContext,
} from '@remirror/react';
import { useCallback, useRef, useSyncExternalStore } from 'react';
import type { EditorState } from 'remirror';

/** Renders again only when `select` gives another value. */
function useEditorValue<Value extends string | number | boolean>(
  select: (state: EditorState) => Value,
) {
  const { addHandler, getState } = useRemirrorContext();
  const subscribe = useCallback(
    (notify: () => void) => addHandler('updated', notify),
    [addHandler],
  );
  return useSyncExternalStore(subscribe, () => select(getState()));
}

const useRenderCount = () => ++useRef(0).current;

function Eager() {
  const blocks = useEditorState().doc.childCount;
  return (
    <output aria-live="off">
      Whole state. Blocks: {blocks}. Renders: {useRenderCount()}.
    </output>
  );
}

function Selective() {
  const blocks = useEditorValue((state) => state.doc.childCount);
  return (
    <output aria-live="off">
      Selector. Blocks: {blocks}. Renders: {useRenderCount()}.
    </output>
  );
}

export default function Editor() {
  const { manager } = useRemirror();

  return (
    <Remirror manager={manager} label="Note" placeholder="Type two lines">
      <EditorComponent />
      <Eager />
      <Selective />
    </Remirror>
  );
}
