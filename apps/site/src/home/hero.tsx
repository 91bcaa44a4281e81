import { LiveExample } from '../example/live-example.tsx';
import { SiteLink } from '../site-link.tsx';

/** Holds the editor's place. It shows no text, which would invite typing before anything can take it. */
function Sketch() {
  return (
    <div className="home-sketch">
      <div />
      <div />
      <div />
      <p>Loading the editor…</p>
      <noscript>The editor needs JavaScript.</noscript>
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
        <LiveExample name="home/editor" height={420} placeholder={<Sketch />} />
      </div>
    </header>
  );
}
