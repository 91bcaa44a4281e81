import sharp from 'sharp';

const plain = (width: number, height: number) => sharp({ create: { width, height, channels: 3, background: 'teal' } });

export const screenshot = (width: number, height: number) => plain(width, height).png().toBuffer();

/** Stands in the Exif of a photo, beside its coordinates. */
export const PLACE = 'HARBOUR-DATUM';

/** A photo of 1,200 by 1,600 as a phone stores it: on its side, and with the place where it was taken. */
export const photo = () =>
  plain(1600, 1200)
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 3230/100', GPSMapDatum: PLACE } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
