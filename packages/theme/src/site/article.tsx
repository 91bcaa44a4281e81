import { Body, useSite, useSlots } from '@octavo/layout';
import type * as manifest from '@octavo/manifest';
import type { ReactElement, ReactNode } from 'react';
import { Admonition } from '../content/admonition.tsx';
import { addProseBehaviour } from '../content/prose.tsx';
import { PageHeader, PageShell, useDateLocale } from './page-shell.tsx';

interface ArticleProps {
  page: manifest.DocPage | manifest.PostPage | manifest.MarkdownPage;
  header?: ReactNode;
}

export function ArticleBody({ body }: { body: manifest.Node[] }): ReactElement {
  return <Body ref={addProseBehaviour} className="oc-prose" nodes={body} />;
}

/** What every page made from a Markdown file shows. */
export function Article({
  page,
  header = !page.hideTitle && <PageHeader title={page.plainTitle ?? page.title} />,
}: ArticleProps): ReactElement {
  const slots = useSlots();
  const locale = useDateLocale();
  const [defaultLocale] = useSite().locales;
  const original = page.untranslated ? defaultLocale : undefined;
  return (
    <article lang={original?.htmlLang} dir={original?.direction}>
      {page.unlisted && (
        <Admonition type="warning" title="Unlisted page" className="oc-banner">
          <p>Search engines will not index this page, and only those who have its link will find it.</p>
        </Admonition>
      )}
      {header}
      <slots.ArticleBody body={page.body} />
      <slots.ArticleFooter
        tags={page.tags}
        editUrl={page.editUrl}
        lastUpdate={page.lastUpdate}
        locale={locale}
        tagListComponent={slots.TagList}
      />
    </article>
  );
}

export function MarkdownPage({ page }: { page: manifest.MarkdownPage }): ReactElement {
  const wrapperClassName = page.frontMatter?.wrapperClassName;
  return (
    <PageShell className={typeof wrapperClassName === 'string' ? wrapperClassName : undefined}>
      <Article page={page} />
    </PageShell>
  );
}
