import type * as manifest from '@octavo/manifest';
import type { ComponentType, ReactNode } from 'react';
import type { ArchiveProps } from '../blog/archive.tsx';
import type { AuthorProps } from '../blog/author.tsx';
import type { PostHeaderProps } from '../blog/post-header.tsx';
import type { RecentPostsProps } from '../blog/recent-posts.tsx';
import type { CardProps } from '../content/cards.tsx';
import type { ColorModeToggleProps } from '../navbar/color-mode-toggle.tsx';
import type { LogoProps } from '../navbar/logo.tsx';
import type { ArticleFooterProps } from '../page/article-footer.tsx';
import type { BreadcrumbsProps } from '../page/breadcrumbs.tsx';
import type { FeaturesProps, HeroProps } from '../page/landing.tsx';
import type { PageActionsProps } from '../page/page-actions.tsx';
import type { PagerProps } from '../page/pager.tsx';
import type { TableOfContentsProps } from '../page/table-of-contents.tsx';
import type { TagListProps } from '../page/tag-list.tsx';
import type { VersionBannerProps } from '../page/version-banner.tsx';
import type { SidebarProps } from '../sidebar/sidebar.tsx';
import type { SidebarItemProps } from '../sidebar/sidebar-item.tsx';

export interface SiteNavbarItemProps {
  item: manifest.NavbarItem;
  /** Set in the mobile menu. */
  mobile: boolean;
}

/** The theme's inner parts. Each takes the props of the component of its name in `@octavo/theme`, if there is one. */
export interface ThemeSlots {
  Logo: ComponentType<LogoProps>;
  NavbarItem: ComponentType<SiteNavbarItemProps>;
  ColorModeToggle: ComponentType<ColorModeToggleProps>;
  Sidebar: ComponentType<SidebarProps>;
  SidebarItem: ComponentType<SidebarItemProps>;
  Breadcrumbs: ComponentType<BreadcrumbsProps>;
  TableOfContents: ComponentType<TableOfContentsProps>;
  VersionBanner: ComponentType<VersionBannerProps>;
  VersionBadge: ComponentType<{ version: manifest.Version }>;
  /** Around all in a page's column of text. Like the next two, it has no default. */
  PageText?: ComponentType<{ children: ReactNode }>;
  /** Around the `<article>` of a doc, post or Markdown page. */
  Article?: ComponentType<{ children: ReactNode }>;
  /** Around its header and body. */
  ArticleContent?: ComponentType<{ children: ReactNode }>;
  PageActions: ComponentType<PageActionsProps>;
  Hero: ComponentType<HeroProps>;
  Features: ComponentType<FeaturesProps>;
  /** The text of a doc, post, preview or Markdown page. */
  ArticleBody: ComponentType<{ body: manifest.Node[] }>;
  ArticleFooter: ComponentType<ArticleFooterProps>;
  Pager: ComponentType<PagerProps>;
  Card: ComponentType<CardProps>;
  TagList: ComponentType<TagListProps>;
  PostHeader: ComponentType<PostHeaderProps>;
  PostPreview: ComponentType<{ post: manifest.PostPreview }>;
  Author: ComponentType<AuthorProps>;
  RecentPosts: ComponentType<RecentPostsProps>;
  Archive: ComponentType<ArchiveProps>;
  /** Renders the navbar items of this type. */
  [type: `custom-${string}`]: ComponentType<SiteNavbarItemProps>;
}

declare module '@octavo/layout' {
  interface Slots extends ThemeSlots {}
}
