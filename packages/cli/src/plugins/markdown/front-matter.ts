import { isDeepStrictEqual } from 'node:util';
import { isMap, parseDocument } from 'yaml';

/** The YAML between the fences. */
export const yamlOf = (block: string): string => block.trim().split('\n').slice(1, -1).join('\n');

/** Gives the block of front matter with the changes that plugins have made to its values. */
export function frontMatterWith(block: string, before: Record<string, unknown>, changed: unknown): string {
  const after: Record<string, unknown> = JSON.parse(JSON.stringify(Object(changed)));
  const keys = Object.keys({ ...before, ...after }).filter((key) => !isDeepStrictEqual(before[key], after[key]));
  if (keys.length === 0) return block;
  let yaml = `${yamlOf(block)}\n`;
  const { contents, errors } = parseDocument(yaml);
  // The compiler reports a mistake at the author's line.
  if (errors.length > 0 || (contents && !isMap(contents))) return block;
  // Other values keep their spelling: written anew, `id: 007` would lose its zeros.
  const pairs = contents?.items ?? [];
  if (contents?.flow) return `---\n${JSON.stringify(after)}\n---\n`;
  for (const { key, value } of pairs.toReversed()) {
    if (keys.includes(String(key))) yaml = yaml.slice(0, key.range[0]) + yaml.slice((value ?? key).range[2]);
  }
  const changes = keys
    .filter((key) => key in after)
    .map((key) => `${JSON.stringify(key)}: ${JSON.stringify(after[key])}\n`);
  return `---\n${yaml.trimStart()}${changes.join('')}---\n`;
}
