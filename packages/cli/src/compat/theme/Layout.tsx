import { Head, type HeadProps } from '@octavo/layout';
import { type ReactNode, use } from 'react';
import { Originals } from '../swizzles/originals.ts';

interface Props extends HeadProps {
  wrapperClassName?: string;
  noFooter?: boolean;
}

/** The frame surrounds every page already, so this only describes the page, unless a site's own Layout wraps it. */
export default function Layout({ children, wrapperClassName, noFooter, ...summary }: Props): ReactNode {
  const frame = use(Originals).Layout;
  if (frame) return frame({ children });
  return (
    <>
      <Head {...summary}>{noFooter && <style>{'#oc-content ~ footer{display:none}'}</style>}</Head>
      {wrapperClassName ? <div className={wrapperClassName}>{children}</div> : children}
    </>
  );
}
