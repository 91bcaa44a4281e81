// Writes the JSON Schemas and src/generated.ts, the command's service/protocol.ts and two pages of the manual,
// from the Go types and the English messages.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';

const { manifest, config, protocol, keysPage, codesPage } = JSON.parse(
  execFileSync('go', ['run', '-trimpath', './internal/tool/schemagen'], {
    cwd: new URL('../../../go', import.meta.url),
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  }),
);

function typesOf(schema, name, source, imports = '') {
  // The generator makes a numbered copy of a type for each reference that has its own description.
  const bareReferences = JSON.parse(JSON.stringify(schema), (_, value) => (value?.$ref ? { $ref: value.$ref } : value));
  return compile(bareReferences, name, {
    bannerComment: `// Generated from ${source} by \`turbo run generate\`. Do not edit.${imports}`,
    style: { singleQuote: true, printWidth: 120 },
  });
}

function englishType() {
  const file = new URL('../../../go/internal/locale/catalog/messages/en.json', import.meta.url);
  const members = Object.entries(JSON.parse(readFileSync(file, 'utf8'))).map(
    ([id, { message }]) => `  '${id}': ${JSON.stringify(message)};\n`,
  );
  return `/** Each message of the interface, by id. */\nexport interface EnglishMessages {\n${members.join('')}}\n`;
}

const write = (file, text) => writeFileSync(new URL(`../${file}`, import.meta.url), text);
write('schema.json', `${JSON.stringify(manifest, null, 2)}\n`);
write('octavo.schema.json', `${JSON.stringify(config, null, 2)}\n`);
write('../../docs/docs/octavo-yaml.md', keysPage);
write('../../docs/docs/diagnostic-codes.md', codesPage);
write('src/generated.ts', (await typesOf(manifest, 'ManifestFiles', 'go/manifest')) + englishType());
write(
  '../cli/src/service/protocol.ts',
  await typesOf(
    protocol,
    'Protocol',
    'go/internal/service/protocol',
    "\nimport type * as manifest from '@octavo/manifest';",
  ),
);
