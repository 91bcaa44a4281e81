import type * as manifest from '@octavo/manifest';
import type { ComponentType, MouseEventHandler, ReactNode } from 'react';

export interface SkipLinkProps {
  href: string;
  onClick: MouseEventHandler;
}

export interface AnnouncementBarProps {
  announcement: manifest.AnnouncementBar;
  onClose: () => void;
}

export interface ProgressBarProps {
  /** From 0 to 1. It is 1 for a moment before the bar goes. */
  value: number;
  /** How long a change of value should take, in milliseconds. */
  speed: number;
}

export interface LoadErrorProps {
  error: Error;
  retry: () => void;
}

export interface CrashProps {
  error: Error;
  /** What caused the error, then what caused that, and so on. */
  causes: Error[];
  retry: () => void;
}

/** The parts that an app is made of. A theme adds its inner parts by module augmentation. */
export interface Slots {
  /**
   * The module to load with each kind of page, for the slots that `lazySlot` has made of it. A page with a hero or
   * features takes that of `landing`.
   */
  modules?: Partial<Record<manifest.Page['kind'] | 'notFound' | 'landing', () => Promise<object>>>;
  /** Wraps everything, and stays mounted from page to page. */
  Root?: ComponentType<{ children: ReactNode }>;
  SkipLink: ComponentType<SkipLinkProps>;
  AnnouncementBar: ComponentType<AnnouncementBarProps>;
  Navbar: ComponentType;
  /** Wraps the view of every page, and stays mounted from page to page: the place for a sidebar. */
  Content?: ComponentType<{ children: ReactNode }>;
  Footer: ComponentType;
  /** The navbar places it. */
  Search?: ComponentType;
  /** Mounted once a navigation has taken 200 ms. */
  ProgressBar: ComponentType<ProgressBarProps>;
  /** Mounted once a lazy part has taken 200 ms. */
  Loading: ComponentType;
  LoadError: ComponentType<LoadErrorProps>;
  Crash: ComponentType<CrashProps>;
  NotFound: ComponentType;
  DocPage: ComponentType<{ page: manifest.DocPage }>;
  CategoryPage: ComponentType<{ page: manifest.CategoryPage }>;
  DocTagsPage: ComponentType<{ page: manifest.DocTagsPage }>;
  DocTagPage: ComponentType<{ page: manifest.DocTagPage }>;
  PostPage: ComponentType<{ page: manifest.PostPage }>;
  BlogListPage: ComponentType<{ page: manifest.BlogListPage }>;
  BlogArchivePage: ComponentType<{ page: manifest.BlogArchivePage }>;
  BlogTagsPage: ComponentType<{ page: manifest.BlogTagsPage }>;
  BlogTagPage: ComponentType<{ page: manifest.BlogTagPage }>;
  BlogAuthorsPage: ComponentType<{ page: manifest.BlogAuthorsPage }>;
  BlogAuthorPage: ComponentType<{ page: manifest.BlogAuthorPage }>;
  MarkdownPage: ComponentType<{ page: manifest.MarkdownPage }>;
}
