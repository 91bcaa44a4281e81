import { type ReactElement, useEffect } from 'react';
import { useSlots } from '../context.ts';
import { SlowModuleError } from '../modules.ts';
import type { LoadErrorProps } from '../slots.ts';

/** Shows why something could not be loaded. If a module was only slow, this retries by itself when it arrives. */
export function LoadFailure({ error, retry }: LoadErrorProps): ReactElement {
  const { LoadError } = useSlots();
  useEffect(() => {
    let shown = true;
    if (error instanceof SlowModuleError)
      error.arrival.then(
        () => shown && retry(),
        () => {},
      );
    return () => {
      shown = false;
    };
  }, [error, retry]);
  return <LoadError error={error} retry={retry} />;
}
