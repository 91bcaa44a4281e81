import { posix } from 'node:path';
import type { Settings } from './settings.ts';

/** A file that has an edit link. */
export interface EditedFile {
  version: string;
  /** The file's folder of docs or posts, as Docusaurus names it, and as Octavo does. */
  oldFolder: string;
  newFolder: string;
  docPath: string;
}

type EditUrl = (parameters: Record<string, string>) => unknown;

function callEditUrl(editUrl: EditUrl, locale: string, { version, oldFolder, docPath }: Omit<EditedFile, 'newFolder'>) {
  const ofDocs = { version, versionDocsDirPath: oldFolder, docPath };
  try {
    const url = editUrl({ locale, permalink: '{permalink}', ...ofDocs, blogDirPath: oldFolder, blogPath: docPath });
    return typeof url === 'string' ? url : undefined;
  } catch {
    return undefined;
  }
}

function fill(template: string, locale: string, { version, newFolder, docPath }: EditedFile) {
  const values: Record<string, string> = { locale, version, docPath, path: posix.join(newFolder, docPath) };
  return template.replace(/\{(locale|version|docPath|path)\}/g, (_, name) => values[name] ?? '');
}

/**
 * Turns an editUrl into a prefix or a template. A function is called with placeholders, and the
 * template that comes out is then compared with what the function gives for each of the site's files.
 */
export function convertEditUrl(settings: Settings, files: EditedFile[], locales: string[]): string | undefined {
  const given = settings.take('editUrl');
  if (!given) return undefined;
  if (typeof given === 'string' && files.every((file) => file.oldFolder === file.newFolder)) return given;
  const editUrl: EditUrl =
    typeof given === 'function'
      ? (given as EditUrl)
      : ({ versionDocsDirPath = '', docPath }) =>
          `${new URL(versionDocsDirPath, String(given).replace(/\/?$/, '/')).href}/${docPath}`;

  const [locale = 'en'] = locales;
  const general = { version: '{version}', oldFolder: '{folder}', docPath: '{docPath}' };
  const versions = new Map(files.map((file) => [file.version, { ...file, docPath: '{docPath}' }]));
  const [best] = [general, ...versions.values()]
    .flatMap((probe) => [locale, '{locale}'].map((code) => callEditUrl(editUrl, code, probe)))
    .map((template) => template?.replaceAll('{folder}/{docPath}', '{path}') ?? '')
    .filter((template) => /\{(path|docPath)\}/.test(template) && !/\{(folder|permalink)\}|%7B/.test(template))
    .map((template) => ({
      template,
      wrong: files.filter((file) => fill(template, locale, file) !== callEditUrl(editUrl, locale, file)),
      wrongLocales: locales
        .slice(1)
        .filter((code) => files.some((file) => fill(template, code, file) !== callEditUrl(editUrl, code, file))),
    }))
    .sort((a, b) => a.wrong.length - b.wrong.length || a.wrongLocales.length - b.wrongLocales.length);

  const [example] = best?.wrong ?? [];
  if (!best || (example && best.wrong.length === files.length)) {
    settings.refuse('editUrl', 'no template with {path}, {docPath} and {version} gives its links');
    return undefined;
  }
  if (example) {
    const name = `${example.oldFolder}/${example.docPath}`;
    settings.refuse(
      'editUrl',
      `the template differs for ${best.wrong.length} of ${files.length} files, such as ${name}`,
    );
  } else if (best.wrongLocales.length > 0) {
    settings.refuse('editUrl', `the template differs in the locales ${best.wrongLocales.join(', ')}`);
  }
  return best.template;
}
