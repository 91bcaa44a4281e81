// Vite resolves what a style sheet names without asking any plugin, so those files are confined and logged here.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import type { Plugin as PostcssPlugin } from 'postcss';
import { createIdResolver, type Environment, type Plugin, preprocessCSS } from 'vite';
import { ownFile } from '../installation.ts';
import { withoutQuery, withSlashes } from '../paths.ts';
import { isInLinkedPackage, isOfSite, outsideError, outsideFile } from './confinement.ts';
import type { InputLog } from './input-log.ts';
import { sheetAddresses } from './sheet-addresses.ts';
import type { SiteFolder } from './site-folder.ts';

type Visit = NonNullable<PostcssPlugin['Once']>;

const PREPROCESSED = /\.(s[ac]ss|less|styl(us)?)(\?|$)/;
const SASS = /\.s[ac]ss$/;
/** A statement that loads another sheet, in any of the languages. */
const LOADS = /(?:@(?:import|use|forward|require)\b|load-css\()(?:,\s*\n|[^;\n])*/g;
const WORD = /"([^"]*)"|'([^']*)'|([^\s,()"']+)/g;
/** The end of a `composes` or `@value` of CSS modules that takes from another sheet. */
const FROM_SHEET = /\sfrom\s+["']([^"']+)["']/g;
const NAMES_FILES = /(url|image-set)\(/i;
/** A string, as `image-set()` takes too, or a bare `url()`. */
const ADDRESS = /"([^"]*)"|'([^']*)'|url\(\s*((?:\\.|[^"')\\])+?)\s*\)/gis;

const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, ...groups]) => groups.join(''));

