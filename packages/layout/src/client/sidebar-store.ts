import { fetchData, type SidebarFile } from '@octavo/manifest';
import type { SidebarFiles, SidebarStore } from '../view.ts';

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
