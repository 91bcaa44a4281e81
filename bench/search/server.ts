import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

export interface Server {
  origin: string;
  sent(): number;
  close(): void;
}

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
};

/**
 * Serves a site, and Pagefind's files at /pagefind/, and counts the bytes of the bodies that it sends. Like a static
 * host, it compresses text. Pagefind compresses its other files itself.
 */
export async function serve(site: string, pagefind: string): Promise<Server> {
  const bodies = new Map<string, Buffer>();
  let sent = 0;
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url ?? '/', 'http://localhost').pathname);
    const name = path.startsWith('/pagefind/') ? join(pagefind, path.slice('/pagefind/'.length)) : join(site, path);
    const file = [name, join(name, 'index.html'), `${name}.html`].find(isFile);
    if (!file || path.includes('..')) return response.writeHead(404).end();
    const type = TYPES[extname(file)];
    const body = bodies.get(file) ?? (type ? gzipSync(readFileSync(file)) : readFileSync(file));
    bodies.set(file, body);
    sent += body.length;
    response.writeHead(200, {
      'cache-control': 'max-age=600',
      ...(type && { 'content-type': type, 'content-encoding': 'gzip' }),
    });
    response.end(body);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    sent: () => sent,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

function isFile(name: string) {
  try {
    return statSync(name).isFile();
  } catch {
    return false;
  }
}
