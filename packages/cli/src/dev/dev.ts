import { createServer } from 'node:http';
import { isIP } from 'node:net';
import { cacheDirOf } from '../cache-dir.ts';
import { messageOf, report } from '../errors.ts';
import { type PluginState, previewPlugins } from '../plugins/for-preview.ts';
import { type Address, listen } from '../serve/listen.ts';
import { sendText } from '../serve/request.ts';
import { startService } from '../service/client.ts';
import type { RefreshParams, Update } from '../service/protocol.ts';
import { createLiveSite } from './live-site.ts';
import { respond } from './respond.ts';
import { watchFolders } from './watcher.ts';

export interface DevOptions {
  siteDir: string;
  address: Address;
  baseUrl?: string;
  /** The codes of the locales to preview. With none, all are. */
  locales: string[];
  cacheDir?: string;
  allDiagnostics: boolean;
  poll: boolean;
}

const LOOPBACK = /^(localhost|127\.[\d.]+|::1)$/;

/** Any other name may be a foreign site's, pointed at this machine so that its pages can read the preview. */
function isLocalName(host = '') {
  const name = host.replace(/:\d+$/, '').replace(/^\[|\]$/g, '');
  return isIP(name) !== 0 || /(^|\.)localhost$/.test(name);
}

/** Previews a site until the process ends. */
export async function dev({ siteDir, address, baseUrl, allDiagnostics, poll, ...options }: DevOptions): Promise<void> {
  process.env.NODE_ENV = 'development';
  const service = await startService();
  const server = createServer();
  const cacheDir = cacheDirOf(siteDir, options.cacheDir);
  const live = createLiveSite(siteDir, { server, cacheDir, poll });

  let lastReport = '';
  async function show({ outcome: compiled }: Update, state: PluginState) {
    if (!compiled) return;
    const outcome = state.errors ? { report: state.errors, errors: state.errors } : compiled;
    if (outcome.report !== lastReport) process.stderr.write(outcome.report || 'No more errors or warnings.\n');
    lastReport = outcome.report;
    await live.apply(outcome, state);
  }
  const site = { siteDir, baseUrl, locales: options.locales };
  const plugins = previewPlugins(service, { ...site, preview: true }, cacheDir);
  const first = await service.call('preview', { ...site, cacheDir, allDiagnostics, additions: await plugins.update() });
  let { folders = [] } = first;
  // Updates and requests each wait for the updates before them.
  let updated = show(first, plugins.state());
  async function refresh(params: RefreshParams) {
    const update = await service.call('refresh', { ...params, additions: await plugins.update() });
    const state = plugins.state();
    updated = updated.then(() => show(update, state)).catch((thrown) => void report(thrown));
    folders = update.folders ?? folders;
    return [...folders, ...plugins.folders()];
  }
  // A call fails only when the compiler has ended, which ends the command.
  watchFolders([...folders, ...plugins.folders()], {
    poll,
    refresh: (params) => refresh(params).catch(() => undefined),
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
