import type { ReactElement, ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import type { ShareMarkup } from '../context.ts';
import { type Rendered, splitAt } from './hoisted.ts';

const WRAPPER_TAG = '<div data-oc-shared="">';

/** No text of a site can be taken for this. */
const MARK = `~${Math.random().toString(36).slice(2)}:`;

/** Gives the markup after a placeholder, without the comment by which React separates two of them, as it does any texts. */
const withoutSeparator = (markup: string) => (markup === '<!-- -->' ? '' : markup);

/** Adds a part to a list, and gives the text that stands for it. */
export const placeholderOf = <Part,>(parts: Part[], part: Part): string => `${MARK}${parts.push(part) - 1};`;

/** Gives the markup before the first placeholder, and the part that each stands for with the markup after it. */
export function splitAtPlaceholders<Part>(parts: Part[], html: string): { first: string; rest: [Part, string][] } {
  const [first = '', ...pieces] = html.split(MARK);
  const rest: [Part, string][] = [];
  for (const piece of pieces) {
    const end = piece.indexOf(';');
    rest.push([parts[Number(piece.slice(0, end))] as Part, withoutSeparator(piece.slice(end + 1))]);
  }
  return { first, rest };
}

export const renderAlone = (element: ReactElement): Rendered =>
  splitAt(WRAPPER_TAG, renderToString(<div data-oc-shared="">{element}</div>));

export interface PageSharing {
  share: ShareMarkup;
  /** Gives a child that stands for markup. */
  standIn: (markup: string) => string;
  /** Gives the markup in pieces, with what is shared in the place of what stood for it. */
  fillIn: (html: string) => string[];
}

/** The markup of a part, or else what renders it. */
type SharedPart = string | (() => string);

/**
 * Lets pages share what React has rendered once. The result starts a page. A render cannot be nested in another, so
 * each run of shared parts stands in the page as a placeholder until the page is done.
 */
export function createSharedMarkup(): () => PageSharing {
  const rendered = new WeakMap<object, string>();

  const renderLater = (subject: object, element: ReactElement) => () => {
    const { markup } = renderAlone(element);
    rendered.set(subject, markup);
    return markup;
  };

  return () => {
    const runs: SharedPart[][] = [];

    const share: ShareMarkup = (parts, subjectOf, render) => {
      const children: ReactNode[] = [];
      let run: SharedPart[] | undefined;
      for (const part of parts) {
        const subject = subjectOf(part);
        if (!subject) {
          children.push(render(part));
          run = undefined;
          continue;
        }
        if (!run) {
          run = [];
          children.push(placeholderOf(runs, run));
        }
        run.push(rendered.get(subject) ?? renderLater(subject, render(part)));
      }
      return children;
    };

    function fillIn(html: string) {
      const { first, rest } = splitAtPlaceholders(runs, html);
      const filled = [first];
      for (const [parts, after] of rest) {
        let run = '';
        for (const part of parts) run += typeof part === 'string' ? part : part();
        filled.push(run, after);
      }
      return filled;
    }

    return { share, standIn: (markup) => placeholderOf(runs, [markup]), fillIn };
  };
}
