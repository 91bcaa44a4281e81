// Builds the new site until it passes, taking out of its way what can be taken, and reports the rest.
import { counted } from '../build/progress.ts';
import { CONFIG_FILE, type ConfigFile, moduleOf } from './config-file.ts';
import type { Report } from './report.ts';
import type { Outcome, Problem } from './runs.ts';
import { isData } from './settings.ts';
import type { SitePlugin } from './site-plugins.ts';

const errorsOf = ({ problems }: Outcome) => problems.filter(({ level }) => level === 'error');
const placeOf = ({ file, line }: Problem) => file && (line ? `${file}:${line}` : file);
const pluginOf = (file: ConfigFile | undefined, { file: name, line = 0 }: Problem) =>
  name === CONFIG_FILE ? file?.pluginAt(line) : undefined;

/** Octavo checks more links than Docusaurus does, and may lack the pages of plugins. That must not stop the build. */
function lowerLevels({ config: { diagnostics } }: ConfigFile, outcome: Outcome, report: Report) {
  if (!isData(diagnostics)) return false;
  const codes = new Set(errorsOf(outcome).flatMap(({ code = '' }) => (diagnostics[code] === 'error' ? code : [])));
  for (const code of codes) {
    diagnostics[code] = 'warning';
    report.add(
      'setting',
      `${code} as an error`,
      `the build would fail; mend its warnings, then raise it in ${CONFIG_FILE}`,
    );
  }
  return codes.size > 0;
}

/** An error outside the site's own pages may come from any plugin's code. Those that lean on webpack are tried first. */
function* suspects(file: ConfigFile, outcome: Outcome): Generator<SitePlugin> {
  const isElsewhere = ({ file: name, code }: Problem) =>
    !code && !/^src\/(pages|components|css|theme)\//.test(name ?? '');
  const errors = errorsOf(outcome).filter(isElsewhere);
  if (errors.length === 0) return;
  const text = JSON.stringify(errors);
  const warned = outcome.problems.map((problem) => pluginOf(file, problem));
  const rank = (plugin: SitePlugin) =>
    text.includes(moduleOf(plugin).replace(/^\.\//, '')) ? 0 : warned.includes(plugin) ? 1 : 2;
  yield* file.active.toSorted((a, b) => rank(a) - rank(b));
}

/** Returns the outcome of the last attempt. */
export function tryUntilSettled(file: ConfigFile, attempt: () => Outcome, report: Report): Outcome {
  const next = () => {
    file.save();
    return attempt();
  };
  const setAside = (plugin: SitePlugin, { message }: Problem) => {
    file.setAside.add(plugin);
    report.add('plugin', plugin.name, `set aside: ${message.replace(/^the plugin ".*?"/, 'it')}`, plugin.place);
  };
  function withoutCulprit(outcome: Outcome) {
    for (const plugin of [...suspects(file, outcome)]) {
      file.setAside.add(plugin);
      const other = next();
      const mended = errorsOf(outcome).find(({ message }) => errorsOf(other).every((left) => left.message !== message));
      // Without a plugin that provides for the site's code, the build fails sooner or otherwise.
      if (
        mended &&
        errorsOf(other).every(
          ({ file: name }) => !name?.startsWith('src/') || errorsOf(outcome).some((old) => old.file === name),
        )
      ) {
        setAside(plugin, mended);
        return other;
      }
      file.setAside.delete(plugin);
    }
    file.save();
    return undefined;
  }

  let outcome = next();
  while (!outcome.passed) {
    const failed = errorsOf(outcome).map((problem) => [pluginOf(file, problem), problem] as const);
    for (const [plugin, problem] of failed) if (plugin) setAside(plugin, problem);
    const isRevised = lowerLevels(file, outcome, report) || failed.some(([plugin]) => plugin);
    const revised = isRevised ? next() : withoutCulprit(outcome);
    if (!revised) break;
    outcome = revised;
  }
  return outcome;
}

export function reportProblems({ problems }: Outcome, report: Report, file?: ConfigFile): void {
  const warnings = new Map<string, Problem[]>();
  for (const problem of problems) {
    const { level, code = '', message, hint } = problem;
    const plugin = pluginOf(file, problem);
    if (level === 'error') report.add('error', message, hint, placeOf(problem));
    else if (code === 'unsupported-hook') {
      const hook = /has the hook (\w+)/.exec(message)?.[1];
      report.add(
        'plugin',
        plugin ? `${hook} of ${plugin.name}` : message,
        `the rest of it runs. ${hint}`,
        plugin?.place ?? placeOf(problem),
      );
    } else warnings.set(code, [...(warnings.get(code) ?? []), problem]);
  }
  for (const [code, [first, ...others]] of warnings) {
    if (!first) continue;
    const more = others.length > 0 ? `, and ${counted(others.length, 'other')}` : '';
    report.add('warning', code, `${first.message}${more}`, placeOf(first));
  }
}
