// The kinds of token in the home page's three snippets, by the theme's class for each.
const TOKENS =
  /(?<tk>\b(?:const|new)\b|=>)|(?<tg>(?<=<)\w+)|(?<tt>\b[A-Z]\w+)|(?<tf>\w+(?=\())|(?<tp>\w+(?==))|\w+|[^\w=]+|=/g;

/** Highlighted code. The compiler highlights only Markdown, and a real highlighter would outweigh the page. */
export function Snippet({ code }: { code: string }) {
  const tokens = [...code.matchAll(TOKENS)].map(({ 0: text, index, groups = {} }) => {
    const className = Object.keys(groups).find((name) => groups[name]);
    return className ? (
      <span key={index} className={className}>
        {text}
      </span>
    ) : (
      text
    );
  });

  return (
    <figure className="oc-code">
      <pre>
        <code>{tokens}</code>
      </pre>
    </figure>
  );
}
