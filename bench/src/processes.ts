import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Command {
  program: string;
  args: string[];
  cwd?: string;
  env?: Record<string, string>;
}

export interface Cost {
  seconds: number;
  bytes: number;
}

const SAMPLE_MS = 100;
const KEPT_OUTPUT = 4000;

interface Resident {
  pid: number;
  parent: number;
  bytes: number;
}

const pageSize = process.platform === 'linux' ? Number(execFileSync('getconf', ['PAGESIZE'])) : 0;

/** On Linux this reads /proc, since starting ps ten times a second would take time from what is measured. */
function listProcesses(): Resident[] {
  if (process.platform !== 'linux') {
    const lines = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' }).trim().split('\n');
    return lines.map((line) => {
      const [pid = 0, parent = 0, kibibytes = 0] = line.trim().split(/\s+/).map(Number);
      return { pid, parent, bytes: kibibytes * 1024 };
    });
  }
  return readdirSync('/proc').flatMap((name) => {
    if (!/^\d+$/.test(name)) return [];
    try {
      const stat = readFileSync(`/proc/${name}/stat`, 'utf8');
      const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      return { pid: Number(name), parent: Number(fields[1]), bytes: Number(fields[21]) * pageSize };
    } catch {
      return []; // It has just ended.
    }
  });
}

function memoryOfTree(root: number, all = listProcesses()): number {
  const own = all.find(({ pid }) => pid === root)?.bytes ?? 0;
  return all.filter(({ parent }) => parent === root).reduce((sum, { pid }) => sum + memoryOfTree(pid, all), own);
}

function start({ program, args, cwd, env }: Command) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const stop = () => child.kill();
  process.on('exit', stop);
  child.on('close', () => process.off('exit', stop));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      output = (output + text).slice(-KEPT_OUTPUT);
    });
  }
  const failure = () =>
    new Error(`${[program, ...args].join(' ')} ended with ${child.exitCode ?? child.signalCode}:\n${output}`);
  return { child, failure, output: () => output };
}

/** Runs a command to its end, and returns what it took. */
export async function run(command: Command): Promise<Cost> {
  const began = performance.now();
  const { child, failure } = start(command);
  let bytes = 0;
  const sampler = setInterval(() => {
    if (child.pid) bytes = Math.max(bytes, memoryOfTree(child.pid));
  }, SAMPLE_MS);
  const [status] = await once(child, 'close').finally(() => clearInterval(sampler));
  if (status !== 0) throw failure();
  return { seconds: (performance.now() - began) / 1000, bytes };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Runs a server for as long as `use` takes, from when it prints its URL and answers there. */
export async function withServer<T>(command: (port: number) => Command, use: (url: string) => Promise<T>): Promise<T> {
  const port = await freePort();
  const { child, failure, output } = start(command(port));
  const ended = once(child, 'close');
  try {
    for (;;) {
      if (child.exitCode !== null || child.signalCode) throw failure();
      const path = new RegExp(`:${port}(/[^\\s\\u001b]*)`).exec(output())?.[1];
      const url = `http://127.0.0.1:${port}${path}`;
      if (path && (await fetch(url).catch(() => undefined))) return await use(url);
      await sleep(200);
    }
  } finally {
    child.kill();
    await ended;
  }
}
