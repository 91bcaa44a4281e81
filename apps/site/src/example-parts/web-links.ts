import { LinkExtension } from 'remirror/extensions';

// An address with a scheme may have any ending. A bare name needs a common
// one, so that notes.md and main.py stay text.
const HOST = String.raw`(?:https?://|www\.)[\w-]+(?:\.[\w-]+)*`;
const EMAIL = String.raw`[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}`;
const NAME = String.raw`(?:[a-z\d-]+\.)+(?:com|org|net|edu|gov|io|dev)(?![\w@-]|\.\w)`;
// Brackets count only in pairs, and the sentence's punctuation is left out.
const PATH = String.raw`(?::\d+)?(?:[/?#](?:[^\s<>()]|\([^\s<>()]*\))*)?(?<![.,;:!?#'"\]])`;

export const webLinks = () =>
  new LinkExtension({
    autoLink: true,
    defaultProtocol: 'https:',
    autoLinkRegex: new RegExp(
      `(?<![\\w./\\\\@-])(?:${EMAIL}|(?:${HOST}|${NAME})${PATH})`,
      'gi',
    ),
    autoLinkAllowedTLDs: [],
    markOverride: {
      // By default, a link removes bold and every other mark.
      excludes: 'link',
      // Of a pasted javascript: link, only the text is kept.
      parseDOM: [
        {
          tag: 'a[href]',
          priority: 60,
          skip: true,
          getAttrs: (link) =>
            /^(https?|mailto)?:$/.test((link as HTMLAnchorElement).protocol)
              ? false
              : null,
        },
      ],
    },
  });
