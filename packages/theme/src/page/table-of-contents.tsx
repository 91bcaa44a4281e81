import { type ReactElement, useEffect, useRef, useState } from 'react';
import { classNames } from '../shared/class-names.ts';
import { Collapsible } from '../shared/collapsible.tsx';
import { markup } from '../shared/markup.ts';
import { reveal } from '../shared/reveal.ts';
import { renderHeadings, type TocHeading } from './heading-list.tsx';
import { useActiveHeading } from './use-active-heading.ts';

export interface TableOfContentsProps {
  headings: readonly TocHeading[];
  title?: string;
  className?: string;
}

/** A page's headings. It follows the scroll, and folds into one line on narrow screens. */
export function TableOfContents({ headings, title = 'On this page', className }: TableOfContentsProps): ReactElement {
  const ref = useRef<HTMLElement>(null);
  const [open, setOpen] = useState(false);
  const activeId = useActiveHeading(headings);
  const active = headings.find(({ id }) => id === activeId);

  useEffect(() => {
    if (activeId && ref.current) reveal(ref.current, '[aria-current]');
  }, [activeId]);

  return (
    <nav
      ref={ref}
      className={classNames('oc-toc', className)}
      aria-label={title}
      onBlur={(event) => event.currentTarget.contains(event.relatedTarget) || setOpen(false)}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        setOpen(false);
        ref.current?.querySelector('button')?.focus();
      }}
    >
      <p>{title}</p>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {title}
        {active && <span aria-hidden {...markup(active.value)} />}
      </button>
      <Collapsible open={open} onClick={() => setOpen(false)}>
        {renderHeadings(headings, activeId)}
      </Collapsible>
    </nav>
  );
}
