import { SiteLink } from '../site-link.tsx';

/** Extensions by purpose, each as the label and the name in its guide's route. */
const GROUPS: Record<string, Record<string, string>> = {
  'Format text': {
    Bold: 'bold',
    Links: 'link',
    Colour: 'text-color',
    Highlights: 'text-highlight',
    Fonts: 'font-family',
  },
  'Give it structure': {
    Headings: 'heading',
    Lists: 'list',
    Tables: 'tables',
    Callouts: 'callout',
    Columns: 'columns',
  },
  'Embed things': { Images: 'image', 'Code blocks': 'code-block', CodeMirror: 'codemirror', Frames: 'embed' },
  'Suggest while typing': {
    Mentions: 'mention-atom',
    Emoji: 'emoji',
    Placeholders: 'placeholder',
    Popups: 'positioner',
  },
  'Work together': { 'Shared editing': 'yjs', Annotations: 'annotation', References: 'entity-reference' },
  'Handle documents': { Markdown: 'markdown', 'Find and replace': 'find', 'Undo and redo': 'history' },
};

export function Offer() {
  return (
    <section className="home-offer">
      <div>
        <h2 className="home-heading">Take only what you need</h2>
        <p>
          There are more than fifty extensions. Each has a guide here with its options, commands, shortcuts and traps.
        </p>
        <SiteLink to="/docs/extensions/">All extensions</SiteLink>
      </div>
      <dl>
        {Object.entries(GROUPS).map(([purpose, extensions]) => (
          <div key={purpose}>
            <dt>{purpose}</dt>
            <dd>
              {Object.entries(extensions).map(([label, name]) => (
                <SiteLink key={name} to={`/docs/extensions/${name}-extension`} className="home-chip" prefetch={false}>
                  {label}
                </SiteLink>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
