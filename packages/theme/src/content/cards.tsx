import type { ComponentType, ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { isolate } from '../shared/isolate.tsx';
import { Link } from '../shared/link.tsx';
import { useTranslate } from '../shared/messages.tsx';
import type { RootProps } from '../shared/props.ts';

export interface CardProps extends RootProps<'a'> {
  label: string;
  href: string;
  description?: string;
  /** The number of items, if the card stands for a category. */
  count?: number;
}

export interface CardListProps extends RootProps<'ul'> {
  items?: readonly Pick<CardProps, 'label' | 'href' | 'description' | 'count'>[];
  cardComponent?: ComponentType<CardProps>;
}

export function PageCard({ label, href, description, count, className, ...props }: CardProps): ReactElement {
  const t = useTranslate();
  return (
    <Link className={classNames('oc-card', className)} href={href} {...props}>
      <strong>{isolate(label)}</strong>
      {description && <span>{isolate(description)}</span>}
      {count ? (
        <small>
          <bdi>{t('theme.docs.DocCard.categoryDescription.plurals', '{count} item|{count} items', { count })}</bdi>
        </small>
      ) : null}
    </Link>
  );
}

export function CardList({
  items = [],
  cardComponent: Item = PageCard,
  className,
  ...props
}: CardListProps): ReactElement {
  return (
    <ul className={classNames('oc-cards', className)} {...props}>
      {items.map(({ label, href, description, count }) => (
        <li key={href + label}>
          <Item {...{ label, href, description, count }} />
        </li>
      ))}
    </ul>
  );
}
