import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withAncestors } from '../paths.ts';
import { filesOfPlugin, INSTALL_RECORDS, resolveEntry } from '../plugins/entry.ts';
import type { InputLog } from './input-log.ts';

const CONFIG_NAME = /^(postcss\.config\.[cm]?[jt]s|\.postcssrc(\.(json|ya?ml|[cm]?[jt]s))?)$/;
/** A configuration may name a plugin of the site's own without importing it. */
const RELATIVE_PATH = /\.{1,2}\/[^\s'":,]+/g;

function hasPostcssKey(file: string) {
  try {
    return !!JSON.parse(readFileSync(file, 'utf8')).postcss;
  } catch {
    return false;
  }
}

/** The files that make up the site's PostCSS configuration. There are none if it has none. */
export function postcssFiles(siteDir: string): string[] {
  const names = existsSync(siteDir) ? readdirSync(siteDir) : [];
  const configs = names.filter((name) => CONFIG_NAME.test(name)).map((name) => join(siteDir, name));
  const named = configs.flatMap((file) => readFileSync(file, 'utf8').match(RELATIVE_PATH) ?? []);
  const files = [...configs, ...named.flatMap((path) => resolveEntry(path, siteDir) ?? [])].flatMap(filesOfPlugin);
  const manifest = join(siteDir, 'package.json');
  return hasPostcssKey(manifest) ? [manifest, ...files] : files;
}

/** What PostCSS plugins depend on without a message. */
export function logSettings(siteDir: string, log: InputLog): void {
  for (const name of ['tailwind.config', '.browserslistrc', 'browserslist']) log.add('candidates', join(siteDir, name));
  const records = INSTALL_RECORDS.map((name) => `node_modules/${name}`);
  for (const dir of withAncestors(siteDir)) {
    for (const name of ['.browserslistrc', 'browserslist', '.gitignore', ...records])
      log.add('content', join(dir, name));
  }
}
