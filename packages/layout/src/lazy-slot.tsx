import { type ComponentType, lazy, Suspense } from 'react';
import { useView } from './context.ts';
import { ViewFailure } from './page/body.tsx';
import { SLOT_MODULE } from './view.ts';

/**
 * Makes a slot of an export of a module that only some kinds of page need. On the kinds that `Slots.modules` gives that
 * module to, it is loaded with the page. On any other it is loaded when it is rendered. Either way it is prerendered.
 */
export function lazySlot<Module extends object, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  const exportOf = (module: object) => (module as Module)[name] as ComponentType;
  const Late = lazy(async () => ({ default: exportOf(await load()) }));

  function Slot(props: object) {
    const { modules, failure } = useView();
    const module = modules[SLOT_MODULE];
    const Loaded = module && exportOf(module);
    if (Loaded) return <Loaded {...props} />;
    if (failure) return <ViewFailure />;
    return (
      <Suspense>
        <Late {...props} />
      </Suspense>
    );
  }
  return Slot as Module[Name];
}
