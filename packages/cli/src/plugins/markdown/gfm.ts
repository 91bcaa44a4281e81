import type { Root } from 'mdast';
import type { Construct } from 'micromark-util-types';
import remarkGfm from 'remark-gfm';
import type { Processor } from 'unified';

/** What a text must hold for each kind of bare address to be in it. */
const SIGNS: Record<string, RegExp> = {
  emailAutolink: /[\w.+-]@[\w-]+\./,
  protocolAutolink: /:\/\//,
  wwwAutolink: /www\./i,
};

/** remark-gfm, which looks for bare addresses only where there may be some. It would try at every word. */
export function remarkLeanGfm(this: Processor): undefined {
  remarkGfm.call(this);
  // Its second search for addresses would leave nodes without positions. The compiler finds those itself.
  for (const extension of this.data('fromMarkdownExtensions')?.flat() ?? []) extension.transforms = undefined;
  const syntax = this.data('micromarkExtensions')?.at(-1) ?? {};
  const all = Object.entries(syntax.text ?? {});
  const parse = this.parser;
  this.parser = (text, file) => {
    const absent = Object.entries(SIGNS).flatMap(([name, sign]) => (sign.test(text) ? [] : name));
    const isNeeded = ({ name = '' }: Construct) => !absent.includes(name);
    const needed = all.map(([code, constructs = []]) => [code, [constructs].flat().filter(isNeeded)] as const);
    syntax.text = Object.fromEntries(needed.filter(([, constructs]) => constructs.length > 0));
    return parse?.(text, file) as Root;
  };
}
