// Fetches Debian's nginx if there is none. It is only unpacked, since installing it would start a server.
import { mkdirSync, readdirSync } from 'node:fs';
import { findNginx, NGINX_ROOT } from './find-nginx.mjs';
import { aptGet, attempt, isDebian, run } from './run.mjs';

if (!findNginx() && isDebian()) {
  mkdirSync(NGINX_ROOT, { recursive: true });
  const download = ['apt-get', 'download', '-qq', 'nginx', 'nginx-common'];
  const inFolder = { cwd: NGINX_ROOT };
  if (attempt(download, { ...inFolder, stdio: 'ignore' }).status !== 0) {
    run([...aptGet, 'update', '-qq']);
    run(download, inFolder);
  }
  for (const file of readdirSync(NGINX_ROOT)) if (file.endsWith('.deb')) run(['dpkg', '-x', file, '.'], inFolder);
}
