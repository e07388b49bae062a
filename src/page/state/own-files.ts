// Takes in a photo or a font. A photo is unpacked once here, to find any damage.
import { DiagnosticError } from '../../base/diagnostics.js';
import { checkFontBytes } from '../../base/limits.js';
import {
  checkMegapixels,
  checkPictureBytes,
  checkSelfContained,
  damagedPictureError,
  pictureFormatOf,
} from '../../base/picture.js';
import type { StoredFile } from '../work.js';

export const PICTURE_FILE = /\.(jpe?g|png|webp|svg|gif|heic|heif|avif|bmp|tiff?)$/i;
export const FONT_FILE = /\.(ttf|otf|ttc|woff2?)$/i;

/** An SVG is drawn this large: 300 dpi across a sheet of A4. */
const DRAWN_SIDE = 2480;

const newId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

export async function importFont(file: File): Promise<StoredFile> {
  checkFontBytes(file.size, file.name);
  return { id: newId(), blob: new Blob([await file.arrayBuffer()]) };
}

export async function importPhoto(file: File): Promise<StoredFile> {
  try {
    checkPictureBytes(file.size);
    // A copy, as the file itself may be moved or changed.
    const bytes = new Uint8Array(await file.arrayBuffer());
    const format = pictureFormatOf(bytes);
    if (format === 'svg') checkSelfContained(bytes);
    const blob = new Blob([bytes], { type: `image/${format === 'svg' ? 'svg+xml' : format}` });
    const image = await loaded(blob);
    if (format === 'svg') return { id: newId(), blob, ...(await drawn(image)) };
    const size = { width: image.naturalWidth, height: image.naturalHeight };
    checkMegapixels(size);
    (await createImageBitmap(blob)).close();
    return { id: newId(), blob, size };
  } catch (error) {
    const { diagnostics } = error instanceof DiagnosticError ? error : damagedPictureError();
    const place = { source: file.name };
    throw new DiagnosticError(
      'file',
      diagnostics.map((one) => ({ ...one, place })),
    );
  }
}

/** As an image, an SVG runs no script and fetches nothing. */
function loaded(blob: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.addEventListener('load', () => resolve(image));
    image.addEventListener('error', reject);
  }).finally(() => URL.revokeObjectURL(image.src));
}

async function drawn(image: HTMLImageElement): Promise<Pick<StoredFile, 'size' | 'drawn'>> {
  const shape = image.naturalWidth / image.naturalHeight || 1;
  const width = Math.ceil(DRAWN_SIDE * Math.min(1, shape));
  const height = Math.ceil(width / shape);
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  return { size: { width, height }, drawn: await canvas.convertToBlob() };
}
