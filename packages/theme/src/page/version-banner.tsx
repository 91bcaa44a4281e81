import type { ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { type LabelledLink, Link } from '../shared/link.tsx';
import { useTranslate, withElements } from '../shared/messages.tsx';
import type { RootProps } from '../shared/props.ts';

export interface VersionBannerProps extends RootProps<'div'> {
  kind: 'unreleased' | 'unmaintained';
  /** The label of the version being read. */
  version: string;
  /** The latest version's label, and this page's counterpart in it. */
  latest: LabelledLink;
  onLatestClick?: () => void;
  /** For a translation that names the site. */
  siteTitle?: string;
}

export function VersionBanner({
  kind,
  version,
  latest,
  onLatestClick,
  siteTitle = '',
  className,
  ...props
}: VersionBannerProps): ReactElement {
  const t = useTranslate();
  const state =
    kind === 'unreleased'
      ? t('theme.docs.versions.unreleasedVersionLabel', 'This is unreleased documentation for version {versionLabel}.')
      : t(
          'theme.docs.versions.unmaintainedVersionLabel',
          'This is documentation for version {versionLabel}, which is no longer maintained.',
        );
  const latestVersionLink = (
    <Link href={latest.href} onClick={onLatestClick}>
      {t('theme.docs.versions.latestVersionLinkLabel', 'latest version')}
    </Link>
  );
  return (
    <div className={classNames('oc-admonition oc-banner', className)} data-type="warning" role="note" {...props}>
      <p dir="auto">
        {withElements(state, { siteTitle, versionLabel: <b>{version}</b> })}{' '}
        {withElements(
          t('theme.docs.versions.latestVersionSuggestionLabel', 'See the {latestVersionLink} ({versionLabel}).'),
          { latestVersionLink, versionLabel: latest.label },
        )}
      </p>
    </div>
  );
}
