// Installs the tools that Octavo is measured against. Each is installed once, when it is first needed.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import type { Bench } from './bench.ts';
import { type Command, run } from './processes.ts';

export const VERSIONS = {
  hugo: '0.162',
  docusaurus: '3.10.2',
  openapi: '5.3.0',
  starlight: '0.43.1',
  astro: '7.5.1',
  lighthouse: '12.2.3',
  smartypants: '3.0.2',
};
/** Astro and the OpenAPI plugin do not run on older ones. */
const NEWER_NODE = 24;

const DOCUSAURUS = {
  '@docusaurus/core': VERSIONS.docusaurus,
  '@docusaurus/faster': VERSIONS.docusaurus,
  '@docusaurus/preset-classic': VERSIONS.docusaurus,
  react: '19',
  'react-dom': '19',
};

const NPM_PEERS = {
  docusaurus: DOCUSAURUS,
  openapi: {
    ...DOCUSAURUS,
    'docusaurus-plugin-openapi-docs': VERSIONS.openapi,
    'docusaurus-theme-openapi-docs': VERSIONS.openapi,
    'docusaurus-plugin-sass': '0.2',
    sass: '1',
  },
  starlight: { '@astrojs/starlight': VERSIONS.starlight, astro: VERSIONS.astro },
  lighthouse: { lighthouse: VERSIONS.lighthouse },
  smartypants: { 'remark-smartypants': VERSIONS.smartypants },
};

const isOnPath = (program: string) => !spawnSync(program, ['--help']).error;

async function fromCondaForge({ peersDir }: Bench, program: string, specification: string) {
  const prefix = join(peersDir, program);
  const file = join(prefix, 'bin', program);
  if (existsSync(file)) return file;
  if (!isOnPath('micromamba')) throw new Error(`put ${specification} on PATH, or micromamba to install it with`);
  console.error(`installing ${specification}`);
  const args = ['create', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', specification];
  await run({ program: 'micromamba', args });
  return file;
}

export async function findHugo(bench: Bench): Promise<string> {
  return isOnPath('hugo') ? 'hugo' : fromCondaForge(bench, 'hugo', `hugo=${VERSIONS.hugo}`);
}

export interface NpmPeer {
  modulesDir: string;
  /** A call of one of the programs that it installed. */
  command: (program: string, args: string[], cwd?: string) => Command;
}

export async function npmPeer(bench: Bench, name: keyof typeof NPM_PEERS): Promise<NpmPeer> {
  const needsNewerNode =
    ['starlight', 'openapi'].includes(name) && Number.parseInt(process.versions.node, 10) < NEWER_NODE;
  const node = needsNewerNode ? await fromCondaForge(bench, 'node', `nodejs=${NEWER_NODE}`) : process.execPath;
  const env = {
    PATH: dirname(node) + delimiter + process.env.PATH,
    ASTRO_TELEMETRY_DISABLED: '1',
    NO_UPDATE_NOTIFIER: '1',
  };

  const dir = join(bench.peersDir, name);
  const manifest = JSON.stringify({ private: true, dependencies: NPM_PEERS[name] });
  const stamp = join(dir, 'installed.json');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== manifest) {
    console.error(`installing ${name}`);
    mkdirSync(dir, { recursive: true });
    writeFileSync(join(dir, 'package.json'), manifest);
    await run({ program: 'npm', args: ['install', '--no-audit', '--no-fund', '--ignore-scripts'], cwd: dir, env });
    writeFileSync(stamp, manifest);
  }
  const modulesDir = join(dir, 'node_modules');
  return {
    modulesDir,
    command: (program, args, cwd) => ({ program: join(modulesDir, '.bin', program), args, cwd, env }),
  };
}

export async function installAll(bench: Bench): Promise<void> {
  await findHugo(bench);
  for (const name of Object.keys(NPM_PEERS)) await npmPeer(bench, name as keyof typeof NPM_PEERS);
}
