import { isAbsolute } from 'node:path';
import type { Plugin } from 'vite';
import { withoutQuery } from '../paths.ts';
import type { Output } from './assets.ts';
import type { InputLog } from './input-log.ts';

/** Logs the file of each module. */
export function moduleLogger(log: InputLog): Plugin {
  return {
    name: 'octavo:module-logger',
    buildEnd() {
      for (const id of this.getModuleIds()) if (isAbsolute(id)) log.read(withoutQuery(id));
    },
  };
}

/** Collects the chunks, before Vite drops those that hold nothing but CSS. */
export function chunkCollector(chunks: Output['chunks']): Plugin {
  return {
    name: 'octavo:chunk-collector',
    generateBundle: {
      order: 'pre',
      handler(_, files) {
        for (const file of Object.values(files)) {
          if (file.type !== 'chunk') continue;
          const { fileName, isEntry, imports, moduleIds, facadeModuleId, viteMetadata } = file;
          const styles = [...(viteMetadata?.importedCss ?? [])];
          chunks.push({ fileName, isEntry, imports: [...imports], moduleIds, facadeModuleId, styles });
        }
      },
    },
  };
}
