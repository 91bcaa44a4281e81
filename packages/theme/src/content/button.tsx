import type { ComponentProps, ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { Link } from '../shared/link.tsx';
import { Icon, type IconSource } from './icon.tsx';

export interface ButtonProps extends ComponentProps<'a'> {
  /** Where it leads. Without this or `href`, it is a `<button>`. */
  to?: string;
  /** Stands for children. */
  label?: string;
  icon?: IconSource;
  variant?: 'primary' | 'secondary';
}

export function Button({ to, href = to, label, icon, variant = 'primary', ...rest }: ButtonProps): ReactElement {
  const props = {
    'data-variant': variant,
    ...rest,
    className: classNames('oc-button', rest.className),
    children: (
      <>
        {icon && <Icon icon={icon} />}
        {rest.children ?? label}
      </>
    ),
  };
  return href ? <Link href={href} {...props} /> : <button type="button" {...(props as ComponentProps<'button'>)} />;
}
