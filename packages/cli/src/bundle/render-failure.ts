// Finds the line of the site's code at which a page failed to render.
import { readFileSync } from 'node:fs';
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { realName, withSlashes } from '../paths.ts';
import type { Compiled } from '../service/protocol.ts';
import { serverSourceMaps } from './make.ts';
import type { BundleOptions } from './result.ts';
import { openSiteFolder } from './site-folder.ts';

const FRAME = /([^/\\]+\.mjs):(\d+):(\d+)\)?$/gm;

/** Only a build that fails pays for source maps: it bundles the code once more to get them. */
export async function locateFailure(stack: string, compiled: Compiled, options: BundleOptions): Promise<string> {
  const folder = openSiteFolder(options.siteDir, compiled.app);
  const maps = await serverSourceMaps(compiled, options);
  for (const [, chunk, line, column] of stack.matchAll(FRAME)) {
    const map = maps.get(`${chunk}.map`);
    if (!map) continue;
    const found = originalPositionFor(new TraceMap(String(map)), { line: Number(line), column: Number(column) - 1 });
    const file = found.source && realName(found.source);
    const name = file && folder.nameOf(withSlashes(file));
    if (!name || !found.line) continue;
    const source = readFileSync(file, 'utf8').split(/\r?\n/)[found.line - 1]?.slice(0, 200);
    return `\n${name}:${found.line}:${found.column + 1}: error: it fails here\n  ${found.line} | ${source}`;
  }
  return '';
}
