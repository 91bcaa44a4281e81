import { Head } from '@octavo/layout';
import { Prose } from '@octavo/theme';
import type { ReactNode } from 'react';
import './text-page.css';

interface TextPageProps {
  title: string;
  /** Opens the page, and describes it to search engines. */
  lead: string;
  /** Stands above the title. */
  nav?: ReactNode;
  children: ReactNode;
}

export function TextPage({ title, lead, nav, children }: TextPageProps) {
  return (
    <main className="text-page">
      <Head title={title} description={lead} />
      {nav}
      <Prose>
        <h1>{title}</h1>
        <p className="text-page-lead">{lead}</p>
        {children}
      </Prose>
    </main>
  );
}
