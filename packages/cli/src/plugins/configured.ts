import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const CONFIG_FILES: string[] = ['octavo.yaml', 'octavo.yml'];

/** A quick look that spares most sites from asking the compiler, and from loading the code that runs plugins. */
export function mayHavePlugins(siteDir: string): boolean {
  return CONFIG_FILES.some((name) => {
    try {
      // Without its zero bytes, the key is found in UTF-16 too.
      return /\bplugins['"]?\s*:/.test(readFileSync(join(siteDir, name), 'latin1').replaceAll('\0', ''));
    } catch {
      return false;
    }
  });
}
