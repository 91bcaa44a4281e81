const ASKING = '(?:how|what|why|where|when|which)';
const HELPING = '(?:do|does|can|should|is|are|to)';
const OPENING = new RegExp(String.raw`^\s*(?:${ASKING}(?:['’]s|\s+${HELPING})|${HELPING}(?=\s+I\s))\s+`, 'i');
const FILLER = /(?<=^|\s)(?:i|you|my|a|an|the)\s+/gi;

/** What an English question asks about: "add link" for "how do I add a link". Any other query has no subject. */
export function subjectOf(query: string): string | undefined {
  if (!OPENING.test(query)) return;
  return query.replace(OPENING, '').replace(FILLER, '') || undefined;
}
