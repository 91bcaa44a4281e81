import { isAbsolute } from 'node:path';
import type { InlineConfig, Plugin } from 'vite';
import { withoutQuery } from '../paths.ts';
import type { Output } from './assets.ts';

const MAX_INLINED_ASSET = 4096;

/** Notes the chunks that Vite makes, and the files that it reads: modules, imported style sheets and assets. */
export function observing(output: Output, read: Set<string>): InlineConfig {
  const plugin: Plugin = {
    name: 'octavo:observer',
    buildEnd() {
      for (const id of this.getModuleIds()) if (isAbsolute(id)) read.add(withoutQuery(id));
    },
    generateBundle: {
      order: 'pre',
      handler(_, files) {
        for (const file of Object.values(files)) {
          if (file.type !== 'chunk') continue;
          const { fileName, isEntry, imports, moduleIds, facadeModuleId, viteMetadata } = file;
          const styles = [...(viteMetadata?.importedCss ?? [])];
          output.chunks.push({ fileName, isEntry, imports: [...imports], moduleIds, facadeModuleId, styles });
        }
      },
    },
  };
  return {
    plugins: [plugin],
    css: {
      postcss: {
        plugins: [
          {
            postcssPlugin: plugin.name,
            OnceExit(root) {
              for (const { source } of root.nodes) if (source?.input.file) read.add(source.input.file);
            },
          },
        ],
      },
    },
    build: {
      assetsInlineLimit(file, content) {
        read.add(file);
        return content.length < MAX_INLINED_ASSET;
      },
    },
  };
}
