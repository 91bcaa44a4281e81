import { type ReactElement, useEffect, useState } from 'react';
import { classNames } from '../shared/class-names.ts';
import { Collapsible } from '../shared/collapsible.tsx';
import { markup } from '../shared/markup.ts';
import { useTranslate } from '../shared/messages.tsx';
import { type RootProps, useSharedRef } from '../shared/props.ts';
import { reveal } from '../shared/reveal.ts';
import { renderHeadings, type TocHeading } from './heading-list.tsx';
import { useActiveHeading } from './use-active-heading.ts';

export interface TableOfContentsProps extends RootProps<'nav'> {
  headings: readonly TocHeading[];
  title?: string;
}

/** A page's headings. It follows the scroll, and folds into one line on narrow screens. */
export function TableOfContents({
  headings,
  title: givenTitle,
  className,
  onBlur,
  onKeyDown,
  ref: outerRef,
  ...props
}: TableOfContentsProps): ReactElement {
  const t = useTranslate();
  const title = givenTitle ?? t('theme.TOCCollapsible.toggleButtonLabel', 'On this page');
  const ref = useSharedRef(outerRef);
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
      onBlur={(event) => {
        onBlur?.(event);
        if (!event.currentTarget.contains(event.relatedTarget)) setOpen(false);
      }}
      onKeyDown={(event) => {
        onKeyDown?.(event);
        if (event.key !== 'Escape' || event.defaultPrevented) return;
        setOpen(false);
        ref.current?.querySelector('button')?.focus();
      }}
      {...props}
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
