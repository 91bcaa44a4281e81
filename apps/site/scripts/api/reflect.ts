// Runs TypeDoc over the installed packages. It is slow, so it is a task of its own that no edit to content repeats.
import { mkdirSync, writeFileSync } from 'node:fs';
import { Application, Converter, type DeclarationReflection, type Reflection, ReflectionKind } from 'typedoc';
import ts from 'typescript';
import { Describer } from './describe.ts';
import { type ApiPackage, type ApiSymbol, MODEL_FILE } from './model.ts';
import { findPackages } from './packages.ts';

const packages = findPackages();
const entries = packages.flatMap((pkg) => [...pkg.entries]);

const program = ts.createProgram(
  entries.map(([, file]) => file),
  { module: ts.ModuleKind.Preserve, target: ts.ScriptTarget.ES2022, strict: true, skipLibCheck: true, types: [] },
);

const typedoc = await Application.bootstrap(
  {
    name: 'Remirror',
    readme: 'none',
    disableSources: true,
    excludeInternal: true,
    excludePrivate: true,
    // The packages' comments hold tags and links that TypeDoc warns of, and that we cannot mend.
    logLevel: 'Error',
  },
  [],
);

const declarations = new Map<Reflection, ts.Declaration[]>();
typedoc.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
  declarations.set(reflection, context.getSymbolFromReflection(reflection)?.declarations ?? []);
});

const project = typedoc.converter.convert(
  entries.map(([displayName, file]) => {
    const sourceFile = program.getSourceFile(file);
    if (!sourceFile) throw new Error(`The declarations of ${displayName} are not at ${file}.`);
    return { displayName, program, sourceFile };
  }),
);
if (typedoc.logger.hasErrors()) process.exit(1);

const isIcon = ({ declaration }: ApiSymbol) => /^const \w+: (IconType|IconTree\[\])$/.test(declaration);

const describer = new Describer(declarations);
const model = packages.map(({ name, version, license, homepage, entries }): ApiPackage => {
  const modules: DeclarationReflection[] = project
    .getChildrenByKind(ReflectionKind.Module)
    .filter((module) => entries.has(module.name));
  const symbols = modules.flatMap((module) => describer.symbolsOf(module));
  const icons: ApiPackage['icons'] = {};
  for (const { entry, name } of symbols.filter(isIcon)) icons[entry] = [...(icons[entry] ?? []), name];
  return {
    name,
    version,
    license,
    homepage,
    symbols: symbols.filter((symbol) => !isIcon(symbol)),
    icons,
    reexports: modules.flatMap((module) => describer.reexportsOf(module)),
  };
});

mkdirSync(new URL('.', MODEL_FILE), { recursive: true });
writeFileSync(MODEL_FILE, JSON.stringify(model));
console.log(`${model.flatMap((pkg) => pkg.symbols).length} symbols in ${model.length} packages`);
