import Link from '@docusaurus/Link';
import useDocusaurusContext from '@docusaurus/useDocusaurusContext';
import Layout from '@theme/Layout';
import styles from './index.module.css';

const STEPS = [
  { to: '/docs/guides/writing', title: 'Write', text: 'Each Markdown file is a page, and folders make the sidebar.' },
  { to: '/docs/guides/styling', title: 'Style', text: 'Set a colour and a logo, or add React pages like this one.' },
  { to: '/docs/guides/publishing', title: 'Publish', text: 'A build is a folder of plain files, search included.' },
];

export default function Home() {
  const { title, tagline } = useDocusaurusContext().siteConfig;
  return (
    <Layout description={tagline}>
      <main className={styles.home}>
        <h1>{title}</h1>
        <p className={styles.tagline}>{tagline}</p>
        <Link className={styles.start} to="/docs/welcome">
          Start reading
        </Link>
        <ul className={styles.steps}>
          {STEPS.map(({ to, title, text }) => (
            <li key={to}>
              <h2>
                <Link to={to}>{title}</Link>
              </h2>
              <p>{text}</p>
            </li>
          ))}
        </ul>
      </main>
    </Layout>
  );
}
