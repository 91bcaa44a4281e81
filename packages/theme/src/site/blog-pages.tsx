import { useSite, useSlots } from '@octavo/layout';
import type * as manifest from '@octavo/manifest';
import { blogOf, translate } from '@octavo/manifest';
import type { ReactElement, ReactNode } from 'react';
import { TagIndex } from '../page/tag-index.tsx';
import { Link } from '../shared/link.tsx';
import { Article, RunningHead } from './article.tsx';
import { PageHeader, PageShell, useDateLocale } from './page-shell.tsx';

type ListPage = manifest.BlogListPage | manifest.BlogTagPage | manifest.BlogAuthorPage;

function Byline({
  post,
  title,
  href,
}: {
  post: manifest.PostPage | manifest.PostPreview;
  title?: string;
  href?: string;
}) {
  const { PostHeader, Author } = useSlots();
  const { date, readingTime, authors } = post;
  return (
    <PostHeader {...{ title, href, date, readingTime, authors }} authorComponent={Author} locale={useDateLocale()} />
  );
}

export function PostPage({ page }: { page: manifest.PostPage }): ReactElement {
  const { Pager } = useSlots();
  return (
    <PageShell>
      <RunningHead />
      <Article
        page={page}
        header={<Byline post={page} title={page.hideTitle ? undefined : (page.plainTitle ?? page.title)} />}
      />
      <Pager
        label={translate('theme.blog.post.paginator.navAriaLabel', 'Blog post navigation')}
        previous={page.newer}
        previousCaption={translate('theme.blog.post.paginator.newerPost', 'Newer post')}
        next={page.older}
        nextCaption={translate('theme.blog.post.paginator.olderPost', 'Older post')}
      />
    </PageShell>
  );
}

export function PostPreview({ post }: { post: manifest.PostPreview }): ReactElement {
  const { ArticleBody, TagList } = useSlots();
  const [defaultLocale] = useSite().locales;
  const original = post.untranslated ? defaultLocale : undefined;
  return (
    <article className="oc-post-preview" lang={original?.htmlLang} dir={original?.direction}>
      <Byline post={post} title={post.title} href={post.path} />
      <ArticleBody body={post.body} />
      <footer>
        {post.truncated && (
          <Link
            className="oc-read-more"
            href={post.path}
            aria-label={translate('theme.blog.post.readMoreLabel', 'Read more about {title}', { title: post.title })}
          >
            {translate('theme.blog.post.readMore', 'Read more')}
          </Link>
        )}
        {post.tags?.length ? <TagList tags={post.tags} /> : null}
      </footer>
    </article>
  );
}

const numbered = (title: string, { pageNumber: number }: ListPage) =>
  number > 1 ? translate('octavo.blog.numberedTitle', '{title}, page {number}', { title, number }) : title;
const countPosts = (count: number) => translate('theme.blog.post.plurals', '{count} post|{count} posts', { count });

function PostList({ page, children }: { page: ListPage; children: ReactNode }) {
  const slots = useSlots();
  const { pageNumber, pageCount, newerPath, olderPath } = page;
  const caption = (number: number) =>
    translate('octavo.blog.pageOf', 'Page {number} of {total}', { number, total: pageCount });
  return (
    <PageShell>
      {children}
      {page.posts.map((post) => (
        <slots.PostPreview key={post.path} post={post} />
      ))}
      <slots.Pager
        label={translate('theme.blog.paginator.navAriaLabel', 'Blog list page navigation')}
        previous={
          newerPath
            ? { label: translate('theme.blog.paginator.newerEntries', 'Newer entries'), href: newerPath }
            : undefined
        }
        previousCaption={caption(pageNumber - 1)}
        next={
          olderPath
            ? { label: translate('theme.blog.paginator.olderEntries', 'Older entries'), href: olderPath }
            : undefined
        }
        nextCaption={caption(pageNumber + 1)}
      />
    </PageShell>
  );
}

export function BlogListPage({ page }: { page: manifest.BlogListPage }): ReactElement {
  const title = blogOf(useSite(), page)?.title ?? page.title;
  return (
    <PostList page={page}>
      <PageHeader title={numbered(title, page)} lead={page.description === title ? undefined : page.description} />
    </PostList>
  );
}

export function BlogTagPage({ page }: { page: manifest.BlogTagPage }): ReactElement {
  const { count, label, description } = page.tag;
  const title = translate('theme.blog.tagTitle', '{nPosts} tagged with "{tagName}"', {
    nPosts: countPosts(count),
    tagName: label,
  });
  const tagsPath = blogOf(useSite(), page)?.tagsPath;
  return (
    <PostList page={page}>
      <PageHeader title={<bdi>{numbered(title, page)}</bdi>} lead={description}>
        {tagsPath && <Link href={tagsPath}>{translate('theme.tags.tagsPageLink', 'View all tags')}</Link>}
      </PageHeader>
    </PostList>
  );
}

export function BlogAuthorPage({ page }: { page: manifest.BlogAuthorPage }): ReactElement {
  const { Author } = useSlots();
  const { name, description, title, imageUrl, url, email, socials = [], count } = page.author;
  const links = [
    ...(url ? [{ label: translate('octavo.blog.website', 'Website'), href: url }] : []),
    ...(email ? [{ label: translate('octavo.blog.email', 'Email'), href: `mailto:${email}` }] : []),
  ];
  const authorsPath = blogOf(useSite(), page)?.authorsPath;
  return (
    <PostList page={page}>
      <PageHeader title={name ? numbered(name, page) : page.title} lead={description}>
        <Author title={title} imageUrl={imageUrl} count={count} socials={[...links, ...socials]} />
        {authorsPath && (
          <Link href={authorsPath}>{translate('theme.blog.authorsList.viewAll', 'View all authors')}</Link>
        )}
      </PageHeader>
    </PostList>
  );
}

export function BlogAuthorsPage({ page }: { page: manifest.BlogAuthorsPage }): ReactElement {
  const { Author } = useSlots();
  return (
    <PageShell>
      <PageHeader title={page.title} />
      <ul className="oc-author-list">
        {page.authors.map((author, index) => (
          <li key={index}>
            <Author count={0} {...author} />
          </li>
        ))}
      </ul>
    </PageShell>
  );
}

export function BlogTagsPage({ page }: { page: manifest.BlogTagsPage }): ReactElement {
  const { TagList } = useSlots();
  return (
    <PageShell>
      <PageHeader title={page.title} />
      <TagIndex tags={page.tags} tagListComponent={TagList} />
    </PageShell>
  );
}

export function BlogArchivePage({ page }: { page: manifest.BlogArchivePage }): ReactElement {
  const { Archive } = useSlots();
  return (
    <PageShell>
      <PageHeader title={page.title} lead={<bdi>{countPosts(page.posts.length)}</bdi>} />
      <Archive posts={page.posts} locale={useDateLocale()} />
    </PageShell>
  );
}
