import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { octavo, octavoc, repository, writeSite } from '../support/sites.ts';

const FRENCH = 'i18n/fr/docusaurus-plugin-content-docs';
const json = (site, name) => JSON.parse(readFileSync(join(site, name), 'utf8'));
const names = (site) => readdirSync(site, { recursive: true }).sort();

const SITE = {
  'octavo.yaml': `i18n: {locales: [en, fr]}
docs: [{}, {id: api, path: api, routeBasePath: api}]
navbar: {items: [{type: doc, docId: a, label: Guide}]}
`,
  'sidebars.yaml': 'main:\n  Zebra: [a]\n  Ant: [b]\n',
  'docs/a.md': "import Note from '../shared/_note.md';\n\n[api](../api/fire.md) ![](../shared/pot.svg)\n\n<Note />\n",
  'docs/b.md': '# B\n',
  'shared/_note.md': 'Shared.\n',
  'shared/pot.svg': '<svg/>',
  'api/fire.md': '# Fire\n',
  [`${FRENCH}/current/b.md`]: '# Bé\n',
  [`${FRENCH}/current.json`]:
    '{"version.label": {"message": "Suivante"}, "sidebar.main.category.Ant": {"message": "Fourmi"}}',
};

describe('octavo version', () => {
  test('cuts a version with its sidebars and translations, whose paths out of the docs still lead somewhere', () => {
    const site = writeSite({ ...SITE, 'versions.json': '[]' });
    expect(octavo('version', '1.0', site)).toMatchObject({ status: 0, stderr: '' });
    expect(octavo('version', '2.0', site)).toMatchObject({ status: 0, stderr: '' });
    expect(json(site, 'versions.json')).toEqual(['2.0', '1.0']);
    expect(Object.keys(json(site, 'versioned_sidebars/version-1.0-sidebars.json').main)).toEqual(['Zebra', 'Ant']);
    expect(json(site, `${FRENCH}/version-1.0.json`)).toEqual({ 'sidebar.main.category.Ant': { message: 'Fourmi' } });

    const listed = octavoc('list', site, '--strict');
    expect(listed).toMatchObject({ status: 0, stderr: '' });
    expect(JSON.parse(listed.stdout).pages).toContainEqual(
      expect.objectContaining({ path: '/fr/docs/1.0/b', title: 'Bé' }),
    );
  });

  test('keeps an API as it was, with the files that it refers to', () => {
    const operation = (summary) =>
      `get: {operationId: fire, summary: ${summary}, description: '[Guide](../docs/guide.md) ![](pot.svg)'}`;
    const site = writeSite({
      'octavo.yaml': 'openapi: [{spec: api/main.yaml, path: docs/api}]',
      'api/main.yaml': 'openapi: 3.1.0\ninfo: {title: Kiln}\npaths: {/fire: {$ref: fire.yaml}}',
      'api/fire.yaml': operation('Before'),
      'api/pot.svg': '<svg/>',
      'docs/guide.md': '# Guide\n',
    });
    expect(octavo('version', '1.0', site)).toMatchObject({ status: 0, stderr: '' });
    writeSite({ 'api/fire.yaml': operation('After') }, site);

    const out = join(site, 'manifest');
    expect(octavoc('compile', site, '--out', out, '--strict')).toMatchObject({ status: 0 });
    const copy = (path) => readFileSync(join(out, 'public/docs', path), 'utf8');
    expect(copy('api/fire.md')).toMatch(/^# Before.*\[Guide\]\(\/docs\/guide\)/s);
    expect(copy('next/api/fire.md')).toMatch(/^# After.*\[Guide\]\(\/docs\/next\/guide\)/s);
  });

  test('gives a collection without a sidebars file its sidebar', () => {
    const site = writeSite(SITE);
    expect(octavo('version', 'v1', site, '--collection', 'api').status).toBe(0);
    expect(json(site, 'api_versions.json')).toEqual(['v1']);
    const { pages } = JSON.parse(octavoc('list', site).stdout);
    expect(pages).toContainEqual(
      expect.objectContaining({ path: '/api/fire', version: 'v1', sidebar: 'defaultSidebar' }),
    );
  });

  test.each([
    [['1.0'], { 'versions.json': '["1.0"]' }, 1, 'there is a version "1.0" already'],
    [['1.0'], { [`${FRENCH}/version-1.0/b.md`]: 'Mine.' }, 1, `${FRENCH}/version-1.0:1:1: error: this is in the way`],
    [['1.0'], { versioned_sidebars: 'A file where a folder is needed.' }, 1, 'cannot write versioned_sidebars/'],
    [['1.0', '--collection', 'apo'], {}, 1, 'one of: default, api'],
    [['../up'], {}, 2, 'cannot name a version'],
    [['current'], {}, 2, 'cannot name a version'],
  ])('refuses %j with %j, and leaves the site as it was', ([name, ...flags], more, status, message) => {
    const site = writeSite({ ...SITE, ...more });
    const before = names(site);
    expect(octavo('version', name, site, ...flags)).toMatchObject({ status, stderr: expect.stringContaining(message) });
    expect(names(site)).toEqual(before);
  });
});

describe('octavo translations', () => {
  test('adds what the JSON files lack, and keeps what they have', () => {
    const site = writeSite({
      ...SITE,
      'i18n/fr/code.json':
        '{"gone": {"message": "Parti"}, "greeting": {"message": "Salut"}, "theme.admonition.tip": {"message": "Tuyau"}}',
      'src/pages/index.tsx': `import T, { translate as t } from '@docusaurus/Translate';
export default ({ id }: { id: string }) => (
  <p title={t({ id: 'greeting', message: 'Hello' }) + t({ id })}>
    <T description="On the home page">
      Clay &amp;
      fire
    </T>
    <T id="theme.common.editThisPage">Edit</T>
  </p>
);`,
    });
    const { status, stdout, stderr } = octavo('translations', site, '--locale', 'fr');
    expect(status).toBe(0);
    expect(stderr).toContain('index.tsx: warning: 1 of its texts');
    expect(stdout.match(/kept, .*/g)).toEqual(['kept, though nothing asks for it: gone']);
    expect(json(site, 'i18n/fr/code.json')).toMatchObject({
      gone: { message: 'Parti' },
      greeting: { message: 'Salut' },
      'Clay & fire': { message: 'Clay & fire', description: 'On the home page' },
      'theme.admonition.tip': { message: 'Tuyau' },
      'theme.common.editThisPage': { message: 'Modifier cette page' },
      'theme.docs.paginator.next': { message: 'Suivant', description: expect.any(String) },
    });
    expect(json(site, `${FRENCH}/current.json`)).toMatchObject({
      'sidebar.main.category.Ant': { message: 'Fourmi' },
      'sidebar.main.category.Zebra': { message: 'Zebra' },
    });
    expect(json(site, 'i18n/fr/docusaurus-theme-classic/navbar.json')['item.label.Guide']).toEqual({
      message: 'Guide',
    });
    expect(octavo('translations', site, '--locale', 'fr').stdout).not.toMatch(/: [1-9]\d* added/);
    expect(octavoc('check', site, '--strict')).toMatchObject({ status: 0, stderr: '' });
  });

  test('writes the interface in English for a language that Octavo lacks', () => {
    const site = writeSite({ 'octavo.yaml': 'i18n: {locales: [en, nl]}', 'docs/a.md': '# A\n' });
    expect(octavo('translations', site, '--locale', 'nl')).toMatchObject({ status: 0, stderr: '' });
    const messages = (file) => Object.entries<{ message: string }>(file).map(([id, { message }]) => [id, message]);
    const english = json(repository, 'go/internal/locale/catalog/messages/en.json');
    expect(messages(json(site, 'i18n/nl/code.json')).sort()).toEqual(messages(english).sort());
    expect(octavoc('check', site, '--strict')).toMatchObject({ status: 0, stderr: '' });
  });

  test('lists the pages that are missing, outdated or orphaned', () => {
    const site = writeSite({
      ...SITE,
      [`${FRENCH}/current/gone.md`]: '',
      [`${FRENCH}-api/current/fire.md`]: '# Feu\n',
    });
    const git = (date, ...args) =>
      execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', ...args], {
        cwd: site,
        env: { ...process.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date },
      });
    const commit = (date) => [git(date, 'add', '.'), git(date, 'commit', '-qm', 'Edit')];
    git('', 'init', '-q');
    commit('2024-01-01T00:00:00Z');
    writeSite({ 'docs/b.md': '# B, anew\n' }, site);
    commit('2024-02-01T00:00:00Z');
    expect(octavo('translations', site, '--locale', 'fr', '--status')).toMatchObject({
      status: 0,
      stdout: `missing   docs/a.md
outdated  ${FRENCH}/current/b.md
orphaned  ${FRENCH}/current/gone.md
Translated: 2 of 3 pages. Outdated: 1. Orphaned: 1.
`,
    });
  });

  test('names the line of a module that does not parse', () => {
    const site = writeSite({ ...SITE, 'src/a.jsx': "import T from '@docusaurus/Translate';\n<T>a</p>;" });
    const { status, stderr } = octavo('translations', site, '--locale', 'fr');
    expect(status).toBe(1);
    expect(stderr).toMatch(/^octavo: .*src.a\.jsx:2:/s);
    expect(stderr).not.toContain('node_modules');
  });

  test('names a locale that the site lacks', () => {
    const { status, stderr } = octavo('translations', writeSite(SITE), '--locale', 'de');
    expect(status).toBe(1);
    expect(stderr).toContain('octavo.yaml:1:7: error: the site has no locale "de"');
  });
});
