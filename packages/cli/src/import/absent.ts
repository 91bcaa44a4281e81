// A configuration imports packages that Octavo has no use for, and that are often not installed.
// Each is replaced by a value that allows any use and remembers the package's name.

const SOURCE = Symbol('source');
/** Surrounds the name where the value is turned into text. */
const MARK = '\0';

export function absentModule(name: string): unknown {
  const value: object = new Proxy(function absent() {}, {
    apply: () => value,
    construct: () => value,
    get(target, key) {
      if (key === SOURCE) return name;
      if (key === 'then') return undefined;
      if (key === 'prototype') return target.prototype;
      if (key === Symbol.toPrimitive) return () => `${MARK}${name}${MARK}`;
      if (key === Symbol.iterator) return () => [value].values();
      return value;
    },
  });
  return value;
}

/** The absent package that a value came from, or that was written into a string. */
export function absentSource(value: unknown): string | undefined {
  if (typeof value === 'string') return value.split(MARK)[1];
  return typeof value === 'function' ? Reflect.get(value, SOURCE) : undefined;
}
