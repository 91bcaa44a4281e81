import { type ComponentType, type ReactNode, useEffect } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import { type EditorView, RemirrorManager } from 'remirror';
import 'remirror/styles/all.css';
import './stage.css';
import './extensions.css';

const examples = import.meta.glob<ComponentType>('../examples/*/*.tsx', { import: 'default' });

/** Long enough for the debounced work of extensions, some of which throws on a destroyed view. */
const DESTROY_DELAY_MS = 300;

// Remirror does not destroy a view when it unmounts, and the document's listeners then keep the whole editor alive.
// A reader opens dozens here, and this is the one place through which every view passes.
const views = new Set<EditorView>();
const { addView } = RemirrorManager.prototype;
RemirrorManager.prototype.addView = function (view) {
  views.add(view);
  return addView.call(this, view);
};

function destroy(view: EditorView & { input?: { hideSelectionGuard?: () => void } }) {
  view.destroy();
  // ProseMirror adds this listener when a node is selected, and offers no way to remove it.
  const guard = view.input?.hideSelectionGuard;
  if (guard) document.removeEventListener('selectionchange', guard);
}

function unmount(root: Root, element: HTMLElement) {
  const own = [...views].filter(({ dom }) => element.contains(dom));
  root.unmount();
  for (const view of own) {
    views.delete(view);
    setTimeout(destroy, DESTROY_DELAY_MS, view);
  }
}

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
  signal.addEventListener('abort', () => setTimeout(() => unmount(root, element)));
}
