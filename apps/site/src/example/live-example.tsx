import { type ReactNode, useEffect, useRef, useState } from 'react';
import './example.css';

interface LiveExampleProps {
  name: string;
  height: number;
  /** Shown in the reserved space until the example runs. */
  placeholder?: ReactNode;
}

type Status = 'waiting' | 'running' | 'failed';

function Waiting() {
  return (
    <p className="example-notice">
      Live example
      <noscript>It needs JavaScript.</noscript>
    </p>
  );
}

/** Runs src/examples/NAME.tsx once it is scrolled near. Nothing of the editor is loaded before that. */
export function LiveExample({ name, height, placeholder }: LiveExampleProps) {
  const stage = useRef<HTMLDivElement>(null);
  const [status, setStatus] = useState<Status>('waiting');

  useEffect(() => {
    const element = stage.current;
    // The first condition keeps every editor out of the server bundle.
    if (import.meta.env.SSR || !element) return;

    const left = new AbortController();
    const fail = (error: unknown) => {
      console.error(`The example "${name}" failed.`, error);
      setStatus('failed');
    };
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        import('./stage.tsx')
          .then(({ run }) =>
            run(name, element, { signal: left.signal, onRun: () => setStatus('running'), onError: fail }),
          )
          .catch(fail);
      },
      { rootMargin: '400px' },
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      left.abort();
    };
  }, [name]);

  return (
    <div className="live-example" data-example={name} data-status={status} style={{ minHeight: height }}>
      <div ref={stage} className="example-stage remirror-theme" />
      {status === 'waiting' && (placeholder ?? <Waiting />)}
      {status === 'failed' && (
        <p className="example-notice" role="alert">
          This example could not run.
          {/* Browsers remember a module that failed to load, so only a new page view can try again. */}
          <button type="button" onClick={() => location.reload()}>
            Reload the page
          </button>
        </p>
      )}
    </div>
  );
}
