import { REMIRROR_SITE } from '../community/addresses.ts';
import { SiteLink } from '../site-link.tsx';

const WAYS = [
  {
    to: '/docs/',
    title: 'I am deciding',
    text: 'What Remirror is, what it costs you, and when to use something else.',
  },
  {
    to: '/docs/getting-started/installation',
    title: 'I am building',
    text: 'From an empty folder to your own extension, in five pages.',
  },
  { to: '/docs/errors', title: 'I am stuck', text: 'Every error code, with its usual cause and its cure.' },
  { to: '/docs/api', title: 'I need a signature', text: 'Each package’s classes, functions and types.' },
];

export function WaysIn() {
  return (
    <section>
      <h2 className="home-heading">Where to begin</h2>
      <ul className="home-ways">
        {WAYS.map(({ to, title, text }) => (
          <li key={to}>
            <SiteLink to={to}>
              <strong>{title}</strong>
              {text}
            </SiteLink>
          </li>
        ))}
      </ul>
      <p className="home-note">
        This guide is independent. It was written from the published packages, and does not speak for Remirror’s
        maintainers, whose own site is <a href={REMIRROR_SITE}>remirror.io</a>.
      </p>
    </section>
  );
}
