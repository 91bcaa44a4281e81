import { type Translate, translate } from '@octavo/manifest';
import { type ComponentProps, type ReactElement, useLayoutEffect } from 'react';
import { classNames } from '../shared/class-names.ts';
import { useTranslate } from '../shared/messages.tsx';
import { useSharedRef } from '../shared/props.ts';
import { addCodeButtons } from './code-buttons.ts';
import { slideDetails } from './slide-details.ts';

export type ProseProps = ComponentProps<'div'>;

/** Later code blocks get their buttons as the reader nears them, for a reference page may have hundreds. */
const EAGER_BLOCKS = 8;

const loadEnlarging = () => import('./enlarge.ts').catch(() => undefined);

/** A body is mostly finished HTML that React never sees, so its behaviour is added from outside. */
export function addProseBehaviour(root: HTMLDivElement, t: Translate = translate): () => void {
  const nearing = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting) continue;
        nearing.unobserve(target);
        addCodeButtons(target, t);
      }
    },
    { rootMargin: '100% 0px' },
  );
  function addBehaviour() {
    if (root.querySelector('img')) loadEnlarging().then((module) => module?.makeEnlargeable(root, t));
    root.querySelectorAll('.oc-code').forEach((figure, index) => {
      if (index < EAGER_BLOCKS) addCodeButtons(figure, t);
      else if (!figure.querySelector('.oc-code-buttons')) nearing.observe(figure);
    });
  }
  const additions = new MutationObserver(addBehaviour);
  addBehaviour();
  additions.observe(root, { childList: true, subtree: true });
  // On the window, so that React's handlers and the site's own come first.
  addEventListener('click', slideDetails);
  return () => {
    nearing.disconnect();
    additions.disconnect();
  };
}

/** Sets the type of running text, and gives the code blocks, images and details in it their behaviour. */
export function Prose({ className, ref: outerRef, ...props }: ProseProps): ReactElement {
  const t = useTranslate();
  const ref = useSharedRef(outerRef);
  useLayoutEffect(() => (ref.current ? addProseBehaviour(ref.current, t) : undefined), [ref, t]);
  return <div ref={ref} className={classNames('oc-prose', className)} {...props} />;
}
