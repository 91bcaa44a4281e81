import headingFont from '@fontsource/fraunces/files/fraunces-latin-600-normal.woff2';
import { Head } from '@octavo/layout';
import type { ReactNode } from 'react';
import { ForwardAnchors } from './api/forward-anchors.tsx';

/** Wraps every page. */
export function SiteRoot({ children }: { children: ReactNode }) {
  return (
    <>
      <Head>
        <link rel="preload" href={headingFont} as="font" type="font/woff2" crossOrigin="" />
      </Head>
      {children}
      <ForwardAnchors />
    </>
  );
}
