// Each host serves a built folder as far as its own code can be run here.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { generateHandler } from '@cloudflare/pages-shared/asset-server/handler';
import { createMetadataObject } from '@cloudflare/pages-shared/metadata-generator/createMetadataObject';
import { parseHeaders } from '@cloudflare/pages-shared/metadata-generator/parseHeaders';
import { parseRedirects } from '@cloudflare/pages-shared/metadata-generator/parseRedirects';
import { vi } from 'vitest';
import { findNginx } from '../../scripts/find-nginx.mjs';
import { repository, scratch, startServer } from '../support/sites.ts';

export interface Host {
  /** Asks for a path, and follows no redirect. */
  get: (path: string) => Promise<Response>;
  stop?: () => void;
}

const overHttp = (origin: string) => (path: string) => fetch(new URL(path, origin), { redirect: 'manual' });
const readIfAny = (file: string) => (existsSync(file) ? readFileSync(file, 'utf8') : '');

export async function octavoServe(out: string): Promise<Host> {
  const { url, stop } = await startServer('serve', out);
  return { get: overHttp(url), stop };
}

/** The request handler of Cloudflare Pages, with the rules that its parsers take. */
export async function cloudflare(out: string): Promise<Host> {
  const metadata = createMetadataObject({
    redirects: parseRedirects(readIfAny(join(out, '_redirects'))),
    headers: parseHeaders(readIfAny(join(out, '_headers'))),
  });
  const isFile = (path: string) => existsSync(join(out, path)) && statSync(join(out, path)).isFile();
  return {
    get: (path) =>
      generateHandler({
        request: new Request(new URL(path, 'https://example.org')),
        metadata,
        logError(error) {
          throw error;
        },
        findAssetEntryForPath: async (file) => (isFile(file) ? file : null),
        getAssetKey: (file) => encodeURI(file),
        negotiateContent: () => ({ encoding: null }),
        fetchAsset: async (key) => ({ body: readFileSync(join(out, decodeURI(key))), contentType: 'text/html' }),
      }),
  };
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** nginx with the manual's server block, changed only in where it listens and what it serves. */
export async function nginx(root: string, adapt = (recipe: string) => recipe): Promise<Host> {
  const { program, mimeTypes } = findNginx();
  const [, recipe] = /```nginx\n(.*?)```/s.exec(readFileSync(join(repository, 'docs/docs/deploying.md'), 'utf8'));
  const address = `127.0.0.1:${await freePort()}`;
  const server = adapt(recipe).replace('listen 80;', `listen ${address};`).replace('/var/www/site', `"${root}"`);
  if (!server.includes(address)) throw new Error('The recipe no longer says "listen 80;".');
  const prefix = scratch();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  writeFileSync(
    join(prefix, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { include "${mimeTypes}"; access_log off; ${temporary.join(' ')} ${server} }`,
  );
  const child = spawn(program, ['-p', prefix, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'pipe' });
  let printed = '';
  child.stderr.on('data', (text) => {
    printed += text;
  });
  const get = overHttp(`http://${address}`);
  await vi
    .waitFor(() => get('/'), { timeout: 10_000 })
    .catch(() => {
      child.kill();
      throw new Error(`nginx did not start:\n${printed}`);
    });
  return { get, stop: () => child.kill() };
}

/** Follows the host's redirects and the pages' own, as a browser does, and returns the page that it ends on. */
export async function visit(host: Host, path: string) {
  const seen = [path];
  for (;;) {
    const response = await host.get(seen.at(-1));
    const html = await response.text();
    const next = response.headers.get('location') ?? /http-equiv="refresh" content="0; url=([^"]*)"/.exec(html)?.[1];
    if (!next) return { status: response.status, heading: /<h1[^>]*>(.*?)<\/h1>/.exec(html)?.[1] };
    if (seen.includes(next)) throw new Error(`A loop: ${[...seen, next].join(' -> ')}`);
    seen.push(next);
  }
}
