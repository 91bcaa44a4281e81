import { REPOSITORY } from '../../community/addresses.ts';
import { ProjectPage } from '../../community/project-page.tsx';
import { SiteLink } from '../../site-link.tsx';

export default function Automation() {
  return (
    <ProjectPage name="auto">
      <h2>In Remirror’s repository</h2>
      <p>
        The <a href={`${REPOSITORY}/actions`}>actions tab</a> lists its automated workflows and their latest runs. If a
        check fails on your pull request, see there whether it also fails without your change.
      </p>
      <p>
        The published packages show traces of those tools: their manifests carry a <code>sizeLimit</code>, and their
        declarations are rolled up by tsup.
      </p>
      <h2>In your app</h2>
      <ul>
        <li>
          <strong>Group dependency updates.</strong> Have your update bot raise <code>remirror</code>,{' '}
          <code>@remirror/*</code> and <code>prosemirror-*</code> in one pull request.
        </li>
        <li>
          <strong>Load saved documents in a test.</strong> Removing an extension changes the schema, and{' '}
          <SiteLink to="/docs/concepts/error-handling">old documents then fail to open</SiteLink>.
        </li>
        <li>
          <strong>Type in a real browser.</strong> <SiteLink to="/docs/tooling#tests">Tooling</SiteLink> shows which
          tests need one.
        </li>
      </ul>
      <h2>On this site</h2>
      <p>
        The API pages are generated from the installed packages. Samples are type-checked against them, a broken link
        fails the build, and a browser test uses every live example as its page invites.
      </p>
    </ProjectPage>
  );
}
