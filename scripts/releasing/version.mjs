import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const NUMBER = String.raw`\d+\.\d+\.\d+(?:-[\da-z]+(?:\.[\da-z]+)*)?`;

export const isVersion = (text) => new RegExp(`^${NUMBER}$`).test(text) && !/(^|\.)0\d/.test(text);

/** Each file that may name the version, with the pattern that finds it there. */
export function versionedFiles(root) {
  const below = (dir, options) => readdirSync(join(root, dir), options).map((name) => `${dir}/${name}`);
  const manifests = ['go', ...below('packages')].map((dir) => `${dir}/package.json`);
  const pages = ['README.md', ...['docs/docs', 'docs/src'].flatMap((dir) => below(dir, { recursive: true }))];
  const inTarballName = new RegExp(`(?<=octavo-[a-z]+-)${NUMBER}(?=\\.tgz)`, 'g');
  return new Map([
    ['go/internal/tool/release/release.go', /(?<=const Version = ")[^"]+/],
    ...manifests.map((file) => [file, /(?<="version": ")[^"]+/]),
    ...pages.filter((file) => /\.mdx?$/.test(file)).map((file) => [file.replaceAll('\\', '/'), inTarballName]),
  ]);
}

export function setVersion(root, version) {
  for (const [name, pattern] of versionedFiles(root)) {
    const text = readFileSync(join(root, name), 'utf8');
    const changed = text.replace(pattern, version);
    if (changed !== text) writeFileSync(join(root, name), changed);
  }
}
