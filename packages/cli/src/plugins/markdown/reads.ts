// Notes which files plugins read, so that a page is compiled again when one of them changes.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const READERS = ['readFile', 'readdir', 'opendir', 'open', 'stat', 'access', 'exists', 'createReadStream'];

/** From now on, tells of each path that this thread reads, lists or looks for. */
export function watchReads(onRead: (file: string) => void): void {
  for (const api of [fs, fs.promises]) {
    for (const name of READERS.flatMap((reader) => [reader, `${reader}Sync`])) {
      const original = Reflect.get(api, name);
      if (typeof original !== 'function') continue;
      const watched = new Proxy(original, {
        apply(target, self, parameters) {
          const [path, flags] = parameters;
          const writes =
            name.startsWith('open') && (typeof flags === 'number' ? flags & 3 : /^[wa]/.test(String(flags)));
          if (!writes && typeof path === 'string') onRead(resolve(path));
          else if (!writes && path instanceof URL && path.protocol === 'file:') onRead(fileURLToPath(path));
          return Reflect.apply(target, self, parameters);
        },
      });
      Reflect.set(api, name, watched);
    }
  }
  syncBuiltinESMExports();
}
