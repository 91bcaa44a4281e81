import type { ReactElement } from 'react';
import { ThemedImage } from '../content/themed-image.tsx';
import { classNames } from '../shared/class-names.ts';
import { Link } from '../shared/link.tsx';
import { useTranslate } from '../shared/messages.tsx';
import type { RootProps } from '../shared/props.ts';

export interface LogoImage {
  src: string;
  srcDark?: string;
  alt?: string;
  href?: string;
  width?: string | number;
  height?: string | number;
}

export interface LogoProps extends RootProps<'a'> {
  title?: string;
  logo?: LogoImage;
  href?: string;
}

/** A site's mark and name. */
export function Logo({ title, logo, href, className, ...props }: LogoProps): ReactElement | null {
  const t = useTranslate();
  if (!title && !logo) return null;
  const content = (
    <>
      {logo && (
        <ThemedImage
          sources={{ light: logo.src, dark: logo.srcDark }}
          alt={logo.alt === title ? '' : logo.alt}
          width={logo.width}
          height={logo.height}
        />
      )}
      {title && <span>{title}</span>}
    </>
  );
  if (!href)
    return (
      <span className={classNames('oc-logo', className)} {...props}>
        {content}
      </span>
    );
  return (
    <Link
      className={classNames('oc-logo', className)}
      href={href}
      aria-label={title || logo?.alt ? undefined : t('theme.docs.breadcrumbs.home', 'Home page')}
      {...props}
    >
      {content}
    </Link>
  );
}
