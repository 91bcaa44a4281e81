import type { ReactElement } from 'react';
import { renderToString } from 'react-dom/server';
import type { ShareMarkup } from '../context.ts';

const WRAPPER_TAG = '<div data-oc-shared="">';

/** React writes what belongs in the head before the wrapper. */
function renderAlone(element: ReactElement) {
  const html = renderToString(<div data-oc-shared="">{element}</div>);
  return html.slice(html.indexOf(WRAPPER_TAG) + WRAPPER_TAG.length, -'</div>'.length);
}

export interface PageSharing {
  share: ShareMarkup;
  /** Puts the markup in the place of each placeholder. */
  fillIn: (html: string) => string;
}

/**
 * Lets pages share what React has rendered once. The result starts a page. A render cannot be nested in another, so
 * a part stands in the page as a placeholder until the page is done.
 */
export function createSharedMarkup(): () => PageSharing {
  const rendered = new WeakMap<object, string>();
  // No text of a site can be taken for this.
  const mark = `oc${Math.random().toString(36).slice(2)}:`;
  const placeholders = new RegExp(`${mark}(\\d+);(?:<!-- -->(?=${mark}))?`, 'g');

  return () => {
    const parts: Parameters<ShareMarkup>[] = [];
    function markupOf(_: string, index: string) {
      const [subject, render] = parts[Number(index)] as Parameters<ShareMarkup>;
      const known = rendered.get(subject);
      if (known !== undefined) return known;
      const html = renderAlone(render());
      rendered.set(subject, html);
      return html;
    }
    return {
      share: (...part) => `${mark}${parts.push(part) - 1};`,
      fillIn: (html) => (parts.length > 0 ? html.replace(placeholders, markupOf) : html),
    };
  };
}
