const NAMED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\u00a0' };

/** Decodes the character references that HTML writers produce. Any other stays as it is. */
export function decodeEntities(html: string): string {
  return html.replace(/&(?:#(\d+|x[\da-f]+)|(amp|lt|gt|quot|apos|nbsp));/gi, (whole, number?: string, name = '') => {
    if (!number) return NAMED[name] ?? whole;
    const code = Number(`0${number}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}
