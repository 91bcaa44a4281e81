import { useSite, useSlots } from '@octavo/layout';
import type * as manifest from '@octavo/manifest';
import { blogOf } from '@octavo/manifest';
import type { ReactElement, ReactNode } from 'react';
import { TagIndex } from '../page/tag-index.tsx';
import { counted } from '../shared/count.ts';
import { Link } from '../shared/link.tsx';
import { Article } from './article.tsx';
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
      <Article
        page={page}
        header={<Byline post={page} title={page.hideTitle ? undefined : (page.plainTitle ?? page.title)} />}
      />
      <Pager
        label="Blog post navigation"
        previous={page.newer}
        previousCaption="Newer post"
        next={page.older}
        nextCaption="Older post"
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
          <Link className="oc-read-more" href={post.path} aria-label={`Read more about ${post.title}`}>
            Read more
          </Link>
        )}
        {post.tags?.length ? <TagList tags={post.tags} /> : null}
      </footer>
    </article>
  );
}

const numbered = (title: string, { pageNumber }: ListPage) => (pageNumber > 1 ? `${title}, page ${pageNumber}` : title);

function PostList({ page, children }: { page: ListPage; children: ReactNode }) {
  const slots = useSlots();
  const { pageNumber, pageCount, newerPath, olderPath } = page;
  return (
    <PageShell>
      {children}
      {page.posts.map((post) => (
        <slots.PostPreview key={post.path} post={post} />
      ))}
      <slots.Pager
        label="Blog list page navigation"
        previous={newerPath ? { label: 'Newer entries', href: newerPath } : undefined}
        previousCaption={`Page ${pageNumber - 1} of ${pageCount}`}
        next={olderPath ? { label: 'Older entries', href: olderPath } : undefined}
        nextCaption={`Page ${pageNumber + 1} of ${pageCount}`}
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
  const tagsPath = blogOf(useSite(), page)?.tagsPath;
  return (
    <PostList page={page}>
      <PageHeader
        title={<bdi>{numbered(`${counted(count, 'post')} tagged with "${label}"`, page)}</bdi>}
        lead={description}
      >
        {tagsPath && <Link href={tagsPath}>View all tags</Link>}
      </PageHeader>
    </PostList>
  );
}

export function BlogAuthorPage({ page }: { page: manifest.BlogAuthorPage }): ReactElement {
  const { Author } = useSlots();
  const { name, description, title, imageUrl, url, email, socials = [], count } = page.author;
  const links = [
    ...(url ? [{ label: 'Website', href: url }] : []),
    ...(email ? [{ label: 'Email', href: `mailto:${email}` }] : []),
  ];
  const authorsPath = blogOf(useSite(), page)?.authorsPath;
  return (
    <PostList page={page}>
      <PageHeader title={name ? numbered(name, page) : page.title} lead={description}>
        <Author title={title} imageUrl={imageUrl} count={count} socials={[...links, ...socials]} />
        {authorsPath && <Link href={authorsPath}>View all authors</Link>}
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
      <PageHeader title={page.title} lead={<bdi>{counted(page.posts.length, 'post')}</bdi>} />
      <Archive posts={page.posts} locale={useDateLocale()} />
    </PageShell>
  );
}
