import type { ReactElement } from 'react';
import { type LabelledLink, Link } from '../shared/link.tsx';

export interface VersionBannerProps {
  kind: 'unreleased' | 'unmaintained';
  /** The label of the version being read. */
  version: string;
  /** The latest version's label, and this page's counterpart in it. */
  latest: LabelledLink;
  onLatestClick?: () => void;
}

export function VersionBanner({ kind, version, latest, onLatestClick }: VersionBannerProps): ReactElement {
  return (
    <div className="oc-admonition oc-banner" data-type="warning" role="note">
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
