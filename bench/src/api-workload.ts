import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { Bench } from './bench.ts';
import { writeFiles } from './files.ts';
import { fractions, wordsFrom } from './workload.ts';

const OPERATIONS_PER_TAG = 50;
/** How many schemas lead from the outermost to the innermost. */
const DEPTH = 5;

/**
 * Writes a site with nothing but api.json. Each five operations list, add, read, change and delete one resource, whose
 * schema has twelve fields. Two of those are schemas of the next level, which many resources share.
 */
export function makeApiWorkload(bench: Bench, fullSize: number): { dir: string; label: string } {
  const resources = Math.max(DEPTH, Math.round((fullSize * bench.scale) / 5));
  const next = fractions(resources);
  const word = wordsFrom(next);
  const sentence = (length: number) => `The ${Array.from({ length }, word).join(' ')}.`;
  const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
  const json = (schema: object) => ({ 'application/json': { schema } });
  const countAt = (level: number) => Math.ceil(resources / 2 ** level);
  const anyAt = (level: number) => ref(`Level${level}No${Math.floor(next() * countAt(level))}`);

  const kinds = [
    () => ({ type: 'string', maxLength: 200 }),
    () => ({ type: 'integer', minimum: 0, default: 10 }),
    () => ({ type: 'string', enum: [word(), `${word()}_a`, `${word()}_b`] }),
    () => ({ type: 'boolean' }),
  ];
  const field = (n: number) => ({ ...kinds[n % kinds.length]?.(), description: sentence(10) });
  const schemas: Record<string, object> = {
    Stored: {
      type: 'object',
      properties: { id: { ...field(0), readOnly: true }, revision: { ...field(1), readOnly: true } },
    },
    Problem: { type: 'object', properties: { title: field(0), status: field(1), code: field(2) } },
  };
  for (let level = 0; level < DEPTH; level++) {
    for (let n = 0; n < countAt(level); n++) {
      const own = Array.from({ length: 8 }, (_, index) => [`${word()}_${index}`, field(index)]);
      const nested = level + 1 < DEPTH && {
        owner: anyAt(level + 1),
        parts: { type: 'array', items: anyAt(level + 1) },
      };
      const properties = { ...Object.fromEntries(own), ...nested };
      schemas[`Level${level}No${n}`] = {
        allOf: [ref('Stored'), { type: 'object', required: [own[0]?.[0]], properties }],
      };
    }
  }

  const paths: Record<string, object> = {};
  for (let n = 0; n < resources; n++) {
    const resource = ref(`Level0No${n}`);
    const problem = { description: sentence(4), content: json(ref('Problem')) };
    const operation = (verb: string, answer?: object, rest?: object) => ({
      operationId: `${verb}Resource${n}`,
      summary: `${verb} ${word()} ${n}`,
      description: `${sentence(20)} See \`${word()}\` for *${word()}*.\n\n${sentence(15)}`,
      tags: [`Group ${Math.floor((5 * n) / OPERATIONS_PER_TAG)}`],
      ...rest,
      responses: { 200: { description: sentence(4), content: answer && json(answer) }, 400: problem, 404: problem },
    });
    const parameter = (name: string, place: string, kind: number) => {
      const { description, ...schema } = field(kind);
      return { name, in: place, required: place === 'path', description, schema };
    };
    const withBody = { requestBody: { required: true, content: json(resource) } };
    paths[`/resources${n}`] = {
      get: operation(
        'list',
        { type: 'array', items: resource },
        { parameters: [parameter('limit', 'query', 1), parameter('order', 'query', 2)] },
      ),
      post: operation('add', resource, withBody),
    };
    paths[`/resources${n}/{id}`] = {
      parameters: [parameter('id', 'path', 0)],
      get: operation('read', resource),
      put: operation('change', resource, withBody),
      delete: operation('delete'),
    };
  }

  const api = {
    openapi: '3.0.3',
    info: { title: 'Benchmark', version: '1' },
    servers: [{ url: 'https://api.example.org' }],
    security: [{ token: [] }],
    paths,
    components: { schemas, securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  };
  const dir = mkdtempSync(join(bench.workDir, 'content-'));
  writeFiles(dir, {
    'api.json': JSON.stringify(api, null, 2),
    'octavo.yaml': 'openapi: [{spec: api.json, path: docs/api}]\n',
  });
  return { dir, label: `${(5 * resources).toLocaleString('en')} operations` };
}
