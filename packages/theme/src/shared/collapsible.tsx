import { type ComponentProps, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { slide } from './collapse.ts';

/** A box that slides open and shut. CSS hides it while it lacks `data-open`, so it can stay shown on wide screens. */
export function Collapsible({ open, ...props }: ComponentProps<'div'> & { open: boolean }): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const [settled, setSettled] = useState(open);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box || open === settled) return;
    const animation = open ? slide(box, 0, box.offsetHeight) : slide(box, box.offsetHeight, 0);
    animation.onfinish = () => setSettled(open);
    return () => animation.cancel();
  }, [open, settled]);
  return <div ref={ref} data-open={open || settled ? '' : undefined} {...props} />;
}
