const SHELL =
  /^\s*(?:\([\w.-]+\) )?(?:\[?[\w.-]+@[\w.-]+[^$#%]{0,80}[$#%]|PS[^>]*>|[~/][^\s$]* ?\$|[$%❯➜]) |^(?:PS )?[A-Z]:\\[^>]*> ?/;

/** The prompts of each language. A block is a transcript if it opens with one, or if its language says so. */
const PROMPTS: [languages: RegExp, prompt: RegExp][] = [
  [/^(?:(?:ba|z|fi)?sh|shell|console|terminal|powershell|ps1|pwsh|cmd|bat(?:ch)?|dos)(?:-?session|con)?$/, SHELL],
  [/^py(?:thon3?|con)?(?:-repl)?$/, /^(?:>>>|\.\.\.)(?: |$)/],
  [/^(?:irb|rbcon)$/, /^(?:irb\S*[>*]|>>) /],
  [/^(?:psql|mysql|sqlite3?)$/, /^(?:\w+[=-][#>]|\w*sql\w*>|\s+(?:-|\.\.\.)>) /],
];

/** Whether a shell would read on: after a backslash or a pipe, within quotes, or in a here-document. */
function isUnfinished(command: string): boolean {
  const end = /(?<!<)<<-?\s*['"]?([A-Za-z_]\w*)/.exec(command)?.[1];
  if (end) return !command.split('\n').some((line) => line.trim() === end);
  return /['"]|(?:[\\|]|&&| [`^])$/.test(command.replace(/'[^']*'|"(?:\\.|[^"\\])*"|\\.|\s#.*/g, '_'));
}

/** What there is to type in a code block: of a transcript, the commands without prompts and output. */
export function commandsIn(text: string, language = ''): string {
  let prompt = PROMPTS.find(([languages]) => languages.test(language))?.[1];
  const isShell = prompt === SHELL;
  const isTranscript = /session|con|repl|terminal/.test(language);
  const lines = text.split('\n');
  const first = lines.find((line) => /^\s*[^\s#]/.test(line)) ?? '';
  // In the output of other prompts, tools such as npm start lines with >.
  if (isShell && isTranscript && first.startsWith('> ')) prompt = /^> /;
  if (!prompt || !(isTranscript || prompt.test(first))) return text;

  const commands: string[] = [];
  let open = false;
  for (const line of lines) {
    if (open) commands.push(`${commands.pop()}\n${line.replace(/^>>? /, '')}`);
    else if (prompt.test(line)) commands.push(line.replace(prompt, ''));
    else continue;
    open = isShell && isUnfinished(commands.at(-1) ?? '');
  }
  return commands.length > 0 ? commands.join('\n') : text;
}
