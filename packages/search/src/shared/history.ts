import { useState } from 'react';
import type { Hit } from '../provider.ts';
import { plainText } from './marked.tsx';

const MAX_RECENT = 7;
const MAX_RECENT_BESIDE_FAVORITES = 4;
const DEFAULT_KEY = 'octavo-search';

interface Lists {
  recent: Hit[];
  favorites: Hit[];
}

/** The results that a reader has opened or starred, newest first. */
export interface History extends Lists {
  remember(hit: Hit): void;
  favor(hit: Hit): void;
  forget(hit: Hit): void;
}

/** A hit as it is stored: without what belonged to its query. */
interface Saved {
  url: string;
  title: string;
  parents: string[];
  external?: boolean;
}

const save = ({ url, title, parents, external }: Hit): Saved => ({ url, title: plainText(title), parents, external });

function isSaved(value: Partial<Saved> | null): value is Saved {
  return (
    Array.isArray(value?.parents) &&
    [value.url, value.title, ...value.parents].every((text) => typeof text === 'string') &&
    /^(\/|https?:)/.test(value.url ?? '')
  );
}

function restore(list: unknown): Hit[] {
  return (Array.isArray(list) ? list : [])
    .filter(isSaved)
    .map((saved) => ({ ...saved, id: saved.url, group: '', title: [{ text: saved.title }] }));
}

function read(key: string): Lists {
  try {
    const { recent, favorites } = JSON.parse(localStorage.getItem(key) ?? '{}');
    return { recent: restore(recent), favorites: restore(favorites) };
  } catch {
    return { recent: [], favorites: [] };
  }
}

function write(key: string, { recent, favorites }: Lists) {
  try {
    localStorage.setItem(key, JSON.stringify({ recent: recent.map(save), favorites: favorites.map(save) }));
  } catch (error) {
    console.warn('Browser storage is unavailable, so recent searches are not kept.', error);
  }
}

const without = (hits: Hit[], { url }: Hit) => hits.filter((hit) => hit.url !== url);

const withRecent = ({ recent, favorites }: Lists, hit: Hit) => ({
  favorites,
  recent: favorites.some(({ url }) => url === hit.url) ? recent : [hit, ...without(recent, hit)].slice(0, MAX_RECENT),
});

export function rememberHit(hit: Hit, key: string = DEFAULT_KEY): void {
  write(key, withRecent(read(key), hit));
}

export function useHistory(key: string = DEFAULT_KEY): History {
  const [lists, setLists] = useState(() => read(key));

  // Each change starts from what is stored, since another tab may have changed that.
  function change(edit: (stored: Lists) => Lists) {
    write(key, edit(read(key)));
    setLists(read(key));
  }

  return {
    favorites: lists.favorites,
    recent: lists.recent.slice(0, lists.favorites.length ? MAX_RECENT_BESIDE_FAVORITES : MAX_RECENT),
    remember: (hit) => change((stored) => withRecent(stored, hit)),
    favor: (hit) =>
      change(({ recent, favorites }) => ({
        recent: without(recent, hit),
        favorites: [hit, ...without(favorites, hit)],
      })),
    forget: (hit) =>
      change(({ recent, favorites }) => ({ recent: without(recent, hit), favorites: without(favorites, hit) })),
  };
}