function addressesIn(value: string) {
  return (NAMES_FILES.test(value) ? captures(value, ADDRESS) : [])
    .map((address) => decodePercents(address.replace(/\\(\W)/g, '$1')).replace(/#.*/s, ''))
    .filter((address) => address && !/^(data:|(https?:)?\/\/)/i.test(address));
}

/** All that might be a specifier of another sheet. Neither PostCSS nor a preprocessor tells which ones it tried. */
function specifiersIn(sheet: string) {
  // Less can import a URL.
  const text = existsSync(sheet) ? readFileSync(sheet, 'utf8') : '';
  return (text.match(LOADS) ?? []).flatMap((statement) => captures(statement, WORD).slice(1));
}

/** What a specifier must say to mean a sheet: `a` for `_a.scss` and for `a/index.scss`. */
function stemOf(path: string): string {
  const stem = basename(path).replace(/^_|\.\w+$/g, '');
  return stem === 'index' ? stemOf(dirname(path)) : stem;
}

export function styleSheets(folder: SiteFolder, log?: InputLog): Plugin {
  let environment: Environment;
  let findAsset: ReturnType<typeof createIdResolver>;
  let findSheet: typeof findAsset;

  function isForbidden(id: string, importers: string[]) {
    const file = outsideFile(folder, id);
    return !!file && !isInLinkedPackage(file, importers);
  }

  function lookedFor(specifier: string, sheet: string) {
    // In a style sheet, `a.css` is a file beside it before it is a package.
    log?.lookedFor(specifier, sheet);
    log?.add('candidates', resolve(dirname(sheet), withoutQuery(specifier)));
  }

  /** Follows a specifier to its file, if there is one. */
  async function follow(find: typeof findAsset, specifier: string, sheet: string) {
    lookedFor(specifier, sheet);
    const id = await find(environment, specifier, sheet);
    if (!id) return undefined;
    if (isOfSite(folder, sheet) && isForbidden(id, [sheet])) throw outsideError(specifier, sheet);
    log?.read(withoutQuery(id));
    return withoutQuery(id);
  }

  /** Takes the sheets that one has loaded, directly or not. */
  function loaded(sheet: string, files: string[]) {
    const sheets = [sheet, ...files];
    for (const file of files) log?.read(file);
    const named = sheets.flatMap((importer) => specifiersIn(importer).map((specifier) => ({ specifier, importer })));
    for (const { specifier, importer } of named) lookedFor(specifier, importer);

    const forbidden = isOfSite(folder, sheet) && files.find((file) => isForbidden(file, sheets));
    if (!forbidden) return;
    const cause = named.find(
      ({ specifier, importer }) => isOfSite(folder, importer) && stemOf(specifier) === stemOf(forbidden),
    );
    throw outsideError(cause?.specifier ?? withSlashes(relative(dirname(sheet), forbidden)), cause?.importer ?? sheet);
  }

  async function checkPreprocessed(sheet: string) {
    // Less and Stylus have functions that read files, and do not tell of those.
    if (!SASS.test(sheet) || process.env.SASS_PATH) log?.forbidReuse();
    for (const name of ['sass', 'sass-embedded']) log?.lookedFor(name, ownFile('main.js'));
    if (environment.config.consumer !== 'client' || specifiersIn(sheet).length === 0) return;
    // Vite compiles the sheet again, and reports any error then.
    const compiling = preprocessCSS(readFileSync(sheet, 'utf8'), sheet, environment.getTopLevelConfig());
    loaded(sheet, [...((await compiling.catch(() => undefined))?.deps ?? [])]);
  }

  /** Runs after each `@import` has been replaced with its sheet, and before CSS modules are compiled. */
  const checkSheets: Visit = async (root, { result, parse }) => {
    for (const { type, file, parent } of result.messages) {
      if (type !== 'dependency') continue;
      loaded(withoutQuery(parent), [file]);
      if (PREPROCESSED.test(file)) await checkPreprocessed(file);
    }
    const roots = new Map([['', root]]);
    for (const current of /\.module\./.test(result.opts.from ?? '') ? roots.values() : []) {
      const uses: [text: string, sheet?: string][] = [];
      current.walkDecls(/^compose/, ({ value, source }) => void uses.push([value, source?.input.file]));
      current.walkAtRules('value', ({ params, source }) => void uses.push([params, source?.input.file]));
      for (const [text, sheet = ''] of uses) {
        for (const specifier of captures(text, FROM_SHEET)) {
          const file = await follow(findSheet, specifier, withoutQuery(sheet));
          if (file && !roots.has(file)) roots.set(file, parse(readFileSync(file, 'utf8'), { from: file }));
        }
      }
    }
  };

  /** Runs once Sass has computed each address, and before Vite replaces it. */
  const checkAddresses: Visit = async (root, { result }) => {
    const checks: Promise<unknown>[] = [];
    root.walkDecls(({ value, source }) => {
      const sheet = withoutQuery(source?.input.file ?? result.opts.from ?? '');
      for (const address of addressesIn(value)) {
        checks.push(follow(findAsset, address, sheet));
        if (/^\/.*[?&]inline\b/.test(address)) log?.add('content', folder.file(`static${withoutQuery(address)}`));
      }
    });
    await Promise.all(checks);
  };

  const name = 'octavo:style-sheets';
  return {
    name,
    enforce: 'pre',
    config: () => ({
      css: {
        postcss: {
          plugins: [sheetAddresses(folder, log), { postcssPlugin: name, Once: checkSheets, OnceExit: checkAddresses }],
        },
      },
    }),
    configResolved(config) {
      findAsset = createIdResolver(config, { preferRelative: true, tryIndex: false, extensions: [] });
      findSheet = createIdResolver(config, {
        preferRelative: true,
        extensions: ['.css', '.scss', '.sass', '.less'],
        tryPrefix: '_',
        mainFields: ['style'],
        conditions: ['style'],
      });
    },
    buildStart() {
      environment = this.environment;
    },
    transform: {
      filter: { id: { include: PREPROCESSED, exclude: [/^\0/, /[?&](raw|url)\b/] } },
      handler: (_, id) => checkPreprocessed(withoutQuery(id)),
    },
  };
}
