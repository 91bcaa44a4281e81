import { useDocsVersions, useSite, useSlots } from '@octavo/layout';
import type * as manifest from '@octavo/manifest';
import { translate } from '@octavo/manifest';
import type { ReactElement, ReactNode } from 'react';
import { Article, RunningHead } from './article.tsx';
import { PageShell } from './page-shell.tsx';
import { LackingDocNote, noteVersionSwitch } from './version-switch.tsx';

type DocsPage = manifest.DocPage | manifest.CategoryPage | manifest.DocTagsPage | manifest.DocTagPage;

export function VersionBadge({ version }: { version: manifest.Version }): ReactElement {
  return (
    <span className="oc-badge">
      {translate('theme.docs.versionBadge.label', 'Version: {versionLabel}', { versionLabel: version.label })}
    </span>
  );
}

export function DocsShell({ page, children }: { page: DocsPage; children: ReactNode }): ReactElement {
  const slots = useSlots();
  const site = useSite();
  const { active, latest, prefer } = useDocsVersions();
  return (
    <PageShell className={active?.className}>
      <LackingDocNote />
      {active?.banner && (
        <slots.VersionBanner
          kind={active.banner}
          version={active.label}
          siteTitle={site.title}
          latest={{ label: latest.label, href: page.alternates?.[latest.name] ?? latest.mainPath }}
          onLatestClick={() => {
            prefer(latest.name);
            noteVersionSwitch(page, latest);
          }}
        />
      )}
      <RunningHead>
        {page.breadcrumbs?.length ? <slots.Breadcrumbs items={page.breadcrumbs} homeHref={site.baseUrl} /> : null}
        {active?.badge && <slots.VersionBadge version={active} />}
      </RunningHead>
      {children}
      <slots.Pager previous={page.previous} next={page.next} />
    </PageShell>
  );
}

export function DocPage({ page }: { page: manifest.DocPage }): ReactElement {
  return (
    <DocsShell page={page}>
      <Article page={page} />
    </DocsShell>
  );
}
