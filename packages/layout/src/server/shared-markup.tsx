import type { ReactElement, ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import type { ShareMarkup } from '../context.ts';
import { type Rendered, splitAt } from './hoisted.ts';

const WRAPPER_TAG = '<div data-oc-shared="">';

const renderAlone = (element: ReactElement) =>
  splitAt(WRAPPER_TAG, renderToString(<div data-oc-shared="">{element}</div>));

export interface PageSharing {
  share: ShareMarkup;
  /** Puts the shared parts in the place of their placeholders. */
  fillIn: (page: Rendered) => Rendered;
}

/** A part that has been rendered, or else what renders it. */
type SharedPart = Rendered | (() => Rendered);

/**
 * Lets pages share what React has rendered once. The result starts a page. A render cannot be nested in another, so
 * each run of shared parts stands in the page as a placeholder until the page is done.
 */
export function createSharedMarkup(): () => PageSharing {
  const rendered = new WeakMap<object, Rendered>();
  // No text of a site can be taken for this.
  const mark = `~${Math.random().toString(36).slice(2)}:`;

  const renderLater = (subject: object, element: ReactElement) => () => {
    const result = renderAlone(element);
    rendered.set(subject, result);
    return result;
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
          children.push(`${mark}${runs.push(run) - 1};`);
        }
        run.push(rendered.get(subject) ?? renderLater(subject, render(part)));
      }
      return children;
    };

    function fillIn(page: Rendered) {
      const [first = '', ...pieces] = page.markup.split(mark);
      let [hoisted, markup] = ['', first];
      for (const piece of pieces) {
        const end = piece.indexOf(';');
        for (const part of runs[Number(piece.slice(0, end))] ?? []) {
          const own = typeof part === 'function' ? part() : part;
          hoisted += own.hoisted;
          markup += own.markup;
        }
        // React separates two placeholders as it does any texts.
        const rest = piece.slice(end + 1);
        if (rest !== '<!-- -->') markup += rest;
      }
      return { hoisted: hoisted + page.hoisted, markup };
    }

    return { share, fillIn };
  };
}
