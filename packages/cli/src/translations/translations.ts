import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformWithOxc } from 'vite';
import { CliError, messageOf } from '../errors.ts';
import { runCompiler } from '../service/binary.ts';
import { findTexts, type Text } from './texts.ts';

async function textsOfCode(siteDir: string): Promise<Text[]> {
  const dir = join(siteDir, 'src');
  const names = existsSync(dir) ? readdirSync(dir, { recursive: true, encoding: 'utf8' }) : [];
  const texts: Text[] = [];
  for (const name of names.filter((each) => /\.[cm]?[jt]sx?$/.test(each) && !each.includes('node_modules')).sort()) {
    const source = readFileSync(join(dir, name), 'utf8');
    if (!source.includes('@docusaurus/Translate')) continue;
    const lang = /\.[cm]?ts$/.test(name) ? 'ts' : 'tsx';
    const { code } = await transformWithOxc(source, join('src', name), {
      lang,
      jsx: { runtime: 'classic', pragma: 'h' },
    }).catch((thrown) => {
      throw new CliError(messageOf(thrown));
    });
    const found = findTexts(name, code);
    texts.push(...found.texts);
    if (found.unreadable > 0) {
      console.warn(
        `${join('src', name)}: warning: ${found.unreadable} of its texts have no fixed id or message, so add them to code.json by hand`,
      );
    }
  }
  return texts;
}

/** Writes or updates the JSON files of a locale. */
export async function writeTranslations(siteDir: string, locale: string): Promise<void> {
  const input = JSON.stringify(await textsOfCode(siteDir));
  runCompiler(['translations', siteDir, `--locale=${locale}`, '--texts-on-stdin'], input);
}
