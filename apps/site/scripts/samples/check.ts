import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import type { Sample } from './find.ts';

/** A type error, at its 1-based place in the Markdown page. */
export interface Problem {
  page: string;
  line: number;
  column: number;
  message: string;
}

// TypeScript names files with forward slashes on every platform.
const SITE = fileURLToPath(new URL('../..', import.meta.url)).replaceAll('\\', '/');

function compilerOptions(): ts.CompilerOptions {
  const { config } = ts.readConfigFile(`${SITE}tsconfig.json`, ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, SITE, undefined, `${SITE}tsconfig.json`);
  return { ...options, moduleDetection: ts.ModuleDetectionKind.Force, noUncheckedSideEffectImports: true };
}

const withoutExtension = (name: string) => posix.normalize(name).replace(/\.tsx?$/, '');

/** A page that revises a file shows it several times, so an import means the latest version above the importer. */
function findImported(specifier: string, importer: Sample, samples: Sample[]): Sample | undefined {
  const wanted = withoutExtension(posix.join(posix.dirname(importer.title ?? 'src/sample'), specifier));
  const names = [wanted, withoutExtension(specifier)];
  const versions = samples.filter(
    ({ page, title }) => page === importer.page && title !== undefined && names.includes(withoutExtension(title)),
  );
  return versions.findLast(({ line }) => line < importer.line) ?? versions[0];
}

/** Type-checks samples in one program, each as a module that sits in the site's package. */
export function checkSamples(samples: Sample[]): Problem[] {
  const nameOf = (sample: Sample) => `${SITE}sample-${samples.indexOf(sample)}.${sample.extension}`;
  const byName = new Map(samples.map((sample) => [nameOf(sample), sample]));
  const options = compilerOptions();
  const host = ts.createCompilerHost(options);
  const resolutions = ts.createModuleResolutionCache(SITE, host.getCanonicalFileName, options);

  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  host.readFile = (name) => byName.get(name)?.code ?? ts.sys.readFile(name);
  host.resolveModuleNameLiterals = (literals, from) =>
    literals.map(({ text }) => {
      const importer = byName.get(from);
      const imported = importer && text.startsWith('.') && findImported(text, importer, samples);
      if (!imported) return ts.resolveModuleName(text, from, options, host, resolutions);
      return { resolvedModule: { resolvedFileName: nameOf(imported), extension: `.${imported.extension}` } };
    });

  const checked = samples.filter((sample) => !sample.optedOut);
  const program = ts.createProgram(checked.map(nameOf), options, host);
  return checked.flatMap((sample) => {
    const file = program.getSourceFile(nameOf(sample));
    if (!file) throw new Error(`TypeScript did not read the sample at ${sample.page}:${sample.line}`);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map((diagnostic) => {
      const { line, character } = file.getLineAndCharacterOfPosition(diagnostic.start ?? 0);
      return {
        page: sample.page,
        line: sample.line + line,
        column: sample.indent + character + 1,
        message: `TS${diagnostic.code}: ${ts.flattenDiagnosticMessageText(diagnostic.messageText, '\n')}`,
      };
    });
  });
}
