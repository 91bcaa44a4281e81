import type { ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { type LabelledLink, Link } from '../shared/link.tsx';
import { useTranslate } from '../shared/messages.tsx';
import type { RootProps } from '../shared/props.ts';

export interface AuthorProps extends RootProps<'div'> {
  name?: string;
  title?: string;
  imageUrl?: string;
  /** The author's page on this site. It wins over `url`, and that over `email`. */
  path?: string;
  url?: string;
  email?: string;
  socials?: readonly LabelledLink[];
  /** The number of their posts. */
  count?: number;
  /** Not shown. It is here for components that wrap this one. */
  description?: string;
}

const PLATFORMS: Record<string, string> = {
  github: 'GitHub',
  linkedin: 'LinkedIn',
  stackoverflow: 'Stack Overflow',
  youtube: 'YouTube',
};

export function Author({
  name,
  title,
  imageUrl,
  path,
  url,
  email,
  socials = [],
  count,
  className,
  description: _,
  ...props
}: AuthorProps): ReactElement {
  const t = useTranslate();
  const href = path ?? url ?? (email && `mailto:${email}`);
  const image = imageUrl && <img src={imageUrl} alt="" width={40} height={40} loading="lazy" />;
  return (
    <div className={classNames('oc-author', className)} {...props}>
      {image && href && !name ? (
        <Link href={href} aria-label={t('octavo.blog.author', 'Author')}>
          {image}
        </Link>
      ) : (
        image
      )}
      <div>
        {name && <strong>{href ? <Link href={href}>{name}</Link> : name}</strong>}
        <small>
          {title && <span>{title}</span>}
          {count !== undefined && <bdi>{t('theme.blog.post.plurals', '{count} post|{count} posts', { count })}</bdi>}
          {socials.map((social) => (
            <Link key={social.href} href={social.href}>
              {PLATFORMS[social.label] ?? social.label}
            </Link>
          ))}
        </small>
      </div>
    </div>
  );
}
