import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { useHydrated, useSlots } from './context.ts';
import { toError } from './errors.ts';
import { importModule, reimport } from './modules.ts';
import { LoadFailure } from './page/load-failure.tsx';

const SPINNER_DELAY = 200;

export interface LazyPartOptions<Props> {
  /** Milliseconds until the spinner appears. The default is 200. */
  delay?: number;
  /** Stands in the prerendered page, and until the part has loaded, in place of the spinner. */
  Placeholder?: ComponentType<Props>;
}

export interface LazyPart<Props> {
  (props: Props): ReactNode;
  /** Starts loading before the part is rendered. */
  preload: () => void;
}

interface Outcome<Props> {
  Component?: ComponentType<Props>;
  error?: Error;
}

function Spinner({ delay }: { delay: number }) {
  const { Loading } = useSlots();
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setDue, delay, true);
    return () => clearTimeout(timer);
  }, [delay]);
  return due && <Loading />;
}

/** Makes a component that loads its code when it is first shown in a browser. It is never prerendered. */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  { delay = SPINNER_DELAY, Placeholder }: LazyPartOptions<Props> = {},
): LazyPart<Props> {
  let loaded: ComponentType<Props> | undefined;

  async function obtain(earlierFailure?: Error): Promise<Outcome<Props>> {
    try {
      loaded ??= (await (earlierFailure ? reimport(load, earlierFailure) : importModule(load))).default;
      if (!loaded) throw new Error('The module of a lazy part must default-export a React component.');
      return { Component: loaded };
    } catch (thrown) {
      return { error: toError(thrown) };
    }
  }

  function Part(props: Props) {
    const hydrated = useHydrated();
    const [{ Component, error }, setOutcome] = useState<Outcome<Props>>({ Component: loaded });
    useEffect(() => void obtain().then(setOutcome), []);

    if (Component && hydrated) return <Component {...props} />;
    if (!error) return Placeholder ? <Placeholder {...props} /> : <Spinner delay={delay} />;
    const retry = () => {
      setOutcome({});
      obtain(error).then(setOutcome);
    };
    return <LoadFailure error={error} retry={retry} />;
  }

  return Object.assign(Part, { preload: () => void obtain() });
}
