import type { ComponentProps, ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { addCodeButtons } from './code-buttons.ts';
import { slideDetails } from './slide-details.ts';

export type ProseProps = Omit<ComponentProps<'div'>, 'ref'>;

/** A body is mostly finished HTML that React never sees, so its behaviour is added from outside. */
export function addProseBehaviour(root: HTMLDivElement): () => void {
  const addButtons = () => root.querySelectorAll('.oc-code').forEach(addCodeButtons);
  const observer = new MutationObserver(addButtons);
  addButtons();
  observer.observe(root, { childList: true, subtree: true });
  // On the window, so that React's handlers and the site's own come first.
  addEventListener('click', slideDetails);
  return () => observer.disconnect();
}

/** Sets the type of running text, and gives the code blocks and details in it their behaviour. */
export function Prose({ className, ...props }: ProseProps): ReactElement {
  return <div ref={addProseBehaviour} className={classNames('oc-prose', className)} {...props} />;
}
