import type { ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { isolate } from '../shared/isolate.tsx';
import { type LabelledLink, Link } from '../shared/link.tsx';
import type { RootProps } from '../shared/props.ts';

export interface RecentPostsProps extends RootProps<'nav'> {
  title: string;
  posts: readonly { title: string; path: string }[];
  /** Further ways into the blog, such as its archive and tags. */
  links?: readonly LabelledLink[];
  currentPath?: string;
}

export function RecentPosts({
  title,
  posts,
  links = [],
  currentPath,
  className,
  ...props
}: RecentPostsProps): ReactElement {
  const renderLink = (label: string, href: string) => (
    <li key={href}>
      <Link href={href} aria-current={href === currentPath ? 'page' : undefined}>
        {isolate(label)}
      </Link>
    </li>
  );
  return (
    <nav className={classNames('oc-sidebar oc-recent', className)} aria-label={title} {...props}>
      <p>{title}</p>
      <ul>{posts.map((post) => renderLink(post.title, post.path))}</ul>
      {links.length > 0 && <ul>{links.map((link) => renderLink(link.label, link.href))}</ul>}
    </nav>
  );
}
