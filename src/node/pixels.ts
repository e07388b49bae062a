// Unpacks a picture to plain pixels, with sharp.
import sharp from 'sharp';

// Each decoding is at another size, so a cache would only hold memory.
sharp.cache(false);

/**
 * From bytes, an SVG has no folder, and so none of its references can be followed. Some phones
 * write a JPEG with a harmless oddity, which is only a warning; half a file is an error.
 */
export function decoder(bytes: Buffer, autoOrient = true) {
  return sharp(bytes, { autoOrient, limitInputPixels: false, failOn: 'error' });
}

/** Upright and on white, in three channels of sRGB. */
export function rawPixels(bytes: Buffer, width: number) {
  return decoder(bytes)
    .resize({ width })
    .flatten({ background: 'white' })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
}
