// Runs remark and rehype plugins on one file.
import { join } from 'node:path';
import type * as Hast from 'hast';
import type { Heading, Nodes, Root } from 'mdast';
import remarkDirective from 'remark-directive';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { type Plugin, unified } from 'unified';
import { VFile } from 'vfile';
import type { MarkdownPlugin, PluginMessage, Rewrite, RewriteJob } from '../../service/protocol.ts';
import { convert } from './hast.ts';
import { parsePage, remarkMdx } from './parse.ts';
import { EXPLICIT_ID, print } from './print.ts';
import { childrenOf, offsetsOf, rememberSource } from './source.ts';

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

export function createRewriter(
  plugins: Loaded[],
  isMdx: boolean,
  onStep: OnStep,
): (job: RewriteJob) => Promise<Rewrite> {
  const remark = unified().use(remarkParse).use(remarkGfm).use(remarkDirective);
  const rehype = unified();
  if (isMdx) remark.use(remarkMdx);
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
    const steps = [() => () => onStep(index), attach, () => check] as Plugin[];
    if (/remark/i.test(entry.stage)) remark.use(steps);
    else rehype.use(steps);
  }
  remark.freeze();
  rehype.freeze();

  return async (job) => {
    onStep(-1);
    const at = offsetsOf(job);
    const parsed = parsePage(job, at, (text) => remark.parse(text));
    const source = rememberSource(job.text, parsed);
    const headings = job.landmarks?.filter(({ kind }) => kind === 'heading');
    const ids = new Map<number | undefined, string | undefined>(headings?.map(({ start, id }) => [at(start), id]));
    const idOf = (heading: Heading) => ids.get(heading.position?.start.offset);
    // As in Docusaurus, only a plugin that runs before the default ones has a say in a heading's id.
    const forgetChangedIds = (node: Nodes): void => {
      if (node.type !== 'heading') childrenOf(node).forEach(forgetChangedIds);
      else if (!source.has(node) && !EXPLICIT_ID.test(source.of(node) ?? '')) ids.delete(node.position?.start.offset);
    };

    const data = { frontMatter: job.frontMatter ?? {} };
    const file = new VFile({ cwd: job.siteDir, path: join(job.siteDir, job.name), value: job.text, data });
    const messages: PluginMessage[] = [];
    afterPlugin = ({ stage, module }, tree) => {
      if (stage === 'beforeDefaultRemarkPlugins') forgetChangedIds(tree);
      for (const { reason, note, fatal, line, column } of file.messages.slice(messages.length)) {
        const hint = String(note ?? 'The plugin reports this about the page.');
        messages.push({ message: `${module}: ${reason}`, hint, fatal: Boolean(fatal), file: job.name, line, column });
      }
    };
    const conversion = convert((await remark.run(parsed, file)) as Root, source, idOf);
    const tree = conversion.toMdast((await rehype.run(conversion.tree, file)) as Hast.Root);
    if (source.has(tree)) return { messages };
    return { messages, ...print(tree, source, { frontMatter: job.text.slice(0, at(job.body)), idOf }) };
  };
}
