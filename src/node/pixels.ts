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

/** Upright, in sRGB: three channels on white, or four with alpha, which isn't premultiplied. */
export function rawPixels(bytes: Buffer, width: number, channels: 3 | 4) {
  // The usual kernel overshoots, which would leave a pale line inside a transparent edge.
  const image =
    channels === 4
      ? decoder(bytes).resize({ width, kernel: 'mitchell' }).ensureAlpha()
      : decoder(bytes).resize({ width }).flatten({ background: 'white' });
  return image.toColourspace('srgb').raw().toBuffer({ resolveWithObject: true });
}
