import { REPOSITORY } from '../../community/addresses.ts';
import { ProjectPage } from '../../community/project-page.tsx';
import { SiteLink } from '../../site-link.tsx';

export default function IssueReports() {
  return (
    <ProjectPage name="ir">
      <p>
        First make sure that the fault is <SiteLink to="/projects/bugs">new, and Remirror’s</SiteLink>. Then{' '}
        <a href={`${REPOSITORY}/issues/new/choose`}>open an issue</a>, and follow the form if there is one.
      </p>
      <h2>What to include</h2>
      <ol>
        <li>
          <strong>Versions.</strong> The output of{' '}
          <code>npm ls remirror @remirror/core @remirror/pm prosemirror-view react</code>, which also shows duplicates.
        </li>
        <li>
          <strong>The fewest extensions that show the fault.</strong> Remove half of your list, try again, and repeat.
        </li>
        <li>
          <strong>The document.</strong> Give the result of <code>getJSON()</code>, with anything private replaced. A
          screenshot does not show its structure.
        </li>
        <li>
          <strong>The selection and the keys.</strong> “Cursor at the end of the second item, then Backspace twice” can
          be repeated.
        </li>
        <li>
          <strong>The browser, system and input method.</strong> Phone keyboards and composed input take other paths
          through the editor than a desktop keyboard does.
        </li>
        <li>
          <strong>What you expected,</strong> and what happened instead.
        </li>
      </ol>
      <p>
        The app from the <SiteLink to="/docs/5-min-tutorial">tutorial</SiteLink> is small enough to start a reproduction
        from.
      </p>
      <h2>Security problems</h2>
      <p>
        Do not describe one in a public issue. See the repository’s <a href={`${REPOSITORY}/security`}>security page</a>{' '}
        first.
      </p>
    </ProjectPage>
  );
}
