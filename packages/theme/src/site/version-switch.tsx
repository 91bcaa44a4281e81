import { type ShownPage, usePage } from '@octavo/layout';
import { hrefOf, translate, type Version } from '@octavo/manifest';
import { type ReactNode, useEffect, useState } from 'react';

/** The page that the reader has just left for a version that lacks it. */
let lacking: { title: string; version: Version } | undefined;

/** Call it as the reader follows a link from a page to another version, with the page's addresses in them all. */
export function noteVersionSwitch(page: ShownPage, version: Version, alternates?: Record<string, string>): void {
  const isLacking =
    (page.kind === 'doc' || page.kind === 'category') &&
    page.version !== version.name &&
    !(alternates ?? page.alternates)?.[version.name];
  lacking = isLacking ? { title: page.plainTitle ?? page.title, version } : undefined;
}

/** Says why a change of version led to its first page. It must be mounted anew for each page. */
export function LackingDocNote(): ReactNode {
  const { path } = usePage();
  const [note] = useState(lacking);
  useEffect(() => {
    lacking = undefined;
  }, []);
  if (note?.version.mainPath !== hrefOf(path)) return null;
  return (
    <div className="oc-admonition oc-banner" data-type="info" role="status">
      <p dir="auto">
        {translate(
          'octavo.docs.notInVersion',
          '“{title}” is not in version {versionLabel}, so this is the first page of that version.',
          { title: note.title, versionLabel: note.version.label },
        )}
      </p>
    </div>
  );
}
