import { Link, type LinkProps, useSite } from '@octavo/layout';

/** A link to a route of this site, such as `/docs/faq`, under whatever base URL it is served. */
export function SiteLink({ to, ...props }: { to: string } & Omit<LinkProps, 'href'>) {
  return <Link href={useSite().baseUrl + to.slice(1)} {...props} />;
}
