import { useEffect } from 'react';
import type { AnyRemirrorManager } from 'remirror';

/** Unmounting alone leaves the view and the extensions running. */
export function useDestroyOnUnmount(manager: AnyRemirrorManager) {
  useEffect(
    () => () => {
      // The view goes first: its plugins may dispatch as they end, and a
      // destroyed manager throws on that.
      manager.view.destroy();
      manager.destroy();
    },
    [manager],
  );
}
