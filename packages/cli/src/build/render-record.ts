// What rendering has shown about the pages of an output folder, for later builds that do not render them again.
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from '../bundle/inputs.ts';
import { readCacheFile, writeCacheFile } from '../cache-file.ts';
import { fingerprint } from './environment.ts';
import type { Observations } from './render.ts';

interface Entry extends Observations {
  bundleKey: string;
  id: string;
  fingerprint: string;
}

export interface RenderRecord {
  /**
   * Goes into the key of each page, so that only the pages which this record covers are reused. A new record begins
   * when the bundle changes, or a variable that any of those pages has read.
   */
  id: string;
  /** Adds to the record, which must be done before the pages are published. Returns all that it then holds. */
  add(observations: Observations): Observations;
}

export function openRenderRecord(cacheDir: string | undefined, outDir: string, bundleKey: string): RenderRecord {
  if (!cacheDir) return { id: bundleKey, add: (observations) => observations };
  const file = join(cacheDir, `rendered-${digest(outDir).slice(0, 12)}`);
  const stored = readCacheFile<Entry>(file);
  const isCurrent = stored?.bundleKey === bundleKey && stored.fingerprint === fingerprint(stored.variables, stored.id);
  const last = isCurrent ? stored : undefined;
  const id = last?.id ?? randomUUID();
  return {
    id,
    add(observations) {
      const all = (kind: keyof Observations) => [...new Set([...(last?.[kind] ?? []), ...observations[kind]])].sort();
      const [variables, noIndex] = [all('variables'), all('noIndex')];
      if (variables.length === last?.variables.length && noIndex.length === last.noIndex.length) return last;
      const entry: Entry = { bundleKey, id, fingerprint: fingerprint(variables, id), variables, noIndex };
      // The old record would vouch for pages that it knows nothing of.
      if (!writeCacheFile(file, entry) && last) rmSync(file);
      return entry;
    },
  };
}
