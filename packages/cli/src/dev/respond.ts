import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { renderEmptyDocument } from '@octavo/layout/server';
import { DATA_DIR, pageFile } from '@octavo/manifest';
import { contentType } from 'mime-types';
import { folderOf } from '../built-site.ts';
import { filesAt, pathBelowBase, placeOf, sendText } from '../serve/request.ts';
import type { Service } from '../service/client.ts';
import type { LiveSite } from './live-site.ts';
import { ENTRY_URLS, isImported, MODULES_BASE } from './module-server.ts';

const headersOf = (name: string) => ({ 'Content-Type': contentType(extname(name)) || 'application/octet-stream' });

/** A file of the built site, which is fetched from the compiler as it is read. Absent if there is none. */
async function openFile(service: Service, path: string) {
  let chunk = await service.call('read', { path, offset: 0 });
  async function* chunks() {
    for (let offset = 0; chunk.content !== undefined; chunk = await service.call('read', { path, offset })) {
      const content = Buffer.from(chunk.content, 'base64');
      yield content;
      if (!chunk.more) return;
      offset += content.length;
    }
  }
  return chunk.content === undefined ? undefined : chunks();
}

/** Answers with what a built site would hold, except that every page is the same empty document. */
export async function respond(
  request: IncomingMessage,
  response: ServerResponse,
  live: LiveSite,
  service: Service,
): Promise<void> {
  const running = live.running();
  // With no app to hear of changes, the browser has to ask.
  if (!running) return sendText(response.setHeader('Refresh', '1'), 500, live.errors());
  const { site: first, sites, vite, reloads, formerBaseUrl = first.baseUrl } = running;
  const url = request.url ?? '/';
  const isForVite = url.startsWith(MODULES_BASE);
  const site = (!isForVite && placeOf(request, sites)) || first;
  const open = (path: string) => openFile(service, folderOf(site) + path);
  // A page that was open when the base URL changed follows it.
  const [base, formerBase] = [encodeURI(first.baseUrl), encodeURI(formerBaseUrl)];
  const follow = () =>
    void response.writeHead(302, { Location: base + url.slice(formerBase.length).replace(/^\/+/, '') }).end();
  const mayHaveMoved = !isForVite && site.locale === first.locale && url.startsWith(formerBase);
  if (mayHaveMoved && !url.startsWith(base)) return follow();

  const path = pathBelowBase(request, response, isForVite ? MODULES_BASE : site.baseUrl);
  if (path === undefined) return;
  if (isForVite && isImported(vite, path)) {
    // Vite passes on only a request that it has failed at, and has shown why.
    return vite.middlewares(request, response, () => sendText(response, 500, 'The module has errors'));
  }

  response.setHeader('Cache-Control', 'no-store');
  function sendDocument(status: number) {
    const html = renderEmptyDocument(site, { scripts: ENTRY_URLS });
    response.writeHead(status, headersOf('index.html')).end(html.replace('<head>', `<head data-reloads="${reloads}">`));
  }
  const pageAt = (route: string) => open(`${DATA_DIR}/${pageFile('/', `/${route}`)}`);

  const isData = isForVite || path.startsWith(`${DATA_DIR}/`);
  const page = isData ? undefined : ((await pageAt(path)) ?? (await pageAt(path.replace(/(index)?\.html$/, ''))));
  if (page && JSON.parse(await text(page)).kind !== 'redirect') return sendDocument(200);
  for (const name of isData ? [path] : filesAt(path)) {
    const content = await open(name);
    if (content) return pipeline(content, response.writeHead(200, headersOf(name)));
  }
  if (isData) sendText(response, 404, 'Not found');
  else if (!page && mayHaveMoved && formerBase.length > base.length) follow();
  else sendDocument(page ? 200 : 404);
}
