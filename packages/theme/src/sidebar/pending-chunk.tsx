import { type CSSProperties, type ReactElement, useEffect, useRef, useState } from 'react';
import { Link } from '../shared/link.tsx';
import { useTranslate } from '../shared/messages.tsx';
import { ErrorBox } from '../status/error-box.tsx';
import { Spinner } from '../status/spinner.tsx';
import type { ChunkEntry } from './entries.ts';

const LOAD_AHEAD = '300px 0px';

interface PendingChunkProps {
  chunk: ChunkEntry;
  load: (file: string) => Promise<void>;
}

/** Keeps the room of rows that are not loaded, and loads them as it nears the visible part of the sidebar. */
export function PendingChunk({ chunk: { file, count, label, href }, load }: PendingChunkProps): ReactElement {
  const t = useTranslate();
  const ref = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<'waiting' | 'loading' | { error: unknown }>('waiting');

  useEffect(() => {
    const element = ref.current;
    if (state === 'loading') load(file).catch((error) => setState({ error }));
    if (state !== 'waiting' || !element) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setState('loading'),
      { root: element.closest('.oc-sidebar'), rootMargin: LOAD_AHEAD },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [state, file, load]);

  function retry() {
    // The button is about to go, and must not take the focus with it.
    ref.current?.querySelector('a')?.focus({ preventScroll: true });
    setState('loading');
  }

  return (
    <div ref={ref} className="oc-sidebar-chunk" style={{ '--oc-rows': count } as CSSProperties}>
      <div>
        {href && <Link href={href}>{label}</Link>}
        {state === 'loading' && <Spinner />}
        {typeof state === 'object' && (
          <ErrorBox
            summary={t('octavo.error.sidebar', 'These pages could not be listed. Check your connection.')}
            error={state.error}
            onRetry={retry}
          />
        )}
      </div>
    </div>
  );
}
