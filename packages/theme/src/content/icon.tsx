import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { classNames } from '../shared/class-names.ts';
import { markup } from '../shared/markup.ts';

/** An element, an emoji, or the markup that the compiler has made of a name. */
export type IconSource = ReactNode | { html: string };

export interface IconProps extends ComponentProps<'span'> {
  /** The drawing. Children serve as well. */
  icon?: IconSource;
  /** What it means, if no text beside it says so. */
  label?: string;
  /** Pixels, or any length of CSS. The default is the size of the text. */
  size?: number | string;
}

export function Icon({ icon, label, size, color, className, style, children, ...props }: IconProps): ReactElement {
  // Only the compiler can draw a name.
  const isName = typeof icon === 'string' && /[a-z]/i.test(icon);
  const content =
    typeof icon === 'object' && icon && 'html' in icon
      ? markup(icon.html)
      : { children: isName ? children : (icon ?? children) };
  return (
    <span
      className={classNames('oc-icon', className)}
      style={{ fontSize: Number(size) || size, color, ...style }}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
      {...props}
      {...content}
    />
  );
}
