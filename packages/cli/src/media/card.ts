import { readFile } from 'node:fs/promises';
import type * as Takumi from '@takumi-rs/core';
import type { SocialCard } from '../service/protocol.ts';
import { covers, type Subset, subsetsOf } from './fonts.ts';
import { loadPackage } from './packages.ts';

const SIZE = { width: 1200, height: 630 };
const LIGHT = { background: '#fffefc', strong: '#181512', muted: '#675f56' };
const DARK = { background: '#181614', strong: '#f7f3ec', muted: '#a8a095' };
/** Signs that Noto Sans lacks, and without which a title would say something else. */
const IN_ASCII: Record<string, string> = {
  '←': '<-',
  '→': '->',
  '↔': '<->',
  '⇒': '=>',
  '≤': '<=',
  '≥': '>=',
  '≠': '!=',
};

let renderer: Takumi.Renderer | undefined;
const families = new Map<string, Promise<string>>();

/** Each file is a family of its own, so that what earlier cards have loaded makes no difference to this one. */
function register(into: Takumi.Renderer, { file }: Subset) {
  const name = `subset${families.size}`;
  const family =
    families.get(file) ?? readFile(file).then((data) => into.registerFont({ name, data }).then(() => name));
  families.set(file, family);
  return family;
}

function layOut({ title, description, site, logo, accent, dark, rightToLeft }: SocialCard): Takumi.Node {
  const colors = dark ? DARK : LIGHT;
  const text = (content: string | undefined, style: Takumi.Node['style']): Takumi.Node[] =>
    content
      ? [{ type: 'text', text: content, style: { overflowWrap: 'anywhere', textOverflow: 'ellipsis', ...style } }]
      : [];
  const box = (style: Takumi.Node['style'], children: Takumi.Node[]): Takumi.Node => ({
    type: 'container',
    style: { display: 'flex', ...style },
    children,
  });
  // A character of Chinese, Japanese or Korean takes the room of two letters.
  const isLong = title.replace(/[\u2e80-\ud7af]/g, '..').length > 48;
  const mark: Takumi.Node[] = logo
    ? [{ type: 'image', src: 'logo', style: { height: 64, maxWidth: 420, objectFit: 'contain', flexShrink: 0 } }]
    : [];
  return box(
    {
      ...SIZE,
      direction: rightToLeft ? 'rtl' : 'ltr',
      flexDirection: 'column',
      justifyContent: 'space-between',
      padding: '64px 80px',
      color: colors.strong,
      backgroundColor: colors.background,
      backgroundImage: `linear-gradient(to bottom, transparent, color-mix(in srgb, ${accent} 14%, transparent))`,
      borderBottom: `20px solid ${accent}`,
    },
    [
      box({ alignItems: 'center', gap: 24 }, [...mark, ...text(site, { fontSize: 38, fontWeight: 600, lineClamp: 1 })]),
      box({ flexDirection: 'column', gap: 20 }, [
        ...text(title, { fontSize: isLong ? 58 : 78, fontWeight: 700, lineHeight: 1.25, lineClamp: isLong ? 3 : 2 }),
        ...text(description, { fontSize: 32, lineHeight: 1.45, lineClamp: 2, color: colors.muted }),
      ]),
    ],
  );
}

/** A card as a PNG. Emoji and other signs that its fonts lack are left out. */
export async function drawCard(siteDir: string, card: SocialCard): Promise<Buffer> {
  renderer ??= new (loadPackage<typeof Takumi>(siteDir, '@takumi-rs/core').Renderer)();
  const own = renderer;
  const subsets = subsetsOf(siteDir, card.fonts);
  const used = new Set<Subset | undefined>();
  function drawable(text = '') {
    const kept = [...text.normalize().replace(/\p{Emoji_Presentation}|\ufe0f/gu, '')].map((character) => {
      const subset = subsets.find((candidate) => covers(candidate, character));
      used.add(subset);
      return subset ? character : (IN_ASCII[character] ?? ' ');
    });
    return kept.join('').replace(/ +/g, ' ').trim();
  }
  const texts = { title: drawable(card.title), description: drawable(card.description), site: drawable(card.site) };
  drawable('…');
  const fontFamilies = await Promise.all(subsets.filter((one) => used.has(one)).map((one) => register(own, one)));
  const images = card.logo ? [{ src: 'logo', data: Buffer.from(card.logo, 'base64') }] : [];
  const options = { ...SIZE, fontFamilies, lang: card.language };
  // A logo may be of a format that the renderer cannot read.
  return own
    .render(layOut({ ...card, ...texts }), { ...options, images })
    .catch(() => own.render(layOut({ ...card, ...texts, logo: undefined }), options));
}
