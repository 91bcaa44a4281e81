import {
  type AnnouncementBarProps,
  type CrashProps,
  type LoadErrorProps,
  type ProgressBarProps,
  type SkipLinkProps,
  useSite,
} from '@octavo/layout';
import type { ReactElement } from 'react';
import { AnnouncementBar } from '../page/announcement-bar.tsx';
import { Footer } from '../page/footer.tsx';
import { ErrorBox } from '../status/error-box.tsx';

export function SkipLink(props: SkipLinkProps): ReactElement {
  return (
    <a className="oc-skip-link" {...props}>
      Skip to main content
    </a>
  );
}

export function SiteAnnouncementBar({ announcement, onClose }: AnnouncementBarProps): ReactElement {
  return <AnnouncementBar {...announcement} onClose={announcement.isCloseable ? onClose : undefined} />;
}

export function SiteFooter(): ReactElement {
  const { footer, title } = useSite();
  const isEmpty = !footer.columns?.length && !footer.logo && !footer.copyright;
  return isEmpty ? (
    <footer className="oc-footer">
      <div className="oc-copyright">{title}</div>
    </footer>
  ) : (
    <Footer {...footer} />
  );
}

export function ProgressBar({ value, speed }: ProgressBarProps): ReactElement {
  return (
    <div
      className="oc-progress"
      role="progressbar"
      aria-label="Loading page"
      aria-valuenow={Math.round(value * 100)}
      style={{ scale: `${value} 1`, transitionDuration: `${speed}ms` }}
    />
  );
}

export function LoadError({ error, retry }: LoadErrorProps): ReactElement {
  return <ErrorBox error={error} onRetry={retry} />;
}

export function Crash({ error, causes, retry }: CrashProps): ReactElement {
  return (
    <main className="oc-notice">
      <h1>This page crashed.</h1>
      <button type="button" className="oc-button" onClick={retry}>
        Try again
      </button>
      <pre>{[error, ...causes].map(({ message }) => message).join('\n\nCause:\n')}</pre>
    </main>
  );
}

export function NotFound(): ReactElement {
  return (
    <main className="oc-notice">
      <p className="oc-folio">404</p>
      <h1>Page Not Found</h1>
      <p>There is no page at this address. It may have moved, or the link that led here may be wrong.</p>
      <a className="oc-button" href={useSite().baseUrl}>
        Go to the home page
      </a>
    </main>
  );
}
