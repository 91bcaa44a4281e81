import type { ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { type LabelledLink, Link } from '../shared/link.tsx';
import type { RootProps } from '../shared/props.ts';

export interface VersionBannerProps extends RootProps<'div'> {
  kind: 'unreleased' | 'unmaintained';
  /** The label of the version being read. */
  version: string;
  /** The latest version's label, and this page's counterpart in it. */
  latest: LabelledLink;
  onLatestClick?: () => void;
}

export function VersionBanner({
  kind,
  version,
  latest,
  onLatestClick,
  className,
  ...props
}: VersionBannerProps): ReactElement {
  return (
    <div className={classNames('oc-admonition oc-banner', className)} data-type="warning" role="note" {...props}>
      <p dir="ltr">
        {`This is ${kind === 'unreleased' ? 'unreleased ' : ''}documentation for version `}
        <b>{version}</b>
        {kind === 'unreleased' ? '. See the ' : ', which is no longer maintained. See the '}
        <Link href={latest.href} onClick={onLatestClick}>
          latest version
        </Link>
        {` (${latest.label}).`}
      </p>
    </div>
  );
}
