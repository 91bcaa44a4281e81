export { DATA_DIR, dataUrl, encodeHref, hrefOf, htmlFile, pageFile } from './addresses.ts';
export { directionOf } from './direction.ts';
export type * from './generated.ts';
export {
  createManifestLoader,
  type FetchOptions,
  FORMAT_VERSION,
  fetchData,
  LOAD_TIMEOUT,
  type ManifestLoader,
  MissingError,
  parseSite,
} from './loader.ts';
export {
  interpolate,
  type MessageId,
  pageMessages,
  pluralForm,
  setPageMessages,
  type Translate,
  translate,
  translator,
} from './messages.ts';
export { allBlogs, blogOf, MAY_HAVE_LOCALES, ownLocale } from './site.ts';
