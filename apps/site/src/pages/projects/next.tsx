import { REPOSITORY } from '../../community/addresses.ts';
import { ProjectPage } from '../../community/project-page.tsx';
import { SiteLink } from '../../site-link.tsx';

export default function ComingRelease() {
  return (
    <ProjectPage name="next">
      <h2>Where to look</h2>
      <ul>
        <li>
          <a href={`${REPOSITORY}/releases`}>Releases</a> and <a href={`${REPOSITORY}/tags`}>tags</a> show what has been
          published.
        </li>
        <li>
          <a href={`${REPOSITORY}/commits`}>Commits</a> newer than the last tag are merged but not yet published.
        </li>
        <li>
          <a href={`${REPOSITORY}/pulls`}>Open pull requests</a> are proposals, which may never be merged.
        </li>
      </ul>
      <h2>Reading version numbers</h2>
      <p>
        The packages do not share one number. <code>remirror</code> 3.0.3 depends on <code>@remirror/core</code> 3.0.2,{' '}
        <code>@remirror/core-helpers</code> 4.0.0 and <code>@remirror/extension-find</code> 1.0.2, each at exactly that
        version. Upgrade all your Remirror packages in one step, or you may install two copies of the core.
      </p>
      <p>
        Previews of earlier majors were published under versions such as <code>1.0.0-next.60</code> and{' '}
        <code>2.0.0-beta.12</code>. Run <code>npm view remirror versions</code> to see whether there is a newer one.
      </p>
      <h2>What “Next” means here</h2>
      <p>
        This site keeps one version of its docs, labelled Next. It describes the published version 3, and promises
        nothing about later ones. To catch up, read <SiteLink to="/docs/migration-v3">Migrating to version 3</SiteLink>.
      </p>
    </ProjectPage>
  );
}
