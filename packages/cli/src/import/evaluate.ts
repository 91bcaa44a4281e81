import { existsSync, readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { isAbsolute, join, relative } from 'node:path';
import { createJiti } from 'jiti';
import { packageOf } from '../bundle/specifiers.ts';
import { CliError, messageOf } from '../errors.ts';
import { stubModule } from './stub.ts';

/** These are stubbed even if installed: the report needs only their package's name, which a loaded plugin lacks. */
const MARKDOWN_PLUGIN = /(^|[/-])(remark|rehype|recma)-/;
const RESOLVED_PACKAGE = /\b\w*[rR]equire\w*\.resolve\(\s*(['"`])([@\w][\w./-]*)\1,?\s*\)/g;

function isInstalled(specifier: string, siteDir: string) {
  const name = packageOf(specifier) ?? specifier;
  const folders = createRequire(join(siteDir, 'package.json')).resolve.paths(name) ?? [];
  return folders.some((folder) => existsSync(join(folder, name)));
}

/** Runs a JavaScript or TypeScript module of a site as Docusaurus would, and returns its default export. */
export async function evaluate(file: string, siteDir: string): Promise<unknown> {
  const isAbsent = (id: string) =>
    /^[@\w]/.test(id) &&
    !(id.includes(':') || isAbsolute(id) || isBuiltin(id)) &&
    (MARKDOWN_PLUGIN.test(id) || !isInstalled(id, siteDir));
  const virtualModules = new Proxy(
    {},
    { has: (_, id) => isAbsent(String(id)), get: (_, id) => stubModule(String(id)) },
  );
  const plain = createJiti(file, { fsCache: false });
  const jiti = createJiti(file, {
    fsCache: false,
    virtualModules,
    // A package that is resolved only to be named as a plugin need not be there.
    transform: (input) => ({
      code: plain.transform({
        ...input,
        source: input.source.replace(RESOLVED_PACKAGE, (call, _, id) => (isAbsent(id) ? `'${id}'` : call)),
      }),
    }),
  });
  try {
    const source = readFileSync(file, 'utf8');
    const module = await jiti.evalModule(source, { filename: file, async: true, forceTranspile: true });
    const exported = (module as { default?: unknown } | undefined)?.default ?? module;
    return await (typeof exported === 'function' ? exported() : exported);
  } catch (thrown) {
    throw new CliError(
      `${relative(siteDir, file)} could not be evaluated, so nothing was written: ${messageOf(thrown).trim()}\n` +
        "If it needs the site's packages, generated files or environment variables, provide them and import again.",
    );
  }
}
