import { type IncomingHttpHeaders, type RequestOptions, request } from 'node:http';

/** Sends a path exactly as it is written, which `fetch` does not. */
export function rawRequest(server: string, path: string, options: RequestOptions = {}) {
  const { hostname, port } = new URL(server);
  return new Promise<{ status?: number; headers: IncomingHttpHeaders; body: Buffer; text: string }>(
    (resolve, reject) => {
      request({ hostname, port, path, ...options }, async (response) => {
        const body = Buffer.concat(await response.toArray());
        resolve({ status: response.statusCode, headers: response.headers, body, text: body.toString() });
      })
        .on('error', reject)
        .end();
    },
  );
}
