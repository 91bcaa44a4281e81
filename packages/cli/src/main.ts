import { parseArgs } from 'node:util';
import { type Command, commands, type Invocation } from './commands.ts';
import { CliError, report } from './errors.ts';
import { commandHelp, generalHelp } from './help.ts';
import { VERSION } from './installation.ts';

const COMMON_OPTIONS = { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } } as const;

function parse(name: string, command: Command, args: string[]): Invocation {
  const wrongCall = (problem: string) => new CliError(`${problem}\nRun "octavo ${name} --help" for its usage.`, 2);
  const options: Record<string, { type: 'string' | 'boolean' }> = { ...COMMON_OPTIONS };
  for (const [flag, { value }] of Object.entries(command.options)) {
    options[flag] = { type: value ? 'string' : 'boolean' };
  }
  const { tokens, values, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const type = Object.hasOwn(options, token.name) && options[token.name]?.type;
    if (!type) throw wrongCall(`${name} has no option ${token.rawName}`);
    if (type === 'boolean' && token.value !== undefined) throw wrongCall(`${token.rawName} takes no value`);
    if (type === 'string' && (!token.value || (!token.inlineValue && token.value.startsWith('--')))) {
      throw wrongCall(`${token.rawName} needs a value`);
    }
  }
  const argument = (command.argument && positionals.shift()) ?? '';
  if (command.argument && !argument && !values.help && !values.version) {
    throw wrongCall(`${name} needs a ${command.argument}`);
  }
  if (positionals.length > 1) throw wrongCall(`${name} takes one folder, but got ${positionals.length}`);
  if (positionals.length === 0 && !command.operand.startsWith('[') && !values.help && !values.version) {
    throw wrongCall(`${name} needs a folder`);
  }
  return {
    folder: positionals[0] ?? '.',
    argument,
    has: (flag) => flag in values,
    value: (flag) => (typeof values[flag] === 'string' ? values[flag] : undefined),
    values: (flag) => tokens.flatMap((token) => (token.kind === 'option' && token.name === flag && token.value) || []),
  };
}

async function main([name, ...args]: string[]): Promise<void> {
  if (name === undefined) throw new CliError(`name a command.\n\n${generalHelp()}`, 2);
  if (['--version', '-v'].includes(name)) return console.log(VERSION);
  if (['--help', '-h', 'help'].includes(name)) return args[0] ? main([args[0], '--help']) : console.log(generalHelp());
  const command = Object.hasOwn(commands, name) && commands[name];
  if (!command) throw new CliError(`there is no command "${name}".\n\n${generalHelp()}`, 2);

  const invocation = parse(name, command, args);
  if (invocation.has('help')) console.log(commandHelp(name, command));
  else if (invocation.has('version')) console.log(VERSION);
  else await command.run(invocation);
}

await main(process.argv.slice(2)).catch((thrown) => {
  process.exitCode = report(thrown);
});
// A site's own code may have left timers running, so the end of the event loop cannot be waited for.
process.stdout.write('', () => process.stderr.write('', () => process.exit()));
