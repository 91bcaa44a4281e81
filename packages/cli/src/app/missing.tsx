import { useComponents } from '@octavo/layout';
import type { ComponentType, ReactNode } from 'react';

interface Props {
  children?: ReactNode;
}

/** Stands for an export of a module that was not found. So does each of its members, as in `<Chart.Axis>`. */
function missingExport(module: string, name: string): ComponentType<Props> {
  function Placeholder({ children }: Props) {
    const Missing = useComponents().Missing as ComponentType<Props & { name: string; module: string }> | undefined;
    if (!Missing) return children;
    return (
      <Missing name={name} module={module}>
        {children}
      </Missing>
    );
  }
  const members = missingModule(module, `${name}.`);
  // React looks up lower-case properties of a component, and must not find any.
  const isMember = (key: string | symbol) => typeof key === 'string' && /^[A-Z]/.test(key);
  return new Proxy(Placeholder, { get: (target, key) => Reflect.get(isMember(key) ? members : target, key) });
}

/** Lets a page's own components fall back on a placeholder, for their code may need values from the missing module. */
export function guard(exports: Record<string, unknown>, module: string): void {
  const Placeholder = missingExport(module, module.slice(module.lastIndexOf('/') + 1));
  for (const [name, component] of Object.entries(exports)) {
    if (typeof component !== 'function' || !/^[A-Z]/.test(name) || component.prototype?.isReactComponent) continue;
    const guarded = (props: Props) => {
      try {
        return component(props);
      } catch {
        return <Placeholder>{props.children}</Placeholder>;
      }
    };
    exports[name] = Object.assign(guarded, component);
  }
}

/** Stands for a module that was not found. */
export function missingModule(module: string, prefix = ''): object {
  const exports = new Map<string, unknown>();
  function get(_: object, key: string | symbol) {
    if (typeof key !== 'string' || key === 'then') return undefined;
    const name = key === 'default' ? module.slice(module.lastIndexOf('/') + 1) : prefix + key;
    if (!exports.has(key)) exports.set(key, missingExport(module, name));
    return exports.get(key);
  }
  return new Proxy({}, { get });
}
