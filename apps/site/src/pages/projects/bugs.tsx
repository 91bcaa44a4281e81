import { REPOSITORY } from '../../community/addresses.ts';
import { ProjectPage } from '../../community/project-page.tsx';
import { SiteLink } from '../../site-link.tsx';

export default function Bugs() {
  return (
    <ProjectPage name="bugs">
      <h2>Is it known?</h2>
      <p>
        Search the <a href={`${REPOSITORY}/issues?q=is%3Aissue`}>issues, closed ones included</a>, for the extension’s
        name or the error’s code. A fix may also be waiting among the <a href={`${REPOSITORY}/pulls`}>pull requests</a>.
      </p>
      <h2>Whose is it?</h2>
      <ul>
        <li>
          A message that ends in an <code>rmr</code> code comes from one of Remirror’s checks, and most of those report
          a mistake in the setup. See the <SiteLink to="/docs/errors">list of errors</SiteLink>.
        </li>
        <li>
          A <code>RangeError</code> about positions or content comes from ProseMirror, usually because the code that
          built the transaction was wrong.
        </li>
        <li>If the fault goes when you remove one extension, start with that extension.</li>
        <li>
          If it stays in an editor with no extensions, and in one browser only, suspect <code>prosemirror-view</code> or
          that browser.
        </li>
      </ul>
      <h2>Faults that this guide works around</h2>
      <ul>
        <li>
          An editor{' '}
          <SiteLink to="/docs/getting-started/installation#turn-off-strict-mode">
            fails to mount in React 19’s strict mode
          </SiteLink>
          .
        </li>
        <li>
          Asking <SiteLink to="/docs/commands/blur#traps">whether blur is enabled</SiteLink> blurs the editor.
        </li>
        <li>
          A chain that <SiteLink to="/docs/getting-started/commands-and-helpers#chains">exits early</SiteLink> leaves
          its steps for the next chain.
        </li>
        <li>
          A suggestion menu <SiteLink to="/docs/hooks/use-mention#escape">opens again after Escape</SiteLink>.
        </li>
        <li>
          Emoticons are{' '}
          <SiteLink to="/docs/extensions/emoji-extension#faces-in-ordinary-prose">found in times and brackets</SiteLink>
          .
        </li>
      </ul>
      <p>
        If yours is new, <SiteLink to="/projects/ir">write a report</SiteLink>.
      </p>
    </ProjectPage>
  );
}
