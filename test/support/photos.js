// Pictures for tests and the benchmark, made here so that none need be stored.
import { inflateSync } from 'node:zlib';
import sharp from 'sharp';

/** Four colours round a clear middle, so that any turn, mirror or shift of colour shows. */
export const PATCHES = ['#c83c3c', '#3c9650', '#466496', '#e6be46'];

export function drawingSvg(attributes = 'width="1200" height="800" viewBox="0 0 1200 800"') {
  const patches = PATCHES.map(
    (fill, at) =>
      `<rect x="${(at % 2) * 700}" y="${Math.floor(at / 2) * 450}" width="500" height="350" fill="${fill}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${patches.join('')}</svg>`;
}

export const clearDrawing = () => sharp(Buffer.from(drawingSvg()));
export const drawing = () => clearDrawing().flatten({ background: 'white' });

/** As a phone takes it: on its side, and with who took it and where. */
export const snapshot = (image = drawing()) =>
  image
    .rotate(270)
    .withMetadata({ orientation: 6 })
    .withExifMerge({
      IFD0: { Artist: 'Secret' },
      IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' },
    })
    .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">Secret</x:xmpmeta>');

/** The names of whatever a picture's file holds besides its pixels. */
export async function metadataIn(bytes) {
  const found = await sharp(bytes).metadata();
  const parts = ['exif', 'xmp', 'iptc', 'icc', 'comments', 'orientation'].filter(
    (name) => found[name],
  );
  return Buffer.from(bytes).includes('Secret') ? [...parts, 'text'] : parts;
}

/** Soft shapes with detail and grain at every scale, which pack about as a camera's picture does. */
export async function photo(seed, width = 4000, height = 3000) {
  let state = seed + 1;
  const noise = (across) => {
    const raw = { width: across, height: Math.ceil((across * height) / width), channels: 3 };
    const data = Buffer.alloc(raw.width * raw.height * 3);
    for (let at = 0; at < data.length; at++)
      data[at] = (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
    return sharp(data, { raw }).resize(width, height, { fit: 'fill' });
  };
  const layer = async (across, share) => ({
    input: await noise(across).ensureAlpha(share).raw().toBuffer(),
    raw: { width, height, channels: 4 },
  });
  const layers = [await layer(60, 0.3), await layer(400, 0.15), await layer(width / 2, 0.08)];
  return noise(8).composite(layers).jpeg({ quality: 92 }).toBuffer();
}

/** A gold disc, and to its right a square of half that strength, on nothing. */
export const logoSvg = (more = '') =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 800">${more}<g fill="#e6be46"><circle cx="300" cy="400" r="250"/><rect x="700" y="200" width="400" height="400" opacity=".5"/></g></svg>`,
  );
/** Its alpha between the two, in the disc and in the square, to a twentieth. */
export const LOGO_ALPHAS = [0, 1, 0.5];

const acrossLogo = (alpha, { width, height }) =>
  [0.52, 0.25, 0.75].map(
    (share) => Math.round(alpha[(height >> 1) * width + Math.round(width * share)] / 12.75) / 20,
  );

/** At those three places in a picture's file. */
export async function alphasOf(bytes) {
  const alpha = sharp(bytes).ensureAlpha().extractChannel('alpha').raw();
  const { data, info } = await alpha.toBuffer({ resolveWithObject: true });
  return acrossLogo(data, info);
}

/** At those three places in each soft mask of a PDF. */
export function alphasIn(pdf) {
  const text = pdf.toString('latin1');
  return [...text.matchAll(/\/SMask (\d+) 0 R/g)].map(([, id]) => {
    const start = text.indexOf(`\n${id} 0 obj`);
    const stream = text.indexOf('stream\n', start) + 7;
    const [, width, height] = /Width (\d+)\s+\/Height (\d+)/.exec(text.slice(start, stream));
    return acrossLogo(inflateSync(pdf.subarray(stream)), { width: +width, height: +height });
  });
}
