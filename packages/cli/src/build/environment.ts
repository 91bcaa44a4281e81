// The environment variables that a site's code reads while it is prerendered.
import { scryptSync } from 'node:crypto';

/** Stands for every variable, when code has listed them. No variable can have this name. */
const ALL = '=';

/** `Date` and `Intl` read these. */
const READ_BY_NODE = ['TZ', 'LANG', 'LC_ALL', 'LC_MESSAGES'];

/** Returns a set that gains the name of each variable that this thread reads from now on. */
export function watchEnvironment(): Set<string> {
  const names = new Set<string>();
  function noted<Key>(key: Key) {
    if (typeof key === 'string') names.add(key);
    return key;
  }
  process.env = new Proxy(process.env, {
    get: (env, key) => Reflect.get(env, noted(key)),
    has: (env, key) => Reflect.has(env, noted(key)),
    getOwnPropertyDescriptor: (env, key) => Reflect.getOwnPropertyDescriptor(env, noted(key)),
    set: (env, key, value) => Reflect.set(env, key, value),
    ownKeys(env) {
      names.add(ALL);
      return Reflect.ownKeys(env);
    },
  });
  return names;
}

/** Stands for the values of variables. They may be secrets, so it is salted and slow to guess from, as for passwords. */
export function fingerprint(names: string[], salt: string): string {
  const valuesOf = (list: string[]) =>
    list.flatMap((name) => (typeof process.env[name] === 'string' ? [[name, process.env[name]]] : []));
  const values = valuesOf(names.includes(ALL) ? Object.keys(process.env).sort() : names);
  const hash = values.length > 0 && scryptSync(JSON.stringify(values), salt, 16).toString('hex');
  return JSON.stringify([valuesOf(READ_BY_NODE), hash]);
}
