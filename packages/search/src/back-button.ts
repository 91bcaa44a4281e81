/** Marks the entry that was added, in `history.state`. */
const MARK = 'octavoSearch';

/** Set from a call of `history.back()` until its event. */
let goingBack = false;

export interface BackCatcher {
  /** Stops listening. Tells whether the added entry is the current one, which the next address should then replace. */
  stop(): boolean;
  /** Stops listening, and takes the added entry off the history. */
  undo(): void;
}

/** Adds an entry for the same address to the history, so that Back calls `onBack` and leaves the page as it is. */
export function catchBack(onBack: () => void): BackCatcher {
  let added = false;
  function add() {
    history.pushState({ ...history.state, [MARK]: true }, '');
    added = true;
  }
  // An entry cannot be added while the last one is still being taken off.
  const onPopState = () => (added ? onBack() : add());
  if (!goingBack) add();
  addEventListener('popstate', onPopState);

  function stop() {
    removeEventListener('popstate', onPopState);
    return added && Boolean(history.state?.[MARK]);
  }
  function undo() {
    if (!stop()) return;
    goingBack = true;
    addEventListener('popstate', () => (goingBack = false), { once: true });
    history.back();
  }
  return { stop, undo };
}
