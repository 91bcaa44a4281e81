export {
  type App,
  type Components,
  defineApp,
  type Location,
  type NotFoundPage,
  type RouteChange,
  type ShownPage,
} from './app.ts';
export {
  type Navigate,
  useComponents,
  useHydrated,
  useLocation,
  useNavigate,
  usePage,
  useShareMarkup,
  useSite,
  useSlots,
} from './context.ts';
export { Head, type HeadProps } from './head/head.ts';
export { type LazyPart, type LazyPartOptions, lazyPart } from './lazy-part.tsx';
export { lazySlot } from './lazy-slot.tsx';
export { Link, type LinkProps } from './link.tsx';
export { Body, type BodyProps } from './page/body.tsx';
export { PerPage, usePerPage } from './page/per-page.ts';
export { matchesPath } from './paths.ts';
export type {
  AnnouncementBarProps,
  CrashProps,
  LoadErrorProps,
  ProgressBarProps,
  SkipLinkProps,
  Slots,
} from './slots.ts';
export { type AnnouncementState, useAnnouncement } from './state/announcement.ts';
export { type ColorMode, type ColorModeState, useColorMode } from './state/color-mode.ts';
export { useList } from './state/list.ts';
export { type Sidebar, useSidebar } from './state/sidebar.ts';
export { useStoredValue } from './state/storage.ts';
export { type DocsVersions, useDocsVersions, usePreferVersion, useSearchTags } from './state/versions.ts';
