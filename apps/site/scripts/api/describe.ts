import {
  DeclarationReflection,
  makeRecursiveVisitor,
  ReferenceReflection,
  type Reflection,
  ReflectionKind,
} from 'typedoc';
import ts from 'typescript';
import { isRemirrors } from './catalog.ts';
import { commentOf } from './comment.ts';
import { printDeclaration } from './declaration.ts';
import type { ApiMember, ApiSymbol, Reexport, SymbolKind } from './model.ts';

const KINDS: Partial<Record<ReflectionKind, SymbolKind>> = {
  [ReflectionKind.Class]: 'class',
  [ReflectionKind.Function]: 'function',
  [ReflectionKind.Variable]: 'variable',
  [ReflectionKind.Enum]: 'enum',
  [ReflectionKind.Interface]: 'interface',
  [ReflectionKind.TypeAlias]: 'type',
  [ReflectionKind.Namespace]: 'namespace',
};

// An extension's `name` is listed for its type, which tells the name. Its comment is that of the base class.
const isExtensionName = (member: DeclarationReflection) => member.name === 'name' && member.overwrites !== undefined;

const hasComment = (node: ts.Node) => ts.getJSDocCommentsAndTags(node).length > 0;

const packageOf = (importPath: string) => /^(@[^/]+\/)?[^/]+/.exec(importPath)?.[0] ?? importPath;

/** Turns TypeDoc's reflections into the model, leaving out what another symbol or another project documents. */
export class Describer {
  constructor(private readonly declarations: Map<Reflection, ts.Declaration[]>) {}

  symbolsOf(module: DeclarationReflection): ApiSymbol[] {
    return (module.children ?? []).flatMap((symbol) => {
      const kind = KINDS[symbol.kind];
      if (!kind || !this.isDocumented(symbol)) return [];
      const members = this.membersOf(symbol);
      return {
        ...this.describe(symbol),
        kind,
        entry: module.name,
        members: members.map((member) => this.describe(member)),
        uses: this.usedBy([symbol, ...members])
          .filter((used) => used !== symbol)
          .map(({ name, parent }) => ({ package: packageOf(parent?.name ?? ''), name })),
      };
    });
  }

  reexportsOf(module: DeclarationReflection): Reexport[] {
    const byPackage = new Map<string, string[]>();
    for (const child of module.children ?? []) {
      const target = child instanceof ReferenceReflection ? child.getTargetReflectionDeep() : child;
      const from = this.isDocumented(target) ? packageOf(target.parent?.name ?? '') : this.declaringPackage(target);
      if (from !== packageOf(module.name)) byPackage.set(from, [...(byPackage.get(from) ?? []), child.name]);
    }
    return [...byPackage].map(([from, names]) => ({ entry: module.name, from, names }));
  }

  private declaringPackage(reflection: Reflection): string {
    const file = this.declarations.get(reflection)?.[0]?.getSourceFile().fileName ?? '';
    return packageOf(file.split('/node_modules/').at(-1) ?? '');
  }

  /** What a Remirror package with no page declares is documented where it is first re-exported. */
  private isDocumented(reflection: Reflection): boolean {
    return isRemirrors(this.declaringPackage(reflection)) && reflection.parent?.kind === ReflectionKind.Module;
  }

  private membersOf(symbol: DeclarationReflection): DeclarationReflection[] {
    const supertypes = (symbol.extendedTypes ?? [])
      .map((type) => (type.type === 'reference' ? type.reflection : undefined))
      .filter((type) => type instanceof DeclarationReflection && this.isDocumented(type));
    const isShownAbove = ({ name }: Reflection) => supertypes.some((type) => type?.getChildByName([name]));

    return (symbol.children ?? []).filter(
      (member) =>
        !member.name.startsWith('[') &&
        this.declaringPackage(member) === this.declaringPackage(symbol) &&
        (isExtensionName(member) || !isShownAbove(member)),
    );
  }

  private describe(reflection: DeclarationReflection): ApiMember {
    const nodes = this.declarations.get(reflection) ?? [];
    // A class merges with the interface of its name, and a function with its namespace.
    const shown = nodes.filter((node) => !ts.isModuleDeclaration(node) && this.belongsTo(reflection, node));
    const declaration = [...new Set(shown.map(printDeclaration))].join('\n');
    // TypeDoc describes a class that has no comment as its base class is.
    const isBorrowed =
      isExtensionName(reflection) || (reflection.kindOf(ReflectionKind.ClassOrInterface) && !nodes.some(hasComment));
    return { name: reflection.name, declaration, comment: isBorrowed ? '' : commentOf(reflection) };
  }

  /** A value and a type of one name are one symbol to TypeScript, and two to TypeDoc. */
  private belongsTo(reflection: Reflection, node: ts.Node): boolean {
    const isType = ts.isTypeAliasDeclaration(node) || ts.isInterfaceDeclaration(node);
    return isType === reflection.kindOf([ReflectionKind.TypeAlias, ReflectionKind.Interface]);
  }

  private usedBy(reflections: DeclarationReflection[]): Reflection[] {
    const used = new Set<Reflection>();
    const visitor = makeRecursiveVisitor({
      reference: ({ reflection }) => {
        if (reflection && this.isDocumented(reflection)) used.add(reflection);
      },
    });
    for (const reflection of reflections) {
      const signatures = reflection.getAllSignatures();
      const typed = [reflection, ...signatures, ...signatures.flatMap(({ parameters = [] }) => parameters)];
      for (const type of [...(reflection.extendedTypes ?? []), ...typed.map(({ type }) => type)]) type?.visit(visitor);
    }
    return [...used];
  }
}
