// A configuration imports packages that Octavo has no use for, and that are often not installed.
// Each is replaced by a stub that allows any use and remembers the package's name.

const SOURCE = Symbol('source');
/** Delimits the package's name when a stub is converted to a string, so that it can be found again. */
const MARK = '\0';

export function stubModule(name: string): unknown {
  const value: object = new Proxy(function absent() {}, {
    apply: () => stubModule(name),
    construct: () => Object(stubModule(name)),
    get(target, key) {
      if (key === SOURCE) return name;
      if (key === 'then') return undefined;
      if (key === 'prototype') return target.prototype;
      if (key === Symbol.toPrimitive) return () => `${MARK}${name}${MARK}`;
      if (key === Symbol.iterator) return () => [value].values();
      // Each is a value of its own, so that it can be traced to the code that asked for it.
      return stubModule(name);
    },
  });
  return value;
}

/** The package that a stub stands for, given the stub or a string that it was interpolated into. */
export function stubSource(value: unknown): string | undefined {
  if (typeof value === 'string') return value.split(MARK)[1];
  return typeof value === 'function' ? Reflect.get(value, SOURCE) : undefined;
}
