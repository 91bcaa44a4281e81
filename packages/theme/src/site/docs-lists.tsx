// The pages of docs that list others. They are loaded with the first of them.
import { useSlots } from '@octavo/layout';
import type * as manifest from '@octavo/manifest';
import { translate } from '@octavo/manifest';
import type { ReactElement } from 'react';
import { TagIndex } from '../page/tag-index.tsx';
import { Link } from '../shared/link.tsx';
import { DocCardList } from './body-components.tsx';
import { DocsShell } from './docs-pages.tsx';
import { PageHeader } from './page-shell.tsx';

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
