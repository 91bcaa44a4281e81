import type { Assets, PageAssets } from '@octavo/layout/server';
import type { Rolldown } from 'vite';

/** The URLs of the files that pages link. */
export interface BundleAssets {
  main: Omit<Assets, 'forPage'>;
  /** What a browser needs besides, to load the same code as a chunk of the server's bundle, by that chunk's name. */
  lazy: Record<string, PageAssets>;
}

interface Chunk
  extends Pick<Rolldown.OutputChunk, 'fileName' | 'isEntry' | 'imports' | 'moduleIds' | 'facadeModuleId'> {
  styles: string[];
}

/** `chunks` includes those that Vite drops for holding nothing but CSS, and `files` does not. */
export interface Output {
  chunks: Chunk[];
  files: Map<string, string | Uint8Array>;
}

function graphOf(client: Output, baseUrl: string) {
  const byName = new Map(client.chunks.map((chunk) => [chunk.fileName, chunk]));

  /** Lists chunks after those that they import, which is the order that their CSS must have. */
  function withImports(chunk: Chunk | undefined, seen: Set<Chunk>): Chunk[] {
    if (!chunk || seen.has(chunk)) return [];
    seen.add(chunk);
    return [...chunk.imports.flatMap((name) => withImports(byName.get(name), seen)), chunk];
  }
  const urls = (names: string[]) =>
    names.filter((name) => client.files.has(name)).map((name) => encodeURI(baseUrl + name));
  const scripts = (chunks: Chunk[]) => urls(chunks.map((chunk) => chunk.fileName));
  const styles = (chunks: Chunk[]) => urls(chunks.flatMap((chunk) => chunk.styles));
  return { byName, withImports, scripts, styles };
}

/** Returns a function that gives the URLs of the style sheets that a chunk needs. */
export function stylesOf(client: Output, baseUrl: string): (fileName: string) => string[] {
  const { byName, withImports, styles } = graphOf(client, baseUrl);
  return (fileName) => styles(withImports(byName.get(fileName), new Set()));
}

export function assetsOf(client: Output, server: Output, baseUrl: string): BundleAssets {
  const { withImports, scripts, styles } = graphOf(client, baseUrl);
  const byModule = new Map(client.chunks.flatMap((chunk) => chunk.moduleIds.map((id) => [id, chunk])));
  const byFacade = new Map(client.chunks.map((chunk) => [chunk.facadeModuleId, chunk]));
  const entry = client.chunks.find((chunk) => chunk.isEntry);
  const main = withImports(entry, new Set());
  const lazy = server.chunks.map(({ fileName, facadeModuleId, moduleIds }) => {
    const seen = new Set(main);
    const ids = facadeModuleId ? [facadeModuleId] : moduleIds;
    const chunks = ids.flatMap((id) => withImports(byFacade.get(id) ?? byModule.get(id), seen));
    return [fileName, { styles: styles(chunks), preloads: scripts(chunks) }];
  });
  return {
    main: { scripts: scripts(main.slice(-1)), preloads: scripts(main.slice(0, -1)), styles: styles(main) },
    lazy: Object.fromEntries(lazy),
  };
}
