import type { ComponentProps, ReactElement } from 'react';

interface Props extends ComponentProps<'img'> {
  /** An imported image, or what `require` gives for one. */
  img: string | { default: string };
}

export default function IdealImage({ img, alt = '', ...props }: Props): ReactElement {
  return <img src={typeof img === 'string' ? img : img.default} alt={alt} loading="lazy" {...props} />;
}
