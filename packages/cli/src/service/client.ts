import { spawn } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { createInterface } from 'node:readline';
import { CliError, type ExitStatus } from '../errors.ts';
import { VERSION } from '../installation.ts';
import type { RewritePool } from '../plugins/markdown/pool.ts';
import { findCompiler } from './binary.ts';
import type { Events, Methods } from './protocol.ts';

interface Message {
  /** The event, or the number of the call that this answers. */
  to: keyof Events | number;
  data?: unknown;
  error?: { message: string; status: ExitStatus };
}

/** A running compiler. */
export interface Service {
  call<Name extends keyof Methods>(name: Name, params: Methods[Name]['params']): Promise<Methods[Name]['result']>;
  on<Name extends keyof Events>(name: Name, listener: (data: Events[Name]) => void): void;
  /** Rejects when the compiler ends. */
  ended: Promise<never>;
  /** Lets the compiler clean up and end. It also does that by itself when this process dies. */
  stop(): Promise<void>;
}

function parseMessage(line: string): Message | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Starts the compiler, and refuses one of another version. */
export async function startService(): Promise<Service> {
  const binary = findCompiler();
  const child = spawn(binary, ['service'], { stdio: ['pipe', 'pipe', 'inherit'], windowsHide: true });
  const ended = new Promise<never>((_, reject) => {
    child.on('error', (error) => reject(new CliError(`could not run ${binary}: ${error.message}`)));
    child.on('close', (status, signal) => reject(new CliError(`the compiler ended with ${signal ?? status}`)));
  });
  const gone = ended.catch(() => undefined);
  child.stdin.on('error', () => {}); // `ended` tells why.

  const messages = new EventEmitter();
  const lines = createInterface(child.stdout).on('line', (line) => {
    const message = parseMessage(line);
    if (message) messages.emit(String(message.to), message);
  });
  const greeting = await Promise.race([new Promise<string>((resolve) => lines.once('line', resolve)), gone]);
  const version = (parseMessage(greeting ?? '')?.data as Events['hello'] | undefined)?.version;
  if (version !== VERSION) {
    if (child.pid === undefined) await ended;
    child.kill();
    throw new CliError(
      `this is version ${VERSION}, but the compiler at ${binary} is ${version ? `version ${version}` : 'of another version'}. ` +
        `They must be the same: ${process.env.OCTAVOC_PATH ? 'change or unset OCTAVOC_PATH' : 'install @octavo/cli again'}.`,
    );
  }

  const waiting = new Set<(reason: unknown) => void>();
  ended.catch((reason) => {
    for (const reject of waiting) reject(reason);
  });
  let calls = 0;
  const service: Service = {
    call(method, params) {
      if (child.stdout.closed) return ended;
      const id = ++calls;
      child.stdin.write(`${JSON.stringify({ id, method, params })}\n`);
      return new Promise((resolve, reject) => {
        waiting.add(reject);
        messages.once(String(id), ({ data, error }) => {
          waiting.delete(reject);
          if (error) reject(new CliError(error.message, error.status));
          else resolve(data);
        });
      });
    },
    on: (name, listener) => messages.on(name, ({ data }) => listener(data)),
    ended,
    stop() {
      child.stdin.end();
      return gone;
    },
  };
  // Only a site with remark or rehype plugins loads the code that runs them.
  let pool: Promise<RewritePool> | undefined;
  service.on('rewrite', async ({ ticket, job }) => {
    pool ??= import('../plugins/markdown/pool.ts').then(({ startPool }) => startPool(gone));
    const rewrite = await (await pool).run(job);
    await service.call('rewritten', { ticket, rewrite }).catch(() => child.kill());
  });
  service.on('media', async ({ ticket, job }) => {
    const { runMediaJob } = await import('../media/jobs.ts');
    await service.call('made', { ticket, result: await runMediaJob(job) }).catch(() => child.kill());
  });
  return service;
}
