import { LiveExample } from '../example/live-example.tsx';
import { SiteLink } from '../site-link.tsx';
import { WELCOME } from './welcome.ts';

/** Holds the editor's place, so that nothing moves when it arrives. */
function Sketch() {
  return (
    <div className="home-sketch">
      <div dangerouslySetInnerHTML={{ __html: WELCOME }} />
    </div>
  );
}

export function Hero() {
  return (
    <header className="home-hero">
      <div>
        <p className="home-eyebrow">An independent guide to Remirror 3</p>
        <h1>
          Build the editor <em>your app</em> needs
        </h1>
        <p className="home-lead">
          Remirror is a React toolkit for rich text, built on ProseMirror. You choose what a document may hold, and you
          draw every button. This guide shows how, with editors that you can type in.
        </p>
        <p className="home-actions">
          <SiteLink to="/docs/5-min-tutorial" className="home-button home-button-main">
            Start the tutorial
          </SiteLink>
          <SiteLink to="/docs/showcase/" className="home-button">
            See the showcase
          </SiteLink>
        </p>
      </div>
      <div className="home-editor oc-prose">
        <LiveExample name="home/editor" height={400} placeholder={<Sketch />} />
      </div>
    </header>
  );
}
