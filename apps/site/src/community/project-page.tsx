import type { ReactNode } from 'react';
import { SiteLink } from '../site-link.tsx';
import { TextPage } from './text-page.tsx';

export const PROJECTS = {
  '': {
    title: 'Projects',
    lead: 'Remirror is developed in the open, in one repository. These pages say where to look for each kind of work.',
  },
  next: { title: 'Coming release', lead: 'How to see what has changed since the version that you have installed.' },
  ir: { title: 'Issue reports', lead: 'How to write a report that someone else can act on.' },
  bugs: { title: 'Bugs', lead: 'How to find out whether a fault is known, and whose it is.' },
  docs: { title: 'Documentation', lead: 'Where each kind of documentation comes from, and so where to correct it.' },
  auto: { title: 'Automation', lead: 'What machines check for Remirror, and what they can check for you.' },
};

export function ProjectPage({ name, children }: { name: keyof typeof PROJECTS; children: ReactNode }) {
  const nav = (
    <nav className="project-nav" aria-label="Projects">
      {Object.entries(PROJECTS).map(([slug, { title }]) => (
        <SiteLink key={slug} to={`/projects/${slug}`} exact activeClassName="project-nav-current">
          {title}
        </SiteLink>
      ))}
    </nav>
  );
  return (
    <TextPage {...PROJECTS[name]} nav={nav}>
      {children}
    </TextPage>
  );
}
