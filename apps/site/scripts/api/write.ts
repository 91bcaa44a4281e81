// Writes the pages of each package of the model, and their index. octavo.yaml mounts the folder at docs/api.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { EXTENSION_GROUP, GROUPS, groupOf, OLDER_MAJORS, slugOf } from './catalog.ts';
import { findGuides } from './guides.ts';
import { packageLink } from './markup.ts';
import { type ApiPackage, MODEL_FILE } from './model.ts';
import { type Outline, outlineOf } from './outline.ts';
import { memberPage, overviewPage, summaryOf } from './package-page.ts';
import { SymbolIndex } from './symbol-index.ts';

const OUT = fileURLToPath(new URL('../../generated/api', import.meta.url));
const DOCS = fileURLToPath(new URL('../../../../content/docs', import.meta.url));

const INTRODUCTION = `---
title: API reference
description: Every class, function and type of Remirror's packages, generated from their declarations.
slug: /api
sidebar_label: Overview
sidebar_position: 0
---

Each package has an overview that leads to its classes, functions and types. TypeDoc reads them from the declarations of
the installed version. To find a symbol, type its name into the search box.

Most apps import only from \`remirror\`, \`remirror/extensions\` and \`@remirror/react\`, which re-export the rest. A symbol
is documented under the package that declares it. If Remirror is new to you, start with the
[tutorial](../5-min-tutorial.md).`;

function write(name: string, text: string) {
  mkdirSync(dirname(join(OUT, name)), { recursive: true });
  writeFileSync(join(OUT, name), text);
}

function indexRow({ pkg }: Outline): string {
  const note = pkg.name in OLDER_MAJORS ? ` Made for Remirror ${OLDER_MAJORS[pkg.name]}.` : '';
  return `| ${packageLink(pkg.name)} | ${pkg.version} | ${summaryOf(pkg, guidesOf(pkg))}${note} |`;
}

const packages: ApiPackage[] = JSON.parse(readFileSync(MODEL_FILE, 'utf8'));
packages.sort((a, b) => slugOf(a.name).localeCompare(slugOf(b.name), 'en'));
const outlines = packages.map(outlineOf);
const symbols = new SymbolIndex(outlines);
const guides = findGuides(DOCS);
const guidesOf = ({ name }: ApiPackage) => guides.get(slugOf(name)) ?? [];

rmSync(OUT, { recursive: true, force: true });
const index = [INTRODUCTION];
for (const [position, label] of [...GROUPS.map((group) => group.label), EXTENSION_GROUP].entries()) {
  const folder = label.toLowerCase().replaceAll(' ', '-');
  const grouped = outlines.filter(({ pkg }) => (groupOf(pkg.name)?.label ?? EXTENSION_GROUP) === label);
  write(`${folder}/_category_.json`, JSON.stringify({ label, position: position + 1 }));
  for (const [place, outline] of grouped.entries()) {
    const path = `${folder}/${slugOf(outline.pkg.name)}`;
    const overview = (toDocs: string) =>
      overviewPage(outline, symbols, guidesOf(outline.pkg), { toDocs, position: place + 1 });
    if (outline.pages.length === 0) write(`${path}.md`, overview('../../'));
    else write(`${path}/index.md`, overview('../../../'));
    // In a folder, a file with the folder's own name would be taken for its index.
    for (const page of outline.pages) write(`${path}/page-${page.slug}.md`, memberPage(page, outline, symbols));
  }
  index.push(
    `## ${label}`,
    ['| Package | Version | Contents |', '| --- | --- | --- |', ...grouped.map(indexRow)].join('\n'),
  );
}
write('index.md', `${index.join('\n\n')}\n`);
console.log(
  `${outlines.flatMap(({ pages }) => pages).length} pages below the overviews of ${packages.length} packages`,
);
