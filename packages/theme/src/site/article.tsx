import { Body, usePage, useSite, useSlots } from '@octavo/layout';
import type * as manifest from '@octavo/manifest';
import { hrefOf, MAY_HAVE_LOCALES, ownLocale, translate } from '@octavo/manifest';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { Admonition } from '../content/admonition.tsx';
import { addProseBehaviour } from '../content/prose.tsx';
import { classNames } from '../shared/class-names.ts';
import { PageHeader, PageShell, useDateLocale } from './page-shell.tsx';

interface ArticleProps {
  page: manifest.DocPage | manifest.PostPage | manifest.MarkdownPage;
  header?: ReactNode;
}

export function ArticleBody({ body }: { body: manifest.Node[] }): ReactElement {
  return <Body ref={addProseBehaviour} className="oc-prose" nodes={body} />;
}

/** The row above a page's title. */
export function RunningHead({ children }: { children?: ReactNode }): ReactElement {
  const { PageActions } = useSlots();
  const page = usePage();
  return (
    <div className="oc-running-head">
      {children}
      {'body' in page && (
        <PageActions markdownPath={page.markdownPath && hrefOf(page.markdownPath)} editUrl={page.editUrl} />
      )}
    </div>
  );
}

/** What every page made from a Markdown file shows. */
export function Article({
  page,
  header = !page.hideTitle && <PageHeader title={page.plainTitle ?? page.title} />,
}: ArticleProps): ReactElement {
  const { Article: Around = Fragment, ArticleContent = Fragment, ...slots } = useSlots();
  const locale = useDateLocale();
  const site = useSite();
  const original = page.untranslated ? site.locales[0] : undefined;
  const own = original && ownLocale(site);
  const inOwnLanguage = own && { lang: own.htmlLang, dir: own.direction };
  return (
    <Around>
      <article lang={original?.htmlLang} dir={original?.direction}>
        {MAY_HAVE_LOCALES && original && (
          <div className="oc-admonition oc-banner" data-type="info" role="note" {...inOwnLanguage}>
            <p dir="auto">
              {translate(
                'octavo.page.untranslated',
                'This page has not been translated yet, so it is shown in its original language.',
              )}
            </p>
          </div>
        )}
        {page.unlisted && (
          <Admonition
            type="warning"
            title={translate('theme.contentVisibility.unlistedBanner.title', 'Unlisted page')}
            className="oc-banner"
            {...inOwnLanguage}
          >
            <p>
              {translate(
                'theme.contentVisibility.unlistedBanner.message',
                'Search engines will not index this page, and only those who have its link will find it.',
              )}
            </p>
          </Admonition>
        )}
        <ArticleContent>
          {page.hero && (
            <slots.Hero {...page.hero} title={page.hero.title ?? page.plainTitle ?? (page.title || site.title)} />
          )}
          {header}
          {page.features && <slots.Features items={page.features} />}
          <slots.ArticleBody body={page.body} />
        </ArticleContent>
        <slots.ArticleFooter
          tags={page.tags}
          editUrl={page.editUrl}
          lastUpdate={page.lastUpdate}
          locale={locale}
          tagListComponent={slots.TagList}
          {...inOwnLanguage}
        />
      </article>
    </Around>
  );
}

export function MarkdownPage({ page }: { page: manifest.MarkdownPage }): ReactElement {
  const wrapperClassName = page.frontMatter?.wrapperClassName;
  return (
    <PageShell
      className={classNames(typeof wrapperClassName === 'string' && wrapperClassName, page.hero && 'oc-landing')}
      hidesToc={Boolean(page.hero)}
    >
      {!page.hero && <RunningHead />}
      <Article page={page} />
    </PageShell>
  );
}
