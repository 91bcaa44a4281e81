import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { DATA_DIR, parseSite } from '@octavo/manifest';
import compression from 'compression';
import send from 'send';
import { BUNDLE_DIR, POLICY_FILE } from '../built-site.ts';
import { CliError, messageOf } from '../errors.ts';
import { nameWithin, realName } from '../paths.ts';
import { type Address, listen } from './listen.ts';
import { filesAt, pathBelowBase, sendText } from './request.ts';

export interface ServeOptions {
  dir: string;
  address: Address;
  /** Sends the Content-Security-Policy even if the site has not turned it on. */
  enforcePolicy: boolean;
}

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

function readSite(dir: string) {
  const siteFile = join(dir, DATA_DIR, 'site.json');
  if (!existsSync(siteFile)) {
    const hint = existsSync(join(dir, 'build', DATA_DIR)) ? `Try ${join(dir, 'build')}.` : 'Run "octavo build" first.';
    throw new CliError(`${dir} is not a built site. ${hint}`, 2);
  }
  try {
    return parseSite(readFileSync(siteFile, 'utf8'));
  } catch (thrown) {
    throw new CliError(`cannot read ${siteFile}: ${messageOf(thrown)}`);
  }
}

/** The policy that a host would send. It is read for each request, since a new build may change it. */
function policyOf(dir: string, always: boolean) {
  try {
    if (always || readSite(dir).contentSecurityPolicy) return readFileSync(join(dir, POLICY_FILE), 'utf8').trim();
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
  const notFound = findFile(dir, ['404.html']);
  if (!notFound) return sendText(response, 404, 'Not found');
  response.statusCode = 404;
  sendWith(notFound, { acceptRanges: false, etag: false, lastModified: false });
}

/** Serves a built site until the process ends. A new build shows at once. */
export async function serve({ dir, address, enforcePolicy }: ServeOptions): Promise<void> {
  const { baseUrl } = readSite(dir);
  // Its types ask for Express, but it needs only Node's own server.
  const compress = compression() as Middleware;
  const server = createServer((request, response) => {
    const path = pathBelowBase(request, response, baseUrl);
    if (path === undefined) return;
    response.setHeader('X-Content-Type-Options', 'nosniff');
    const policy = policyOf(dir, enforcePolicy);
    if (policy) response.setHeader('Content-Security-Policy', policy);
    compress(request, response, () => sendFile(dir, path, request, response));
  });
  console.log(`Serving the site at ${await listen(server, address)}${encodeURI(baseUrl)}`);
  await once(server, 'close');
}
