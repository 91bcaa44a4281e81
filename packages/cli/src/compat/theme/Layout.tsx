import { Head, type HeadProps } from '@octavo/layout';
import type { ReactElement } from 'react';

interface Props extends HeadProps {
  wrapperClassName?: string;
  noFooter?: boolean;
}

/** The frame surrounds every page already, so this only describes the page. */
export default function Layout({ children, wrapperClassName, noFooter, ...summary }: Props): ReactElement {
  return (
    <>
      <Head {...summary}>{noFooter && <style>{'#oc-content ~ footer{display:none}'}</style>}</Head>
      {wrapperClassName ? <div className={wrapperClassName}>{children}</div> : children}
    </>
  );
}
