import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where install-nginx.mjs unpacks Debian's packages. */
export const NGINX_ROOT = fileURLToPath(new URL('../node_modules/.cache/nginx', import.meta.url));

/** The system's nginx, or else the unpacked one, with its table of media types. */
export function findNginx() {
  return ['/', NGINX_ROOT]
    .map((root) => ({ program: join(root, 'usr/sbin/nginx'), mimeTypes: join(root, 'etc/nginx/mime.types') }))
    .find(({ program, mimeTypes }) => existsSync(program) && existsSync(mimeTypes));
}
