// Gives a person's photo at the size that it is printed, upright and without its metadata.
import type { Size } from '../../base/lengths.js';
import type { Photo, Pixels } from '../../base/picture.js';
import type { StoredFile } from '../work.js';

const QUALITY = 0.92;
/** One copy serves every preview, so that typing never waits for a photo to be shrunk again. */
const SCREEN_WIDTH = 700;

const photos = new Map<string, Photo>();

export function photoOf(
  name: string,
  file: StoredFile,
  size: Size,
  use: 'screen' | 'paper',
): Photo {
  const key = JSON.stringify([file.id, name, use]);
  let forScreen: Promise<Pixels> | undefined;
  const shrunk = (width: number) =>
    pixelsOf(file.drawn ?? file.blob, size, Math.min(width, size.width));
  const photo = photos.get(key) ?? {
    kind: 'photo',
    name,
    size,
    isVector: false,
    pixels: (width) => (use === 'screen' ? (forScreen ??= shrunk(SCREEN_WIDTH)) : shrunk(width)),
  };
  photos.set(key, photo);
  return photo;
}

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, as each may need hundreds of megabytes while it is unpacked. */
function pixelsOf(blob: Blob, size: Size, width: number): Promise<Pixels> {
  const pixels = queue.then(async (): Promise<Pixels> => {
    const height = Math.max(1, Math.round((width * size.height) / size.width));
    const bitmap = await createImageBitmap(blob);
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext('2d');
    if (!context) throw new Error('this browser has no canvas');
    context.fillStyle = 'white';
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
    const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY });
    return { format: 'jpeg', bytes: new Uint8Array(await jpeg.arrayBuffer()), width, height };
  });
  queue = pixels.catch(() => undefined);
  return pixels;
}
