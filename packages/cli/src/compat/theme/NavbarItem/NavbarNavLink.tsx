import clsx from 'clsx';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import Link from '../../docusaurus/Link.tsx';

interface Props extends ComponentProps<typeof Link> {
  label?: ReactNode;
  html?: string;
}

const NOT_FOR_LINKS = /^(activeBase(Path|Regex)|isDropdownLink|prependBaseUrlToHref|position|mobile|items)$/;

export default function NavbarNavLink({ label, html, className, ...given }: Props): ReactElement {
  const props = Object.fromEntries(Object.entries(given).filter(([name]) => !NOT_FOR_LINKS.test(name)));
  const content = html ? { dangerouslySetInnerHTML: { __html: html } } : { children: label };
  return <Link {...props} className={clsx('oc-navbar-link', className)} {...content} />;
}
