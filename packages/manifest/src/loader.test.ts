import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { fetchData, MissingError } from './loader.ts';

async function serve(respond) {
  const server = createServer(respond).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

test('asks caches to revalidate, at the encoded address', async () => {
  const base = await serve(({ url, headers }, response) =>
    response.end(JSON.stringify([url, headers['cache-control']])),
  );
  expect(await fetchData(base, 'pages/99% up.json')).toEqual(['/_octavo/pages/99%25%20up.json', 'max-age=0']);
});

test.each([
  [404, 'text/plain'],
  [403, 'application/xml'],
  [200, 'text/html'],
])('%i with %s means that the file is missing', async (status, type) => {
  const base = await serve((_, response) => response.writeHead(status, { 'content-type': type }).end());
  await expect(fetchData(base, 'a.json')).rejects.toBeInstanceOf(MissingError);
});

test.each([
  ['never answers', () => {}, /a\.json: the server did not answer in time\.$/, 50],
  ['stops halfway', (response) => response.write('{"a":'), /a\.json: the server did not answer in time\.$/, 50],
  ['sends half a file', (response) => response.end('{"a":'), /^Could not load .*a\.json\.$/],
  ['fails', (response) => response.writeHead(503).end(), /the server answered 503\.$/],
])('a server that %s gives an error that names the file', async (_, respond, message, timeout = undefined) => {
  const base = await serve((_, response) => respond(response));
  const error = await fetchData(base, 'a.json', { timeout }).catch((thrown) => thrown);
  expect(error.message).toMatch(message);
  expect(error).not.toBeInstanceOf(MissingError);
});
