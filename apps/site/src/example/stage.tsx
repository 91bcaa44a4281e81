import { type ComponentType, type ReactNode, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import 'remirror/styles/all.css';
import './stage.css';
import './extensions.css';

const examples = import.meta.glob<ComponentType>('../examples/*/*.tsx', { import: 'default' });

interface RunOptions {
  /** Ends the example. */
  signal: AbortSignal;
  onRun: () => void;
  onError: (error: unknown) => void;
}

function Announce({ onMount, children }: { onMount: () => void; children: ReactNode }) {
  useEffect(onMount, [onMount]);
  return children;
}

/**
 * Mounts an example in a React root of its own. That confines its errors, and keeps it clear of any StrictMode
 * around the page, under which Remirror fails to mount.
 */
export async function run(name: string, element: HTMLElement, { signal, onRun, onError }: RunOptions) {
  const load = examples[`../examples/${name}.tsx`];
  if (!load) throw new Error(`There is no file src/examples/${name}.tsx.`);
  const Component = await load();
  if (signal.aborted) return;

  const root = createRoot(element, { onUncaughtError: onError });
  root.render(
    <Announce onMount={onRun}>
      <Component />
    </Announce>,
  );
  // React refuses to unmount one root while it commits another.
  signal.addEventListener('abort', () => setTimeout(() => root.unmount()));
}
