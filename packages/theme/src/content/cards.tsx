import type { ComponentType, ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { counted } from '../shared/count.ts';
import { Link } from '../shared/link.tsx';

export interface CardProps {
  label: string;
  href: string;
  description?: string;
  /** The number of items, if the card stands for a category. */
  count?: number;
}

export interface CardListProps {
  items?: readonly CardProps[];
  cardComponent?: ComponentType<CardProps>;
  className?: string;
}

export function Card({ label, href, description, count }: CardProps): ReactElement {
  return (
    <Link className="oc-card" href={href}>
      <strong>{label}</strong>
      {description && <span>{description}</span>}
      {count ? (
        <small>
          <bdi>{counted(count, 'item')}</bdi>
        </small>
      ) : null}
    </Link>
  );
}

export function CardList({ items = [], cardComponent: Item = Card, className }: CardListProps): ReactElement {
  return (
    <ul className={classNames('oc-cards', className)}>
      {items.map((item) => (
        <li key={item.href + item.label}>
          <Item {...item} />
        </li>
      ))}
    </ul>
  );
}
