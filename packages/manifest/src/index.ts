export { DATA_DIR, dataUrl, htmlFile, pageFile } from './addresses.ts';
export type * from './generated.ts';
export { createManifestLoader, FORMAT_VERSION, type ManifestLoader, parseSite } from './loader.ts';
