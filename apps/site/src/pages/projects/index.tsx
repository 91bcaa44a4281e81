import { REPOSITORY } from '../../community/addresses.ts';
import { PROJECTS, ProjectPage } from '../../community/project-page.tsx';
import { SiteLink } from '../../site-link.tsx';

const TOPICS = Object.entries(PROJECTS).filter(([slug]) => slug !== '');

export default function Projects() {
  return (
    <ProjectPage name="">
      <ul>
        {TOPICS.map(([slug, { title, lead }]) => (
          <li key={slug}>
            <SiteLink to={`/projects/${slug}`}>{title}</SiteLink>. {lead}
          </li>
        ))}
      </ul>
      <p>
        Any boards that the maintainers keep are on the repository’s <a href={`${REPOSITORY}/projects`}>projects tab</a>
        . This guide is independent, and knows nothing of their plans beyond what is published there.
      </p>
      <p>
        For the libraries that Remirror stands on, see <SiteLink to="/docs/projects">related projects</SiteLink>.
      </p>
    </ProjectPage>
  );
}
