import { SiteLink } from '../site-link.tsx';
import { Snippet } from './snippet.tsx';

const PARTS = [
  {
    title: 'List the extensions',
    code: 'const extensions = () => [\n  new BoldExtension({}),\n  new LinkExtension({}),\n];',
    text: 'Each brings a node, a mark or a behaviour. What is not on the list cannot be typed or pasted in.',
    link: { to: '/docs/concepts/extension', label: 'What an extension is' },
  },
  {
    title: 'Render the editor',
    code: 'const { manager } =\n  useRemirror({ extensions });\n\n<Remirror manager={manager} />',
    text: 'The manager turns the list into a schema, a keymap and commands. The component puts it on the page.',
    link: { to: '/docs/concepts/remirror-manager', label: 'What the manager does' },
  },
  {
    title: 'Draw the controls',
    code: 'const chain = useChainedCommands();\n\nconst makeBold = () =>\n  chain.toggleBold().focus().run();',
    text: 'Hooks give your own components typed commands and state, so any design system fits.',
    link: { to: '/docs/getting-started/commands-and-helpers', label: 'How commands work' },
  },
];

export function Anatomy() {
  return (
    <section>
      <h2 className="home-heading">Every editor has three parts</h2>
      <ol className="home-parts">
        {PARTS.map(({ title, code, text, link }) => (
          <li key={title}>
            <h3>{title}</h3>
            <Snippet code={code} />
            <p>{text}</p>
            <SiteLink to={link.to}>{link.label}</SiteLink>
          </li>
        ))}
      </ol>
    </section>
  );
}
