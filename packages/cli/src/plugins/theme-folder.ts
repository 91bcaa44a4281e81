import { existsSync, readdirSync } from 'node:fs';
import { ownStandIn } from '../bundle/stand-ins.ts';
import type { Finding } from '../service/protocol.ts';
import type { Instance } from './instance.ts';

/** A plugin's folder can add components. Only the site's own `src/theme` can wrap those of Docusaurus. */
export function unusedComponents(dir: string, { module, file, line, column }: Instance['entry']): Finding[] {
  const names = new Set((existsSync(dir) ? readdirSync(dir) : []).map((name) => name.replace(/\..*/, '')));
  const unused = [...names].filter((name) => name && ownStandIn(`@theme/${name}`)).sort();
  if (unused.length === 0) return [];
  const message = `the plugin "${module}" has the hook getThemePath, which cannot replace ${unused.join(', ')}`;
  const hint = `To keep what it does to ${unused.join(', ')}, write a wrapper in src/theme.`;
  return [{ file, line, column, code: 'unsupported-hook', message, hint }];
}
