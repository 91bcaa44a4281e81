// Writes the JSON Schemas and src/generated.ts from the Go types in go/manifest and go/internal/config.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';

const { manifest, config } = JSON.parse(
  execFileSync('go', ['run', '-trimpath', './internal/tool/schemagen'], {
    cwd: new URL('../../../go', import.meta.url),
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  }),
);

// The generator makes a numbered copy of a type for each reference that has its own description.
const bareReferences = JSON.parse(JSON.stringify(manifest), (_, value) => (value?.$ref ? { $ref: value.$ref } : value));
const types = await compile(bareReferences, 'ManifestFiles', {
  bannerComment: '// Generated from go/manifest by `turbo run generate`. Do not edit.',
  style: { singleQuote: true, printWidth: 120 },
});

const write = (file, text) => writeFileSync(new URL(`../${file}`, import.meta.url), text);
write('schema.json', `${JSON.stringify(manifest, null, 2)}\n`);
write('octavo.schema.json', `${JSON.stringify(config, null, 2)}\n`);
write('src/generated.ts', types);
