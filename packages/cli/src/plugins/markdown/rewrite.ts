// Runs remark and rehype plugins on one file.
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type * as Hast from 'hast';
import type { Nodes, Root } from 'mdast';
import remarkDirective from 'remark-directive';
import remarkParse from 'remark-parse';
import { type Data, type Plugin, unified } from 'unified';
import { VFile } from 'vfile';
import type { MarkdownPlugin, PluginMessage, Rewrite, RewriteJob } from '../../service/protocol.ts';
import { frontMatterWith, yamlOf } from './front-matter.ts';
import { remarkLeanGfm } from './gfm.ts';
import { convert, isMarkdown } from './hast.ts';
import { headingIdsOf } from './heading-ids.ts';
import { mask } from './mask.ts';
import { type Parser, parsePage, remarkMdx } from './parse.ts';
import { print } from './print.ts';
import { childrenOf, rememberSource, type Source } from './source.ts';

export interface Loaded extends MarkdownPlugin {
  plugin: unknown;
}

/** Is told the index of each plugin that starts to work, and -1 when none does. */
export type OnStep = (index: number) => void;

function checkNode(node: unknown): void {
  const { type, children = [], value } = Object(node);
  if (typeof type !== 'string' || !Array.isArray(children) || (type === 'text' && typeof value !== 'string')) {
    throw new Error('its result is not a syntax tree');
  }
  children.forEach(checkNode);
}

/** Whether a tree has what only MDX can say. */
function needsMdx(node: Nodes): boolean {
  if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') {
    return node.type.startsWith('mdx') || childrenOf(node).some(needsMdx);
  }
  const isHtml = /^[a-z]/.test(node.name ?? '') && node.attributes?.every(({ value }) => typeof value !== 'object');
  return !isHtml || childrenOf(node).some(needsMdx);
}

/** In MDX, indented code may pass for prose. Without its position, it is written anew. */
function fenceCode(node: Nodes, source: Source): void {
  if (node.type === 'code' && !/^(```|~~~)/.test(source.of(node) ?? '')) node.position = undefined;
  for (const child of childrenOf(node)) fenceCode(child, source);
}

/** All that decides how a processor parses. */
function syntaxOf(processor: { data(): Data; parse: unknown; parser?: unknown }): unknown[] {
  const { micromarkExtensions, fromMarkdownExtensions } = processor.data();
  return [processor.parse, processor.parser, micromarkExtensions, fromMarkdownExtensions].flat(2);
}

export function createRewriter(
  plugins: Loaded[],
  isMdx: boolean,
  onStep: OnStep,
): (job: RewriteJob) => Promise<Rewrite> {
  const remark = unified().use(remarkParse).use(remarkLeanGfm).use(remarkDirective);
  const rehype = unified();
  if (isMdx) remark.use(remarkMdx);
  let ownSyntax: unknown[] = [];
  remark.use(function () {
    ownSyntax = syntaxOf(this);
  });
  let beforePlugin: (plugin: Loaded, tree: Nodes) => void;
  let afterPlugin: (plugin: Loaded, tree: Nodes) => void;
  for (const [index, entry] of plugins.entries()) {
    // Each `use` has a function of its own, or unified would merge two entries of one plugin.
    const attach: Plugin = function () {
      onStep(index);
      return (entry.plugin as Plugin<unknown[]>).call(this, ...(entry.options === undefined ? [] : [entry.options]));
    };
    const check = (tree: Nodes) => {
      checkNode(tree);
      if (tree.type !== 'root') throw new Error('its result is not the root of a syntax tree');
      afterPlugin(entry, tree);
    };
    const start = (tree: Nodes) => {
      beforePlugin(entry, tree);
      onStep(index);
    };
    const steps = [() => start, attach, () => check] as Plugin[];
    if (/remark/i.test(entry.stage)) remark.use(steps);
    else rehype.use(steps);
  }
  remark.freeze();
  rehype.freeze();
  const parser: Parser = {
    parse: (text) => remark.parse(text),
    isExtended: !isDeepStrictEqual(syntaxOf(remark), ownSyntax),
  };

  const hasRehype = plugins.some(({ stage }) => /rehype/i.test(stage));

  return async (job) => {
    onStep(-1);
    const page = mask(job);
    const parsed = parsePage(page, job, parser);
    const source = rememberSource(page.text, page.masked, parsed);
    const ids = headingIdsOf(page, source);
    const block = page.text.slice(0, page.body);
    if (block) parsed.children.unshift({ type: 'yaml', value: yamlOf(block) });

    const data = { frontMatter: structuredClone(job.frontMatter ?? {}) };
    const file = new VFile({ cwd: job.siteDir, path: join(job.siteDir, job.name), value: job.text, data });
    const messages: PluginMessage[] = [];
    beforePlugin = ({ stage }, tree) => stage === 'remarkPlugins' && ids.assign(tree);
    afterPlugin = ({ module }) => {
      for (const { reason, note, fatal, line, column } of file.messages.slice(messages.length)) {
        const hint = String(note ?? 'The plugin reports this about the page.');
        messages.push({ message: `${module}: ${reason}`, hint, fatal: Boolean(fatal), file: job.name, line, column });
      }
    };
    let tree = (await remark.run(parsed, file)) as Root;
    tree.children = tree.children.filter(({ type }) => type !== 'yaml');
    ids.collect(tree);
    if (hasRehype || !isMarkdown(tree)) {
      const conversion = convert(tree, source, ids.of);
      tree = conversion.toMdast((await rehype.run(conversion.tree, file)) as Hast.Root);
    }
    const frontMatter = frontMatterWith(block, job.frontMatter ?? {}, file.data.frontMatter);
    if (source.has(tree) && frontMatter === block) return { messages };
    const becomesMdx = !isMdx && needsMdx(tree);
    if (becomesMdx) fenceCode(tree, source);
    return { messages, needsMdx: becomesMdx, ...print(tree, source, { frontMatter, idOf: ids.of }) };
  };
}
