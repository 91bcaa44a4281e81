// Words the report, for a terminal and as Markdown.
import { counted } from '../build/progress.ts';
import type { Finding, Report, Section } from './report.ts';

export interface Summary {
  /** The names of the files that were written. */
  written: string[];
  /** Sentences on the trial build and the URLs. */
  outcome: string[];
  /** Whether a trial build of the whole site has passed. */
  isProven: boolean;
  /** The command that installs the missing packages. */
  install: string;
  report: Report;
}

/** In a terminal, a longer list is cut. That of lost URLs never is. */
const SHORT_LIST = 12;
export const MARKDOWN_TITLE = '# Moving to Octavo';
const SHORT_NAME = 160;
const NOTES = 'Carried over in another form';

function opening({ written, outcome, isProven, report }: Summary) {
  const { length } = report.tasks();
  const verdict =
    length > 0 ? `${counted(length, 'thing')} to do, worst first:` : isProven && 'Everything was carried over.';
  return [written.length > 0 && `Wrote ${written.join(', ')}.`, outcome.join(' '), verdict].filter(Boolean).map(String);
}

const shortened = (name: string) =>
  name.length > SHORT_NAME ? name.slice(0, SHORT_NAME).replace(/ \S*$/, ' …') : name;

export function asText(summary: Summary): string {
  const lineOf = ({ name, remark, place }: Finding) =>
    `   ${place ? `${place}: ` : ''}${name}${remark ? ` (${remark})` : ''}`;
  function linesOf({ topic, findings }: Section) {
    if (topic === 'package') return [`   ${summary.install}`];
    const lines = findings.map((each) => lineOf(topic === 'style' ? { ...each, name: shortened(each.name) } : each));
    if (topic === 'url' || lines.length <= SHORT_LIST + 1) return lines;
    return [...lines.slice(0, SHORT_LIST), `   and ${findings.length - SHORT_LIST} more, which --report lists`];
  }
  const tasks = summary.report.tasks().map((task, i) => [`${i + 1}. ${task.heading}:`, ...linesOf(task)].join('\n'));
  const notes = summary.report.findings('note').map(lineOf);
  return [...opening(summary), ...tasks, ...(notes.length > 0 ? [[`${NOTES}:`, ...notes].join('\n')] : [])].join(
    '\n\n',
  );
}

const escaped = (text: string) => text.replace(/[\\`*_[\]<>&~|@#]/g, '\\$&').replace(/\s*\n\s*/g, ' ');

function asCode(text: string) {
  const fence = '`'.repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  const padding = fence.length > 1 ? ' ' : '';
  return `${fence}${padding}${text.replace(/\s*\n\s*/g, ' ')}${padding}${fence}`;
}

export function asMarkdown(summary: Summary): string {
  const itemOf = ({ name, remark, place }: Finding) =>
    `${asCode(name)}${place ? ` in ${asCode(place)}` : ''}${remark ? `: ${escaped(remark)}` : ''}`;
  const tasks = summary.report
    .tasks()
    .flatMap(({ topic, heading, findings }, i) => [
      `## ${i + 1}. ${escaped(heading)}`,
      topic === 'package'
        ? `\`\`\`sh\n${summary.install}\n\`\`\``
        : findings.map((each) => `- [ ] ${itemOf(each)}`).join('\n'),
    ]);
  const notes = summary.report.findings('note').map((each) => `- ${itemOf(each)}`);
  const ending = notes.length > 0 ? [`## ${NOTES}`, notes.join('\n')] : [];
  return `${[MARKDOWN_TITLE, ...opening(summary).map(escaped), ...tasks, ...ending].join('\n\n')}\n`;
}
