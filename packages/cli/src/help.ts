import { type Command, commands } from './commands.ts';

function table(rows: [string, string][]) {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

const usage = (name: string, { argument, operand }: Command) => [name, argument, operand].filter(Boolean).join(' ');

export function generalHelp(): string {
  return `Octavo turns a folder of Markdown into a prerendered React documentation site.

Usage: octavo COMMAND [OPTIONS]

Commands:
${table(Object.entries(commands).map(([name, command]) => [usage(name, command), command.summary]))}

Options:
${table([
  ['-h, --help', 'Show this text or, after a command, its options'],
  ['-v, --version', 'Show the version'],
])}

Exit status: 0 for success, warnings included; 1 for errors in the content; 2 for a wrong call.`;
}

export function commandHelp(name: string, command: Command): string {
  const { summary, options } = command;
  const rows = Object.entries(options).map(([flag, { value, help }]): [string, string] => [
    value ? `--${flag} ${value}` : `--${flag}`,
    help,
  ]);
  return `${summary}.

Usage: octavo ${usage(name, command)} [OPTIONS]

Options:
${table([...rows, ['-h, --help', 'Show this text']])}`;
}
