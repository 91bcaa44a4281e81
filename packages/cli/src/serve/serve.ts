import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import compression from 'compression';
import send from 'send';
import { BUNDLE_DIR, folderOf, NOT_FOUND_FILE, POLICY_FILE } from '../built-site.ts';
import { nameWithin, realName } from '../paths.ts';
import { type Address, listen } from './listen.ts';
import { readMounts, readSite } from './mounts.ts';
import { filesAt, pathBelowBase, placeOf, sendText } from './request.ts';

export interface ServeOptions {
  dir: string;
  address: Address;
  /** Sends the Content-Security-Policy even if the site has not turned it on. */
  enforcePolicy: boolean;
}

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** The policy that a host would send. It is read for each request, since a new build may change it. */
function policyOf(dir: string, always: boolean) {
  try {
    if (always || readSite(dir)?.contentSecurityPolicy) return readFileSync(join(dir, POLICY_FILE), 'utf8').trim();
  } catch {
    // The folder has been removed, so the request gets a 404.
  }
  return undefined;
}

/** Finds the first of some files that exists, leaving out any that a symbolic link takes outside the folder. */
function findFile(dir: string, names: string[]) {
  const root = realName(dir) ?? dir;
  return names.find((name) => {
    const file = realName(join(root, name));
    return file && nameWithin(root, file) && statSync(file, { throwIfNoEntry: false })?.isFile();
  });
}

function sendFile(dir: string, path: string, request: IncomingMessage, response: ServerResponse) {
  const sendWith = (name: string, options: send.SendOptions) =>
    send(request, `/${encodeURIComponent(name)}`, { root: dir, dotfiles: 'allow', ...options }).pipe(response);
  const file = findFile(dir, filesAt(path));
  if (file) return sendWith(file, file.startsWith(`${BUNDLE_DIR}/`) ? { maxAge: '1y', immutable: true } : {});
  const notFound = findFile(dir, [NOT_FOUND_FILE]);
  if (!notFound) return sendText(response, 404, 'Not found');
  response.statusCode = 404;
  sendWith(notFound, { acceptRanges: false, etag: false, lastModified: false });
}

/** Serves a built site until the process ends. A new build shows at once. */
export async function serve({ dir, address, enforcePolicy }: ServeOptions): Promise<void> {
  const { home, all, elsewhere } = readMounts(dir);
  // Its types ask for Express, but it needs only Node's own server.
  const compress = compression() as Middleware;
  const server = createServer((request, response) => {
    const { baseUrl, folder } = placeOf(request, all) ?? home;
    const path = pathBelowBase(request, response, baseUrl);
    if (path === undefined) return;
    response.setHeader('X-Content-Type-Options', 'nosniff');
    const policy = policyOf(join(dir, home.folder), enforcePolicy);
    if (policy) response.setHeader('Content-Security-Policy', policy);
    compress(request, response, () => sendFile(join(dir, folder), path, request, response));
  });
  console.log(`Serving the site at ${await listen(server, address)}${encodeURI(home.baseUrl)}`);
  for (const site of elsewhere) {
    console.log(`The locale ${site.locale} has a domain of its own. To see it, serve ${join(dir, folderOf(site))}`);
  }
  await once(server, 'close');
}
