import { useDocsVersions, useSite, useSlots } from '@octavo/layout';
import type * as manifest from '@octavo/manifest';
import { translate } from '@octavo/manifest';
import type { ReactElement, ReactNode } from 'react';
import { TagIndex } from '../page/tag-index.tsx';
import { Link } from '../shared/link.tsx';
import { Article } from './article.tsx';
import { DocCardList } from './body-components.tsx';
import { PageHeader, PageShell } from './page-shell.tsx';
import { LackingDocNote, noteVersionSwitch } from './version-switch.tsx';

type DocsPage = manifest.DocPage | manifest.CategoryPage | manifest.DocTagsPage | manifest.DocTagPage;

export function VersionBadge({ version }: { version: manifest.Version }): ReactElement {
  return (
    <span className="oc-badge">
      {translate('theme.docs.versionBadge.label', 'Version: {versionLabel}', { versionLabel: version.label })}
    </span>
  );
}

function DocsShell({ page, children }: { page: DocsPage; children: ReactNode }) {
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
      <div className="oc-running-head">
        {page.breadcrumbs?.length ? <slots.Breadcrumbs items={page.breadcrumbs} homeHref={site.baseUrl} /> : null}
        {active?.badge && <slots.VersionBadge version={active} />}
      </div>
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

export function CategoryPage({ page }: { page: manifest.CategoryPage }): ReactElement {
  return (
    <DocsShell page={page}>
      <PageHeader title={page.title} lead={page.description} />
      <DocCardList items={page.cards} />
    </DocsShell>
  );
}

export function DocTagsPage({ page }: { page: manifest.DocTagsPage }): ReactElement {
  const { TagList } = useSlots();
  return (
    <DocsShell page={page}>
      <PageHeader title={page.title} />
      <TagIndex tags={page.tags} tagListComponent={TagList} />
    </DocsShell>
  );
}

export function DocTagPage({ page }: { page: manifest.DocTagPage }): ReactElement {
  const { count, label, description } = page.tag;
  const nDocsTagged = translate(
    'theme.docs.tagDocListPageTitle.nDocsTagged',
    '{count} doc tagged|{count} docs tagged',
    { count },
  );
  const title = translate('theme.docs.tagDocListPageTitle', '{nDocsTagged} with "{tagName}"', {
    nDocsTagged,
    tagName: label,
  });
  return (
    <DocsShell page={page}>
      <PageHeader title={<bdi>{title}</bdi>} lead={description}>
        <Link href={page.allTagsPath}>{translate('theme.tags.tagsPageLink', 'View all tags')}</Link>
      </PageHeader>
      <DocCardList items={page.cards} />
    </DocsShell>
  );
}
