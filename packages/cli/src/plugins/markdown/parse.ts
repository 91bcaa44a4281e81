// Parses a page to mdast. The compiler accepts more than MDX does, so what MDX would refuse is masked, by text of the
// same length. Plugins see it as an empty expression, and it is written back as the author has it.
import type { Root } from 'mdast';
import { mdxFromMarkdown } from 'mdast-util-mdx';
import { mdx } from 'micromark-extension-mdx';
import { mdxjs } from 'micromark-extension-mdxjs';
import type { Processor } from 'unified';
import type { RewriteJob } from '../../service/protocol.ts';

const MAX_MASKS = 1000;
const blank = (text: string) => text.replace(/[^\n]/g, ' ');

/** Expressions are not parsed as JavaScript, since `{#id}` and braces in prose are none. */
export function remarkMdx(this: Processor): undefined {
  const data = this.data();
  const statements = {
    flow: Object.fromEntries([...'ei'].map((c) => [c.charCodeAt(0), mdxjs().flow?.[c.charCodeAt(0)]])),
  };
  data.micromarkExtensions = [...(data.micromarkExtensions ?? []), mdx(), statements];
  data.fromMarkdownExtensions = [...(data.fromMarkdownExtensions ?? []), mdxFromMarkdown()];
}

function maskLandmarks(job: RewriteJob, at: (offset?: number) => number) {
  const characters = job.text.split('');
  const put = (start: number, text: string) => {
    for (let i = 0; i < text.length; i++) characters[start + i] = text.charAt(i);
  };
  put(0, blank(job.text.slice(0, at(job.body))));
  for (const { kind, ...landmark } of job.landmarks ?? []) {
    const start = at(landmark.start);
    if (kind === 'comment' && job.isMdx) {
      const inner = job.text.slice(start + 1, at(landmark.end) - 1);
      put(start, `{${inner.replace(/(\n[ \t>]*)|[^\n]/g, (_, margin) => margin ?? ' ')}}`);
    } else if (kind === 'admonition') {
      // A title without brackets would keep the line from being a directive.
      const [, opener = '', title = ''] = /^([ \t]*:{3,}[\w-]+)([ \t].*)/.exec(job.text.slice(start)) ?? [];
      if (!title.trimEnd().endsWith(':::')) put(start + opener.length, blank(title));
    }
  }
  return characters.join('');
}

/** Masks the tag or the brace that a parser's error is about. */
function maskMistake(text: string, error: { reason?: string; line?: number; column?: number }) {
  const [, line = error.line, column = error.column] =
    /closing tag for .*?\((\d+):(\d+)-/.exec(error.reason ?? '') ?? [];
  if (!line || !column) return text;
  const offset = text.split('\n', Number(line) - 1).reduce((sum, { length }) => sum + length + 1, Number(column) - 1);
  const start = text.lastIndexOf(/brace|expression/.test(error.reason ?? '') ? '{' : '<', offset);
  const [mistake] = /^<[^<>\n]*>|^[<{]./.exec(text.slice(start)) ?? [];
  if (start < 0 || !mistake) return text;
  return `${text.slice(0, start)}{${blank(mistake.slice(2))}}${text.slice(start + mistake.length)}`;
}

export function parsePage(job: RewriteJob, at: (offset?: number) => number, parse: (text: string) => Root): Root {
  let text = maskLandmarks(job, at);
  for (let masks = 0; ; masks++) {
    try {
      return parse(text);
    } catch (thrown) {
      const masked = maskMistake(text, Object(thrown));
      if (masked === text || masks === MAX_MASKS) throw thrown;
      text = masked;
    }
  }
}
