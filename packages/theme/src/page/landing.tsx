import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Button, type ButtonProps } from '../content/button.tsx';
import { Cards, TextCard, type TextCardProps } from '../content/card-grid.tsx';
import { classNames } from '../shared/class-names.ts';
import type { RootProps } from '../shared/props.ts';

export interface HeroProps extends Omit<ComponentProps<'header'>, 'title'> {
  title: ReactNode;
  tagline?: ReactNode;
  image?: { src: string; srcDark?: string; alt?: string; width?: number; height?: number };
  /** Without a `variant`, the first is primary and the others are secondary. */
  actions?: readonly (Pick<ButtonProps, 'label' | 'to' | 'href' | 'icon'> & { variant?: string })[];
}

export interface FeaturesProps extends RootProps<'div'> {
  items: readonly (Pick<TextCardProps, 'description' | 'icon' | 'to' | 'href'> & { title: string })[];
}

function HeroImage({ src, srcDark, alt = '', width, height }: NonNullable<HeroProps['image']>) {
  if (!srcDark) return <img src={src} alt={alt} width={width} height={height} />;
  // Lazy, so that the hidden one is not fetched.
  return Object.entries({ light: src, dark: srcDark }).map(([mode, address]) => (
    <img key={mode} src={address} alt={alt} width={width} height={height} loading="lazy" data-oc-mode={mode} />
  ));
}

/** The opening of a landing page. Its children follow the buttons. */
export function Hero({ title, tagline, image, actions, className, children, ...props }: HeroProps): ReactElement {
  return (
    <header className={classNames('oc-hero', className)} {...props}>
      <div>
        <h1>{title}</h1>
        {tagline && <p className="oc-hero-tagline">{tagline}</p>}
        {actions?.length ? (
          <p className="oc-hero-actions">
            {actions.map(({ variant, ...action }, index) => (
              <Button
                key={`${action.label} ${action.href ?? action.to}`}
                variant={(variant ? variant === 'primary' : index === 0) ? 'primary' : 'secondary'}
                {...action}
              />
            ))}
          </p>
        ) : null}
        {children}
      </div>
      {image && <HeroImage {...image} />}
    </header>
  );
}

/** The cards of a landing page, in rows that are as even as their number allows. */
export function Features({ items, className, ...props }: FeaturesProps): ReactElement {
  const columns = [3, 4, 2].find((count) => items.length % count === 0) ?? Math.min(3, items.length);
  return (
    <Cards className={classNames('oc-features', className)} data-columns={columns} {...props}>
      {items.map((item) => (
        <TextCard key={item.title + item.description} {...item} />
      ))}
    </Cards>
  );
}
