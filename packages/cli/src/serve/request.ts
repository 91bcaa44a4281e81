import type { IncomingMessage, ServerResponse } from 'node:http';

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}

function decodedPath(url: string) {
  try {
    const path = decodeURIComponent(url.replace(/[?#].*/s, ''));
    return path.startsWith('/') && !/[\0\\]|\/\.\.?(\/|$)/.test(path) ? path : undefined;
  } catch {
    return undefined;
  }
}

/** Of the places that a server has, the one with the longest base URL that holds a request. */
export function placeOf<Place extends { baseUrl: string }>(
  request: IncomingMessage,
  places: Place[],
): Place | undefined {
  const folder = `${decodedPath(request.url ?? '/')}/`;
  return places
    .filter(({ baseUrl }) => folder.startsWith(baseUrl))
    .sort((a, b) => b.baseUrl.length - a.baseUrl.length)[0];
}

/**
 * Returns the decoded path of a request below the base URL, which cannot lead out of a folder. A request for anything
 * else is answered here.
 */
export function pathBelowBase(request: IncomingMessage, response: ServerResponse, baseUrl: string): string | undefined {
  const url = request.url ?? '/';
  const path = decodedPath(url);
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    sendText(response.setHeader('Allow', 'GET, HEAD'), 405, 'Method not allowed');
  } else if (path === undefined) {
    sendText(response, 400, 'Bad request');
  } else if (path.startsWith(baseUrl)) {
    return path.slice(baseUrl.length);
  } else if (path === '/' || `${path}/` === baseUrl) {
    response.writeHead(302, { Location: encodeURI(baseUrl) + url.replace(/^[^?]*/, '') }).end();
  } else {
    sendText(response, 404, `Not found. The site is at ${baseUrl}`);
  }
  return undefined;
}

/** The files that a static host tries for a path, in order. */
export function filesAt(path: string): string[] {
  if (path === '') return ['index.html'];
  return path.endsWith('/')
    ? [`${path}index.html`, `${path.slice(0, -1)}.html`]
    : [path, `${path}.html`, `${path}/index.html`];
}
