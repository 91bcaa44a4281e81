import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { octavo, octavoc, writeSite } from '../support/sites.ts';

test.each([
  {
    name: 'docusaurus-plugin-openapi-docs',
    config: `presets: ['classic'], themes: ['docusaurus-theme-openapi-docs'], plugins: [['docusaurus-plugin-openapi-docs',
      { config: { kiln: { specPath: './api.yaml', outputDir: 'docs/kiln/', hideSendButton: true } } }]]`,
    setting: 'openapi: [{"spec":"api.yaml","path":"docs/kiln","tryIt":false}]',
  },
  {
    name: 'redocusaurus',
    config: `presets: ['classic', ['redocusaurus', { specs: [{ spec: __dirname + '/api.yaml', route: '/kiln/' }] }]]`,
    setting: 'openapi: [{"spec":"api.yaml","path":"docs/kiln"}]',
  },
])('$name is listed with a setting that works in its place', ({ config, setting }) => {
  const site = writeSite({
    'docusaurus.config.js': `module.exports = { title: 'Kiln', ${config} };`,
    'docs/a.md': '# A\n',
    'api.yaml': 'openapi: 3.1.0\ninfo: {title: Kiln}\npaths: {/pots: {get: {operationId: listPots}}}',
  });
  expect(octavo('import', site, '--no-build').stdout).toContain(setting);
  expect(readFileSync(join(site, 'octavo.yaml'), 'utf8')).not.toMatch(/openapi|redoc/);
  appendFileSync(join(site, 'octavo.yaml'), `${setting}\n`);
  expect(octavoc('list', site).stdout).toContain('"/docs/kiln/list-pots"');
});
