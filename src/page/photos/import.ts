// Takes in a photo: upright, no larger than a page needs, and without what the camera wrote in it.
import { DiagnosticError } from '../../base/diagnostics.js';
import type { Size } from '../../base/lengths.js';
import {
  checkMegapixels,
  checkPictureBytes,
  checkSelfContained,
  damagedPictureError,
  pictureFormatOf,
  type Framing,
} from '../../base/picture.js';
import { newId, type StoredFile } from '../model/deck.js';
import { framed, isClear, loaded, redraw, withBitmap } from './draw.js';
import { withoutMetadata } from './metadata.js';
import { SCREEN_WIDTH, shrunkTo } from './sizes.js';

/** A sheet of A4 at 300 dpi. */
const PAGE = { short: 2480, long: 3508 };

type Kind = ReturnType<typeof pictureFormatOf>;

export async function importPhoto(
  file: Blob,
  name: string,
  framing?: Framing,
): Promise<StoredFile> {
  try {
    checkPictureBytes(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const kind = pictureFormatOf(bytes);
    if (kind === 'svg') checkSelfContained(bytes);
    const blob = new Blob([bytes], { type: `image/${kind === 'svg' ? 'svg+xml' : kind}` });
    const image = await loaded(blob);
    if (kind === 'svg') return await storedPhoto(image, drawnSize(image), kind);
    const size = { width: image.naturalWidth, height: image.naturalHeight };
    checkMegapixels(size);
    const fitting = shrunkTo(size, widthToFit(size));
    if (framing) {
      const source =
        framing.turn === 0 || kind === 'webp' ? blob : new Blob([withoutMetadata(bytes, kind)]);
      const part = await withBitmap(source, (bitmap) =>
        framed(bitmap, framing, formatFor(bitmap, fitting, kind)),
      );
      return await importPhoto(new Blob([part]), name);
    }
    // One that needs nothing stays as it is, so that a saved deck opens with the very same pixels.
    const isClean = kind !== 'webp' && withoutMetadata(bytes, kind).length === bytes.length;
    const own = isClean && fitting.width === size.width ? bytes : undefined;
    return await withBitmap(blob, (bitmap) => storedPhoto(bitmap, fitting, kind, own));
  } catch (error) {
    const { diagnostics } = error instanceof DiagnosticError ? error : damagedPictureError();
    const place = { source: name };
    throw new DiagnosticError(
      'file',
      diagnostics.map((one) => ({ ...one, place })),
    );
  }
}

async function storedPhoto(
  image: ImageBitmap | HTMLImageElement,
  size: Size,
  kind: Kind,
  own?: StoredFile['bytes'],
): Promise<StoredFile> {
  const format = formatFor(image, size, kind);
  const small = await redraw(
    image,
    shrunkTo(size, SCREEN_WIDTH),
    format === 'clear' ? format : 'jpeg',
  );
  const bytes = own ?? (await redraw(image, size, format));
  return { id: newId(), bytes, photo: { format: format === 'jpeg' ? format : 'png', size, small } };
}

function formatFor(image: ImageBitmap | HTMLImageElement, size: Size, kind: Kind) {
  if (kind !== 'jpeg' && isClear(image, size)) return 'clear';
  return kind === 'png' || kind === 'svg' ? 'png' : 'jpeg';
}

/** A pixel over the limit is let pass, as rounding may have left one. */
function widthToFit({ width, height }: Size): number {
  const [short = 1, long = 1] = [width, height].toSorted((a, b) => a - b);
  const fits = short <= PAGE.short + 1 && long <= PAGE.long + 1;
  return fits ? width : Math.floor(width * Math.min(PAGE.short / short, PAGE.long / long));
}

function drawnSize({ naturalWidth, naturalHeight }: HTMLImageElement): Size {
  const shape = naturalWidth / naturalHeight || 1;
  const width = Math.ceil(PAGE.short * Math.min(1, shape));
  return { width, height: Math.ceil(width / shape) };
}
