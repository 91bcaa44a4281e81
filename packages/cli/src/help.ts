import { type Command, commands } from './commands.ts';

function table(rows: [string, string][]) {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

export function generalHelp(): string {
  return `Octavo turns a folder of Markdown into a prerendered React documentation site.

Usage: octavo COMMAND [OPTIONS]

Commands:
${table(Object.entries(commands).map(([name, { operand, summary }]) => [`${name} ${operand}`, summary]))}

Options:
${table([
  ['-h, --help', 'Show this text or, after a command, its options'],
  ['-v, --version', 'Show the version'],
])}

Exit status: 0 for success, warnings included; 1 for errors in the content; 2 for a wrong call.`;
}

export function commandHelp(name: string, { operand, summary, options }: Command): string {
  const rows = Object.entries(options).map(([flag, { value, help }]): [string, string] => [
    value ? `--${flag} ${value}` : `--${flag}`,
    help,
  ]);
  return `${summary}.

Usage: octavo ${name} ${operand} [OPTIONS]

Options:
${table([...rows, ['-h, --help', 'Show this text']])}`;
}
