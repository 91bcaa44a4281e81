// Writes schema.json and src/generated.ts from the Go types in go/manifest.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';

const json = execFileSync('go', ['run', '-trimpath', './internal/schemagen'], {
  cwd: new URL('../../../go', import.meta.url),
  encoding: 'utf8',
  stdio: ['ignore', 'pipe', 'inherit'],
});

// The generator makes a numbered copy of a type for each reference that has its own description.
const schema = JSON.parse(json, (_, value) => (value?.$ref ? { $ref: value.$ref } : value));
const types = await compile(schema, 'ManifestFiles', {
  bannerComment: '// Generated from go/manifest by `turbo run generate`. Do not edit.',
  style: { singleQuote: true, printWidth: 120 },
});

writeFileSync(new URL('../schema.json', import.meta.url), json);
writeFileSync(new URL('../src/generated.ts', import.meta.url), types);
