import { PROSEMIRROR_FORUM, REMIRROR_SITE, REPOSITORY } from '../community/addresses.ts';
import { TextPage } from '../community/text-page.tsx';
import { SiteLink } from '../site-link.tsx';

export default function Chat() {
  return (
    <TextPage title="Chat" lead="Where people talk about Remirror, and which place suits which question.">
      <p>This guide runs none of these places, and has no chat of its own.</p>

      <h2>Questions about Remirror</h2>
      <p>
        Ask in the repository’s <a href={`${REPOSITORY}/discussions`}>discussions</a>. An answer there can be found by
        the next person, so search them first. Any other places that its maintainers keep are listed on{' '}
        <a href={REMIRROR_SITE}>Remirror’s own site</a>.
      </p>

      <h2>Questions about ProseMirror</h2>
      <p>
        Positions, transactions, schemas, decorations and node views are ProseMirror’s. Its{' '}
        <a href={PROSEMIRROR_FORUM}>forum</a> is the place for those. Put the question in ProseMirror’s terms, since its
        readers may not know Remirror.
      </p>

      <h2>Before you ask</h2>
      <ul>
        <li>
          If the message ends in a code such as <code>rmr0201</code>, look it up in the{' '}
          <SiteLink to="/docs/errors">list of errors</SiteLink>.
        </li>
        <li>
          See whether it is among the <SiteLink to="/docs/faq">common questions</SiteLink>.
        </li>
        <li>
          Bring your versions, your list of extensions and the document as JSON, as you would for an{' '}
          <SiteLink to="/projects/ir">issue report</SiteLink>.
        </li>
      </ul>
    </TextPage>
  );
}
