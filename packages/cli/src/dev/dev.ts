import { createServer } from 'node:http';
import { isIP } from 'node:net';
import { cacheDirOf } from '../cache-dir.ts';
import { messageOf, report } from '../errors.ts';
import { type Address, listen } from '../serve/listen.ts';
import { sendText } from '../serve/request.ts';
import { startService } from '../service/client.ts';
import type { Outcome } from '../service/protocol.ts';
import { createLiveSite } from './live-site.ts';
import { respond } from './respond.ts';

export interface DevOptions {
  siteDir: string;
  address: Address;
  baseUrl?: string;
  cacheDir?: string;
}

const LOOPBACK = /^(localhost|127\.[\d.]+|::1)$/;

/** Any other name may be a foreign site's, pointed at this machine so that its pages can read the preview. */
function isLocalName(host = '') {
  const name = host.replace(/:\d+$/, '').replace(/^\[|\]$/g, '');
  return isIP(name) !== 0 || /(^|\.)localhost$/.test(name);
}

/** Previews a site until the process ends. */
export async function dev({ siteDir, address, baseUrl, cacheDir }: DevOptions): Promise<void> {
  process.env.NODE_ENV = 'development';
  const service = await startService();
  const server = createServer();
  const live = createLiveSite(siteDir, server, cacheDirOf(siteDir, cacheDir));

  let lastReport = '';
  function update(outcome: Outcome) {
    if (outcome.report !== lastReport) process.stderr.write(outcome.report || 'No more errors or warnings.\n');
    lastReport = outcome.report;
    return live.apply(outcome);
  }
  // Updates and requests each wait for the updates before them.
  let updated: Promise<unknown> = service.call('watch', { siteDir, baseUrl }).then(update);
  service.on('changed', (outcome) => {
    updated = updated.then(() => update(outcome)).catch(report);
  });
  server.on('request', (request, response) => {
    if (LOOPBACK.test(address.host) && !isLocalName(request.headers.host)) {
      return sendText(response, 403, 'To reach the preview by this name, start it with --host.');
    }
    updated
      .then(() => respond(request, response, live, service))
      .catch((thrown) => (response.headersSent ? response.destroy() : sendText(response, 500, messageOf(thrown))));
  });

  const [origin] = await Promise.all([listen(server, address), updated]);
  console.log(`Previewing the site at ${origin}${encodeURI(live.running()?.site.baseUrl ?? baseUrl ?? '/')}`);
  await service.ended;
}
