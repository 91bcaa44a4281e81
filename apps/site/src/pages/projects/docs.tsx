import { PROSEMIRROR_GUIDE, REMIRROR_SITE, REPOSITORY } from '../../community/addresses.ts';
import { ProjectPage } from '../../community/project-page.tsx';
import { SiteLink } from '../../site-link.tsx';

export default function Documentation() {
  return (
    <ProjectPage name="docs">
      <h2>Remirror’s own documentation</h2>
      <p>
        The maintainers publish theirs at <a href={REMIRROR_SITE}>remirror.io</a>. Report a mistake in it among the{' '}
        <a href={`${REPOSITORY}/issues`}>repository’s issues</a>.
      </p>
      <h2>Comments in the source</h2>
      <p>
        What your code editor shows on hover, and the text of this site’s{' '}
        <SiteLink to="/docs/api">API reference</SiteLink>, are the comments in Remirror’s source. Each API page links to
        its package’s folder. A correction merged there reaches both with the next release.
      </p>
      <h2>ProseMirror’s guide</h2>
      <p>
        Documents, transactions and views are explained in <a href={PROSEMIRROR_GUIDE}>ProseMirror’s guide</a>. Read it
        before you write a node extension of your own.
      </p>
      <h2>This guide</h2>
      <p>
        The guides and posts here are not Remirror’s, so please do not report their mistakes to it. This site has no
        tracker or mailbox. It is built from Markdown files in Octavo’s source, and{' '}
        <SiteLink to="/docs/contributing#to-this-guide">Contributing</SiteLink> says how to correct a page in your copy.
      </p>
    </ProjectPage>
  );
}
