// This stems as go/internal/emit/search/language.go does. Both are tested on one file of cases.
import { lazy } from '../lazy.ts';
import { fold } from './tokens.ts';

/** Takes a token with its accents, and returns a stem without them. */
export type Stemmer = (token: string) => string;

const MAX_STEMMED_LENGTH = 30;

const MODULES: Record<string, () => Promise<{ stemmer: Stemmer } | { stem: Stemmer }>> = {
  arabic: () => import('@orama/stemmers/arabic'),
  danish: () => import('@orama/stemmers/danish'),
  dutch: () => import('@orama/stemmers/dutch'),
  english: () => import('porter2'),
  finnish: () => import('@orama/stemmers/finnish'),
  french: () => import('@orama/stemmers/french'),
  german: () => import('@orama/stemmers/german'),
  hungarian: () => import('@orama/stemmers/hungarian'),
  irish: () => import('@orama/stemmers/irish'),
  italian: () => import('@orama/stemmers/italian'),
  norwegian: () => import('@orama/stemmers/norwegian'),
  portuguese: () => import('@orama/stemmers/portuguese'),
  romanian: () => import('@orama/stemmers/romanian'),
  russian: () => import('@orama/stemmers/russian'),
  spanish: () => import('@orama/stemmers/spanish'),
  swedish: () => import('@orama/stemmers/swedish'),
  tamil: () => import('@orama/stemmers/tamil'),
  turkish: () => import('@orama/stemmers/turkish'),
};

const loaders = new Map(Object.entries(MODULES).map(([name, load]) => [name, lazy(load)]));

/** Loads one language's Snowball stemmer. `letters` holds those that it is given beside a to z. */
export async function loadStemmer(name: string, letters: string): Promise<Stemmer> {
  const module = await loaders.get(name)?.();
  if (!module) throw new Error(`The search index needs an unknown stemmer, "${name}".`);
  const stem = 'stem' in module ? module.stem : module.stemmer;
  const foreign = new RegExp(`[^a-z${letters}]`, 'gu');
  return (token) => {
    const [word, plain] = [token.replace(foreign, fold), fold(token)];
    if (word.search(foreign) >= 0 || plain.length > MAX_STEMMED_LENGTH) return plain;
    return fold(stem(word)) || plain;
  };
}
