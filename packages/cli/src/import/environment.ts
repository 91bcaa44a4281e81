// A configuration may ask the environment. octavo.yaml cannot, so it holds the answers of the day of the import.
import { fileURLToPath } from 'node:url';
import { nameWithin } from '../paths.ts';
import type { ConfigSource, Node } from './config-source.ts';
import { dependenciesOf } from './extract.ts';

export interface VariableRead {
  name: string;
  file: string;
  line: number;
  isSet: boolean;
}

/** Import asks as a production build does, which is right for every build. */
const CONSTANT = 'NODE_ENV';
const FRAME = /((?:file:\/\/|\/|\w:\\)[^()]*):(\d+):\d+\)?$/;

/** Runs a task, and adds to `reads` each variable that the site's own code reads meanwhile. */
export async function watchingVariables<T>(siteDir: string, reads: VariableRead[], task: () => Promise<T>): Promise<T> {
  const { env } = process;
  process.env = new Proxy(env, {
    set: (_, name, value) => Reflect.set(env, name, value),
    get(_, name) {
      const [, path, line] = FRAME.exec(new Error().stack?.split('\n')[2] ?? '') ?? [];
      const file = path && nameWithin(siteDir, path.startsWith('file:') ? fileURLToPath(path) : path);
      if (file && !file.includes('node_modules/') && typeof name === 'string' && name !== CONSTANT) {
        reads.push({ name, file, line: Number(line), isSet: name in env });
      }
      return Reflect.get(env, name);
    },
  });
  try {
    return await task();
  } finally {
    process.env = env;
  }
}

/** Those of the reads that an expression of the configuration makes, by itself or through its variables. */
export function readsBehind(source: ConfigSource, node: Node, reads: VariableRead[]): VariableRead[] {
  const own = reads.filter(({ file }) => file === source.name);
  if (own.length === 0) return [];
  const parts = [node, ...(dependenciesOf(source, node) ?? [])];
  return own.filter(({ name, line }) =>
    parts.some(
      (part) =>
        source.lineAt(part.start) <= line && line <= source.lineAt(part.end) && source.codeOf(part).includes(name),
    ),
  );
}
