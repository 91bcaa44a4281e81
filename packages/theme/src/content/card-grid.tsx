import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { classNames } from '../shared/class-names.ts';
import { Link } from '../shared/link.tsx';
import { type CardProps, PageCard } from './cards.tsx';
import { Icon, type IconSource } from './icon.tsx';

export interface TextCardProps extends Omit<ComponentProps<'div'>, 'title'> {
  title?: ReactNode;
  /** Makes the whole card a link, though its text may have links too. */
  to?: string;
  href?: string;
  icon?: IconSource;
  /** A paragraph before its children. */
  description?: string;
}

export type CardsProps = ComponentProps<'div'>;

export function TextCard({
  title,
  to,
  href = to,
  icon,
  description,
  className,
  children,
  ...props
}: TextCardProps): ReactElement {
  return (
    <div className={classNames('oc-card', className)} {...props}>
      {(icon || title) && (
        <p className="oc-card-title">
          {icon && <Icon icon={icon} />}
          {title && <strong>{href ? <Link href={href}>{title}</Link> : title}</strong>}
        </p>
      )}
      {(description || children) && (
        <div>
          {description && <p>{description}</p>}
          {children}
        </div>
      )}
    </div>
  );
}

/** With a `label`, the card of a page, as in a `CardList`. Otherwise one with any content. */
export function Card(props: CardProps | TextCardProps): ReactElement {
  return 'label' in props ? <PageCard {...props} /> : <TextCard {...props} />;
}

/** Sets cards side by side, as far as there is room. */
export function Cards({ className, ...props }: CardsProps): ReactElement {
  return <div className={classNames('oc-card-grid', className)} {...props} />;
}
