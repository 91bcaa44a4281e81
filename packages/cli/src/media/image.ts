import type Sharp from 'sharp';
import { messageOf } from '../errors.ts';
import type { Conversion } from '../service/protocol.ts';
import { loadPackage } from './packages.ts';

/** An image as WebP: upright, in sRGB, and with no metadata. */
export async function convert(siteDir: string, { source, width }: Conversion): Promise<Buffer> {
  const sharp = loadPackage<typeof Sharp>(siteDir, 'sharp');
  try {
    // Browsers show a file with small faults too.
    const image = sharp(Buffer.from(source, 'base64'), { failOn: 'truncated' });
    const { format, width: ownWidth } = await image.metadata();
    image.rotate().resize({ width });
    if (format !== 'png') return await image.webp({ quality: 80 }).toBuffer();
    // A PNG is mostly a screenshot or a drawing, whose text must stay sharp. At its own size, it is often smaller with no loss.
    const encodings = [{ quality: 90, smartSubsample: true }, ...(width === ownWidth ? [{ lossless: true }] : [])];
    const files = await Promise.all(encodings.map((options) => image.clone().webp(options).toBuffer()));
    return files.reduce((a, b) => (b.length < a.length ? b : a));
  } catch (thrown) {
    const [reason] = messageOf(thrown).split('\n');
    throw new Error(`this image cannot be optimised (${reason}). Save it again, or make it smaller.`);
  }
}
