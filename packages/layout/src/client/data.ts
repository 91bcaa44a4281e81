import { dataUrl, type SidebarFile } from '@octavo/manifest';
import type { SidebarFiles, SidebarStore } from '../state/sidebar.ts';

/** The server answered that it has no such file. */
export class MissingError extends Error {}

/** Fetches a file of the manifest. */
export async function fetchData<Data>(baseUrl: string, file: string): Promise<Data> {
  const url = dataUrl(baseUrl, file);
  const response = await fetch(url).catch((cause) => {
    throw new Error(`Could not load ${url}.`, { cause });
  });
  // Some hosts answer with their home page when they lack a file.
  if (response.status === 404 || (response.ok && response.headers.get('content-type')?.includes('html'))) {
    throw new MissingError(`There is no ${url}.`);
  }
  if (!response.ok) throw new Error(`Could not load ${url}: the server answered ${response.status}.`);
  return response.json();
}

export function createSidebarStore(baseUrl: string, prerendered: SidebarFiles): SidebarStore {
  let files = prerendered;
  const listeners = new Set<() => void>();
  const requests = new Map<string, Promise<void>>();

  async function request(file: string) {
    try {
      const loaded = await fetchData<SidebarFile>(baseUrl, file);
      files = { ...files, [file]: loaded };
      for (const listener of listeners) listener();
    } finally {
      requests.delete(file);
    }
  }

  return {
    files: () => files,
    prerendered: () => prerendered,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async load(file) {
      if (!files[file] && !requests.has(file)) requests.set(file, request(file));
      await requests.get(file);
    },
  };
}
