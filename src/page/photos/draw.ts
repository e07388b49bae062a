// Shrinks a picture. This is done in the page, as in WebKit a file's worker can't read a Blob.
import type { Size } from '../../base/lengths.js';
import { croppedArea, type Framing } from '../../base/picture.js';
import { oneAtATime } from '../one-at-a-time.js';
import { withoutMetadata } from './metadata.js';

const QUALITY = 0.92;

type Source = ImageBitmap | HTMLImageElement | HTMLCanvasElement;

const inTurn = oneAtATime();

/** Unpacks one picture at a time, as each may need hundreds of megabytes. It comes upright. */
export function withBitmap<Result>(blob: Blob, use: (bitmap: ImageBitmap) => Promise<Result>) {
  return inTurn(async () => {
    const bitmap = await createImageBitmap(blob);
    return use(bitmap).finally(() => bitmap.close());
  });
}

/** On white, and with no metadata. */
export async function redraw(image: Source, size: Size, format: 'jpeg' | 'png') {
  let source = image;
  // By halves, since Firefox would skip pixels in a larger step, and make bars of fine stripes.
  while (!(source instanceof HTMLImageElement) && source.width > 2 * size.width) {
    const half: Size = { width: Math.ceil(source.width / 2), height: Math.ceil(source.height / 2) };
    source = canvasOf(source, half);
  }
  const canvas = canvasOf(source, size);
  const blob = await new Promise<Blob | null>((done) =>
    canvas.toBlob(done, `image/${format}`, QUALITY),
  );
  if (!blob) throw new Error('this browser has no room to draw the picture');
  return withoutMetadata(new Uint8Array(await blob.arrayBuffer()), format);
}

/** A picture as its document shows it. */
export function framed(image: ImageBitmap, framing: Framing, format: 'jpeg' | 'png') {
  const { left, top, width, height } = croppedArea(image, framing);
  const size = framing.turn % 180 === 0 ? { width, height } : { width: height, height: width };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const context = canvas.getContext('2d');
  context?.translate(size.width / 2, size.height / 2);
  context?.rotate((framing.turn * Math.PI) / 180);
  context?.drawImage(image, left, top, width, height, -width / 2, -height / 2, width, height);
  return redraw(canvas, size, format);
}

function canvasOf(source: CanvasImageSource, { width, height }: Size): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // That keeps it off the graphics card, whose pixels may differ from one drawing to the next.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('this browser has no canvas');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, width, height);
  return canvas;
}
