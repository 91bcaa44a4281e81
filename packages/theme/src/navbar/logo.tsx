import type { ReactElement } from 'react';
import { ThemedImage } from '../content/themed-image.tsx';
import { Link } from '../shared/link.tsx';

export interface LogoImage {
  src: string;
  srcDark?: string;
  alt?: string;
  href?: string;
  width?: string | number;
  height?: string | number;
}

export interface LogoProps {
  title?: string;
  logo?: LogoImage;
  href?: string;
}

/** A site's mark and name. */
export function Logo({ title, logo, href }: LogoProps): ReactElement | null {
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
  if (!href) return <span className="oc-logo">{content}</span>;
  return (
    <Link className="oc-logo" href={href} aria-label={title || logo?.alt ? undefined : 'Home page'}>
      {content}
    </Link>
  );
}
