import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { buildSite, octavo, startServer, writeSite } from '../support/sites.ts';
import { read } from './output.ts';
import { rawRequest } from './request.ts';

let out: string;
let url: string;
const get = (path: string, headers = {}, method = 'GET') => rawRequest(url, path, { headers, method });

beforeAll(async () => {
  const site = writeSite({
    'docs/intro.md': '# Intro',
    'docs/Über uns.md': '# About',
    'static/clip.mp4': '0123456789',
    'static/plain.html': 'plain page',
    'static/100%.txt': 'percent',
    'static/.well-known/security.txt': 'contact',
  });
  out = buildSite(site, '--base-url', 'manual');
  writeSite({ 'secret.txt': 'hidden words' }, join(out, '..'));
  symlinkSync(join(out, '../secret.txt'), join(out, 'link.txt'));
  symlinkSync(join(out, '..'), join(out, 'up'));
  const server = await startServer('serve', out, '--csp');
  url = server.url;
  return server.stop;
});

test('listens on loopback, and leads to the base URL', async () => {
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/manual\/$/);
  expect(await get('/')).toMatchObject({ status: 302, headers: { location: '/manual/' } });
  expect(await get('/manual?q=1')).toMatchObject({ status: 302, headers: { location: '/manual/?q=1' } });
  expect((await get('/docs/intro')).status).toBe(404);
});

test.each([
  ['docs/intro', 'docs/intro/index.html', 'text/html'],
  ['docs/intro/?a=b', 'docs/intro/index.html', 'text/html'],
  ['docs/intro/index.html', 'docs/intro/index.html', 'text/html'],
  ['docs/%C3%9Cber%20uns', 'docs/Über uns/index.html', 'text/html'],
  ['plain', 'plain.html', 'text/html'],
  ['100%25.txt', '100%.txt', 'text/plain'],
  ['.well-known/security.txt', '.well-known/security.txt', 'text/plain'],
  ['_octavo/site.json', '_octavo/site.json', 'application/json'],
  ['clip.mp4', 'clip.mp4', 'video/mp4'],
])('serves %s', async (path, file, type) => {
  const { status, headers, text } = await get(`/manual/${path}`);
  expect([status, text]).toEqual([200, read(out, file)]);
  expect(headers['content-type']).toContain(type);
});

test.each(['docs/none', 'docs', 'clip.mp4/x', '_octavo/routes.json', 'x'.repeat(300)])(
  '%s is a real 404',
  async (path) => {
    const response = await get(`/manual/${path}`, { range: 'bytes=0-1', 'if-none-match': '*' });
    expect(response).toMatchObject({ status: 404, text: read(out, '404.html') });
  },
);

test('compresses, caches, and answers ranges and HEAD', async () => {
  const page = '/manual/docs/intro';
  const { text, headers } = await get(page);
  expect(gunzipSync((await get(page, { 'accept-encoding': 'gzip' })).body).toString()).toBe(text);
  expect(brotliDecompressSync((await get(page, { 'accept-encoding': 'br' })).body).toString()).toBe(text);
  expect((await get(page, { 'if-none-match': headers.etag })).status).toBe(304);
  expect(headers['cache-control']).toContain('max-age=0');
  expect(headers['content-security-policy']).toBe(read(out, '_octavo/content-security-policy.txt').trim());
  expect((await get(/src="([^"]+\.js)"/.exec(text)?.[1] ?? '')).headers['cache-control']).toContain('immutable');
  expect(await get('/manual/clip.mp4', { range: 'bytes=2-4' })).toMatchObject({ status: 206, text: '234' });
  expect(await get(page, {}, 'HEAD')).toMatchObject({ status: 200, text: '' });
  expect((await get(page, {}, 'POST')).status).toBe(405);
});

test.each([
  ['../secret.txt', 400],
  ['%2e%2e/secret.txt', 400],
  ['..%2fsecret.txt', 400],
  ['..%5csecret.txt', 400],
  ['%00', 400],
  ['%', 400],
  ['link.txt', 404],
  ['up/secret.txt', 404],
])('hands out nothing for %s', async (path, refusal) => {
  const { status, text } = await get(`/manual/${path}`);
  expect(status).toBe(refusal);
  expect(text).not.toContain('hidden words');
});

test('says so if its port is taken', () => {
  expect(octavo('serve', out, '--port', new URL(url).port)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('in use'),
  });
});
