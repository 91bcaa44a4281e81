import { fromMarkdown } from 'mdast-util-from-markdown';
import { visit } from 'unist-util-visit';

/** A `ts` or `tsx` fence of a Markdown page. */
export interface Sample {
  page: string;
  /** The 1-based line and 0-based column of the page at which the code starts. */
  line: number;
  indent: number;
  extension: 'ts' | 'tsx';
  code: string;
  /** The name under which the page's other samples can import this one. */
  title: string | undefined;
  optedOut: boolean;
}

const EXTENSIONS: Record<string, Sample['extension']> = { ts: 'ts', typescript: 'ts', tsx: 'tsx' };

// As in MDX, neither a tag nor an indent hides the fences below it.
const AS_MDX = { extensions: [{ disable: { null: ['htmlFlow', 'codeIndented'] } }] };

/** Fences that show a file are left out: `tsc` checks the file itself. */
export function findSamples(page: string, markdown: string): Sample[] {
  const samples: Sample[] = [];
  visit(fromMarkdown(markdown, AS_MDX), 'code', ({ lang, meta, value, position }) => {
    const extension = EXTENSIONS[lang?.toLowerCase() ?? ''];
    const flags = (meta ?? '').replace(/"[^"]*"/g, '').split(/\s+/);
    if (!extension || !position || flags.some((flag) => flag.startsWith('file='))) return;
    samples.push({
      page,
      line: position.start.line + 1,
      indent: position.start.column - 1,
      extension,
      code: value,
      title: /\btitle="([^"]+)"/.exec(meta ?? '')?.[1],
      optedOut: flags.includes('nocheck'),
    });
  });
  return samples;
}
