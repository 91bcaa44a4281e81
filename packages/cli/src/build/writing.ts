import { CliError } from '../errors.ts';
import type { Service } from '../service/client.ts';
import { sharedNumber } from './thread.ts';

/** The compiler's writing of its own files, which goes on while pages are rendered. */
export interface Writing {
  /** One shared number: how many it has written. */
  written: Int32Array;
  done: Promise<void>;
}

/** Call this before the site is compiled. */
export function followWriting(service: Service): Writing {
  const written = sharedNumber();
  const done = new Promise<void>((resolve, reject) =>
    service.on('written', ({ count, done, failure }) => {
      if (done) return failure ? reject(new CliError(failure)) : resolve();
      Atomics.store(written, 0, count);
      Atomics.notify(written, 0);
    }),
  );
  done.catch(() => {}); // The build may end on another error before it waits for this.
  return { written, done };
}
