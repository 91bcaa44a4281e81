import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Document, isMap, isNode, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import { compact, type Data, isData } from './settings.ts';
import type { SitePlugin } from './site-plugins.ts';

export const CONFIG_FILE = 'octavo.yaml';

/** Puts each `[plugin, options]` on one line, as the manual does. */
function asYaml(data: unknown) {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      if (!/plugins$/i.test(String(key)) || !isSeq(value)) return;
      for (const entry of value.items.filter(isSeq)) entry.flow = true;
    },
  });
  return document.toString({ lineWidth: 0 });
}

export const moduleOf = ({ written }: SitePlugin): string => (typeof written === 'string' ? written : written[0]);

/** The new octavo.yaml, which is revised until the site builds. */
export class ConfigFile {
  readonly config: Data;
  readonly plugins: SitePlugin[];
  /** The plugins that stand in the file only as comments. */
  readonly setAside: Set<SitePlugin> = new Set();
  /** The plugins and the keys of `markdown` that the trial does without, since their packages are missing. */
  readonly untried: Set<string> = new Set();
  readonly #path: string;
  #text = '';

  constructor(siteDir: string, config: Data, plugins: SitePlugin[]) {
    this.#path = join(siteDir, CONFIG_FILE);
    this.config = config;
    this.plugins = plugins;
  }

  get active(): SitePlugin[] {
    return this.plugins.filter((each) => !this.setAside.has(each) && !this.untried.has(moduleOf(each)));
  }

  #withoutUntried(value: unknown, key = ''): unknown {
    if (Array.isArray(value) && /(remark|rehype)Plugins$/i.test(key)) {
      return value.filter((entry) => !this.untried.has([entry].flat()[0]));
    }
    if (Array.isArray(value)) return value.map((each) => this.#withoutUntried(each));
    if (!isData(value)) return value;
    const entries = Object.entries(value).filter(([name]) => key !== 'markdown' || !this.untried.has(name));
    return Object.fromEntries(entries.map(([name, each]) => [name, this.#withoutUntried(each, name)]));
  }

  save(): void {
    const plugins = this.active.map(({ written }) => written);
    this.#text = asYaml(this.#withoutUntried(compact({ ...this.config, plugins }) ?? {}));
    if (this.setAside.size > 0) {
      const list = asYaml({ plugins: [...this.setAside].map(({ written }) => written) }).replace(/^(?=.)/gm, '# ');
      this.#text += `# These plugins do not work here, and were set aside:\n${list}`;
    }
    writeFileSync(this.#path, this.#text);
  }

  /** The site plugin whose entry is on a line of the saved file. */
  pluginAt(line: number): SitePlugin | undefined {
    const lineCounter = new LineCounter();
    const { contents } = parseDocument(this.#text, { lineCounter });
    const list = isMap(contents) ? contents.get('plugins') : undefined;
    const entry =
      isSeq(list) && list.items.filter(isNode).find(({ range }) => lineCounter.linePos(range?.[0] ?? 0).line === line);
    return entry
      ? this.active.find(({ written }) => isDeepStrictEqual(JSON.parse(JSON.stringify(written)), entry.toJSON()))
      : undefined;
  }
}
