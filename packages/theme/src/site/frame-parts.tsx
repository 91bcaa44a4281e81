import {
  type AnnouncementBarProps,
  type CrashProps,
  type LoadErrorProps,
  type ProgressBarProps,
  type SkipLinkProps,
  useSite,
} from '@octavo/layout';
import { translate } from '@octavo/manifest';
import type { ReactElement } from 'react';
import { AnnouncementBar } from '../page/announcement-bar.tsx';
import { Footer } from '../page/footer.tsx';
import { ErrorBox } from '../status/error-box.tsx';

export function SkipLink(props: SkipLinkProps): ReactElement {
  return (
    <a className="oc-skip-link" {...props}>
      {translate('theme.common.skipToMainContent', 'Skip to main content')}
    </a>
  );
}

export function SiteAnnouncementBar({ announcement, onClose }: AnnouncementBarProps): ReactElement {
  const { content, backgroundColor, textColor, isCloseable } = announcement;
  return <AnnouncementBar {...{ content, backgroundColor, textColor }} onClose={isCloseable ? onClose : undefined} />;
}

export function SiteFooter(): ReactElement {
  const { footer, title } = useSite();
  const { style, ...content } = footer;
  const isEmpty = !footer.columns?.length && !footer.logo && !footer.copyright;
  return isEmpty ? (
    <footer className="oc-footer" data-style={style}>
      <div className="oc-copyright">{title}</div>
    </footer>
  ) : (
    <Footer {...content} data-style={style} />
  );
}

export function ProgressBar({ value, speed }: ProgressBarProps): ReactElement {
  return (
    <div
      className="oc-progress"
      role="progressbar"
      aria-label={translate('octavo.loading.page', 'Loading page')}
      aria-valuenow={Math.round(value * 100)}
      style={{ scale: `${value} 1`, transitionDuration: `${speed}ms` }}
    />
  );
}

export function LoadError({ error, retry }: LoadErrorProps): ReactElement {
  return (
    <ErrorBox
      summary={translate('octavo.error.content', 'This content could not be loaded. Check your connection.')}
      error={error}
      onRetry={retry}
    />
  );
}

export function Crash({ error, causes, retry }: CrashProps): ReactElement {
  return (
    <main className="oc-notice">
      <h1>{translate('theme.ErrorPageContent.title', 'This page crashed.')}</h1>
      <button type="button" className="oc-button" onClick={retry}>
        {translate('theme.ErrorPageContent.tryAgain', 'Try again')}
      </button>
      <pre>
        {[error, ...causes].map(({ message }) => message).join(`\n\n${translate('octavo.error.cause', 'Cause:')}\n`)}
      </pre>
    </main>
  );
}
