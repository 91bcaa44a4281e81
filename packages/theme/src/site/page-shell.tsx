import { usePage, useSite, useSlots } from '@octavo/layout';
import { ownLocale } from '@octavo/manifest';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { classNames } from '../shared/class-names.ts';
import { isolate } from '../shared/isolate.tsx';
import { CrawlerGroup } from './crawler-group.tsx';
import { hasSideMenu, SideMenu } from './side-menu.tsx';

/** Sets the side menu beside the page. It is part of the frame, so it stays mounted from page to page. */
export function Content({ children }: { children: ReactNode }): ReactNode {
  const page = usePage();
  const isCrawled = Boolean(useSite().search?.algolia);
  if (page.kind === 'app') return children;
  return (
    <div className="oc-page" data-kind={page.kind}>
      {hasSideMenu(page) && (
        <div className="oc-page-side">
          <SideMenu />
        </div>
      )}
      {children}
      {isCrawled && <CrawlerGroup />}
    </div>
  );
}

interface PageShellProps {
  className?: string;
  hidesToc?: boolean;
  children: ReactNode;
}

/** A page's column of text, and its table of contents. */
export function PageShell({ className, hidesToc, children }: PageShellProps): ReactElement {
  const { PageText = Fragment, TableOfContents } = useSlots();
  const page = usePage();
  const headings = 'toc' in page && !hidesToc ? page.toc : undefined;
  return (
    <main key={page.path} className={classNames('oc-main', className)} data-toc={headings?.length ? '' : undefined}>
      <div className="oc-page-text">
        <PageText>{children}</PageText>
      </div>
      {/* After the text, so that Tab leads from the start of the page into the article. */}
      {headings?.length ? (
        <div className="oc-page-toc">
          <TableOfContents headings={headings} />
        </div>
      ) : null}
    </main>
  );
}

export function PageHeader({
  title,
  lead,
  children,
}: {
  title: ReactNode;
  lead?: ReactNode;
  children?: ReactNode;
}): ReactElement {
  return (
    <header className="oc-page-header">
      <h1>{isolate(title)}</h1>
      {lead && <p>{isolate(lead)}</p>}
      {children}
    </header>
  );
}

/** The site's language and calendar, as one tag for `Intl`. */
export function useDateLocale(): string | undefined {
  const locale = ownLocale(useSite());
  if (!locale) return undefined;
  return locale.calendar && !locale.htmlLang.includes('-u-')
    ? `${locale.htmlLang}-u-ca-${locale.calendar}`
    : locale.htmlLang;
}
