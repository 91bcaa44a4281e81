import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { CliError, messageOf } from '../errors.ts';

export interface Address {
  host: string;
  port: number;
  /** Go on to the next port while this one is taken. */
  orNextFree: boolean;
}

/** Returns the origin at which the server can be reached. */
export async function listen(server: Server, { host, port, orNextFree }: Address): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (thrown) {
    const isTaken = (thrown as NodeJS.ErrnoException).code === 'EADDRINUSE';
    if (isTaken && orNextFree) return listen(server, { host, port: port + 1, orNextFree });
    throw new CliError(isTaken ? `port ${port} is in use. Choose another with --port.` : messageOf(thrown), 2);
  }
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  return `http://${name}:${(server.address() as AddressInfo).port}`;
}
