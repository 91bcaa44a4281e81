import { directionOf } from '@octavo/manifest';
import type { ReactElement } from 'react';
import { Logo, type LogoImage } from '../navbar/logo.tsx';
import { classNames } from '../shared/class-names.ts';
import { Link } from '../shared/link.tsx';
import { markup } from '../shared/markup.ts';
import { useTranslate } from '../shared/messages.tsx';
import type { RootProps } from '../shared/props.ts';

interface FooterItem {
  label?: string;
  href?: string;
  html?: string;
  className?: string;
}

export interface FooterProps extends RootProps<'footer'> {
  /** A column without a title is set as a row. */
  columns?: readonly { title?: string; items: readonly FooterItem[] }[];
  logo?: LogoImage;
  /** HTML. */
  copyright?: string;
}

function renderItem({ label, href, html, className }: FooterItem, key: number) {
  if (html) return <li key={key} className={className} {...markup(html)} />;
  return (
    <li key={key} className={className}>
      {href ? <Link href={href}>{label}</Link> : label}
    </li>
  );
}

export function Footer({ columns = [], logo, copyright, className, ...props }: FooterProps): ReactElement {
  const t = useTranslate();
  return (
    <footer className={classNames('oc-footer', className)} {...props}>
      {columns.length > 0 && (
        <nav aria-label={t('octavo.footer.label', 'Footer')}>
          {columns.map(({ title, items }, index) => (
            <div key={index}>
              {title && <h2>{title}</h2>}
              <ul>{items.map(renderItem)}</ul>
            </div>
          ))}
        </nav>
      )}
      {logo && <Logo logo={logo} href={logo.href} />}
      {copyright && <div className="oc-copyright" dir={directionOf(copyright)} {...markup(copyright)} />}
    </footer>
  );
}
