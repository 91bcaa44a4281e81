const NAMES_ROBOTS = /\sname="(robots|googlebot)"/i;
/** The renderer quotes and escapes every attribute. Scripts and styles are matched to be passed over. */
const HEAD_TAG = /<(script|style)\b.*?<\/\1>|<meta\b[^>]*>|<\/head>/gs;
const FORBIDS_INDEXING = /\scontent="([^"]*[,\s])?(noindex|(?<!:\s*)none)[,\s"]/i;

/** Whether the head of a rendered page asks search engines to leave it out. */
export function saysNoIndex(html: string): boolean {
  for (const [tag] of html.matchAll(HEAD_TAG)) {
    if (tag === '</head>') break;
    if (tag.startsWith('<meta') && NAMES_ROBOTS.test(tag) && FORBIDS_INDEXING.test(tag)) return true;
  }
  return false;
}
