import { expect, test } from 'vitest';
import { commandsIn } from './commands.ts';

test.each([
  ...['console', 'shell-session', 'shellsession', 'sh-session', 'bash-session', 'bash', 'sh'].map((language) => [
    language,
    '# Light it\n$ kiln fire\nFiring at $20\n> kiln@1.0.0 fire\n$ kiln cool',
    'kiln fire\nkiln cool',
  ]),
  ['console', 'Welcome\n(venv) ada@studio:~/pots$ kiln fire\nDone', 'kiln fire'],
  ['console', '$ kiln fire \\\n    --cone 6 |\n> tee log\nDone', 'kiln fire \\\n    --cone 6 |\ntee log'],
  ['console', "$ kiln load '{\n  1\n}' # it's full\nDone", "kiln load '{\n  1\n}' # it's full"],
  ['console', '$ cat <<EOF\n$ not a prompt\nEOF\nDone', 'cat <<EOF\n$ not a prompt\nEOF'],
  ['console', '> kiln fire\nDone', 'kiln fire'],
  ['powershell', 'PS C:\\Pots> kiln fire `\n>> -Cone 6\nDone', 'kiln fire `\n-Cone 6'],
  ['doscon', 'C:\\Pots>kiln fire\nDone', 'kiln fire'],
  ['pycon', '>>> for pot in pots:\n...     fire(pot)\n...\nDone', 'for pot in pots:\n    fire(pot)\n'],
  ['irb', 'irb(main):001> kiln.fire\n=> true', 'kiln.fire'],
  ['psql', 'pots=# SELECT 1\npots-# FROM kilns;\n(1 row)', 'SELECT 1\nFROM kilns;'],
])('%s: %j', (language, text, commands) => {
  expect(commandsIn(text, language)).toBe(commands);
});

test.each([
  ['console', '# Light it\nkiln fire'],
  ['bash', 'cat <<EOF\n$ kiln fire\nEOF'],
  ['python', 'def fire():\n    ...\n'],
  ['php', '$ kiln = 1;'],
  [undefined, '$ kiln fire'],
])('%s is copied whole: %j', (language, text) => {
  expect(commandsIn(text, language)).toBe(text);
});
