import { useSyncExternalStore } from 'react';

const choices = new Map<string, string>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function chooseInGroup(groupId: string, value: string): void {
  choices.set(groupId, value);
  for (const listener of listeners) listener();
}

/** The value last chosen in any tabs of a group, since the page was loaded. */
export const useGroupChoice = (groupId: string | undefined): string | undefined =>
  useSyncExternalStore(
    subscribe,
    () => (groupId === undefined ? undefined : choices.get(groupId)),
    () => undefined,
  );
