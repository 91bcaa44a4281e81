import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { isAbsolute, join, relative } from 'node:path';
import { createJiti } from 'jiti';
import { packageOf } from '../bundle/specifiers.ts';
import { CliError, messageOf } from '../errors.ts';
import { withAncestors } from '../paths.ts';
import { stubModule } from './stub.ts';

const RESOLVED_PACKAGE = /\b\w*[rR]equire\w*\.resolve\(\s*(['"`])([@\w][\w./-]*)\1,?\s*\)/g;

function isInstalled(specifier: string, siteDir: string): boolean {
  const name = packageOf(specifier) ?? specifier;
  return withAncestors(siteDir).some((dir) => existsSync(join(dir, 'node_modules', name)));
}

export const isAbsent = (id: string, siteDir: string): boolean =>
  /^[@\w]/.test(id) && !(id.includes(':') || isAbsolute(id) || isBuiltin(id)) && !isInstalled(id, siteDir);

/** Runs a JavaScript or TypeScript module of a site as Docusaurus would, and returns its default export. */
export async function evaluate(file: string, siteDir: string, code?: string): Promise<unknown> {
  const virtualModules = new Proxy(
    {},
    { has: (_, id) => isAbsent(String(id), siteDir), get: (_, id) => stubModule(String(id)) },
  );
  const plain = createJiti(file, { fsCache: false });
  const jiti = createJiti(file, {
    fsCache: false,
    virtualModules,
    // A package that is resolved only to be named as a plugin need not be there.
    transform: (input) => ({
      code: plain.transform({
        ...input,
        source: input.source.replace(RESOLVED_PACKAGE, (call, _, id) => (isAbsent(id, siteDir) ? `'${id}'` : call)),
      }),
    }),
  });
  try {
    const source = code ?? readFileSync(file, 'utf8');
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
