const NAMES_ROBOTS = /\sname="(robots|googlebot)"/i;
/** The renderer quotes and escapes every attribute. Scripts and styles are matched to be passed over. */
const HEAD_TAG = /<(script|style)\b.*?<\/\1>|<meta\b[^>]*>|<\/head>/gs;
const FORBIDS_INDEXING = /\scontent="([^"]*[,\s])?(noindex|(?<!:\s*)none)[,\s"]/i;

/** Whether the head of a rendered page asks search engines to leave it out. */
export function saysNoIndex(pieces: string[]): boolean {
  const head = pieces.slice(0, pieces.findIndex((piece) => piece.startsWith('<body')) + 1 || undefined);
  if (!head.some((piece) => NAMES_ROBOTS.test(piece))) return false;
  for (const [tag] of head.join('').matchAll(HEAD_TAG)) {
    if (tag === '</head>') break;
    if (tag.startsWith('<meta') && NAMES_ROBOTS.test(tag) && FORBIDS_INDEXING.test(tag)) return true;
  }
  return false;
}
