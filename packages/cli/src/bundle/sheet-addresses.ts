import { dirname, relative } from 'node:path';
import type { Plugin as PostcssPlugin } from 'postcss';
import type { Alias } from 'vite';
import { ownFile } from '../installation.ts';
import { withoutQuery, withSlashes } from '../paths.ts';
import type { InputLog } from './input-log.ts';
import type { SiteFolder } from './site-folder.ts';
import { fileAtRoot } from './webpack-imports.ts';

const FROM_ROOT = /(url\(\s*["']?)~?(\/[^/"')?#][^"')?#]*)/g;

/** Reads `url(/a.png)` and `url(~/a.png)` as webpack does. Vite itself knows only the folder `static`. */
export function sheetAddresses(folder: SiteFolder, log?: InputLog): PostcssPlugin {
  return {
    postcssPlugin: 'octavo:sheet-addresses',
    Once(root) {
      root.walkDecls((declaration) => {
        const sheet = withoutQuery(declaration.source?.input.file ?? '');
        declaration.value = declaration.value.replace(FROM_ROOT, (_, start: string, path: string) => {
          const file = fileAtRoot(path.trimEnd(), folder, log);
          if (!file || file === folder.file(`static${path.trimEnd()}`)) return start + path;
          return `${start}./${withSlashes(relative(dirname(sheet), file))}`;
        });
      });
    },
  };
}

/** Reads `@import "/src/a.css"` as webpack does. Vite lets only an alias have a say in that. */
export function sheetsFromRoot({ roots, file }: SiteFolder): Alias {
  // The site itself may lie in a folder /src.
  const real = [...roots.map(([, dir]) => dir), withSlashes(ownFile('../..')), '/node_modules/'].map((dir) =>
    dir.replace(/[^\w/]/g, '\\$&'),
  );
  const find = new RegExp(`^(?!.*(?:${real.join('|')}))~?/((?:src|static)/.+\\.(?:css|s[ac]ss|less))$`);
  return { find, replacement: `${file('src').slice(0, -'src'.length).replaceAll('$', '$$$$')}$1` };
}
