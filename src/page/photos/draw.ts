// Shrinks or draws a picture. This is done in the page, as in WebKit a file's worker can't read a Blob.
import type { Size } from '../../base/lengths.js';
import { croppedArea, isTransparent, type Framing } from '../../base/picture.js';
import { oneAtATime } from '../one-at-a-time.js';
import { withoutMetadata } from './metadata.js';

const QUALITY = 0.92;

type Source = ImageBitmap | HTMLImageElement | HTMLCanvasElement;

/** Only `clear` keeps transparency. It is a PNG too. */
type Format = 'jpeg' | 'png' | 'clear';

const inTurn = oneAtATime();

/** Unpacks one picture at a time, as each may need hundreds of megabytes. It comes upright. */
export function withBitmap<Result>(blob: Blob, use: (bitmap: ImageBitmap) => Promise<Result>) {
  return inTurn(async () => {
    const bitmap = await createImageBitmap(blob);
    return use(bitmap).finally(() => bitmap.close());
  });
}

/** As an image, an SVG runs no script and fetches nothing. */
export function loaded(blob: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.addEventListener('load', () => resolve(image));
    image.addEventListener('error', reject);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** Red, green, blue and alpha, row by row. */
export function pixelsOf(svg: string, size: Size): Promise<Uint8Array> {
  return inTurn(async () => {
    const image = await loaded(new Blob([svg], { type: 'image/svg+xml' }));
    const { data } = drawn(image, size, 'png').getImageData(0, 0, size.width, size.height);
    return new Uint8Array(data.buffer);
  });
}

/** Whether it lets the ground through anywhere, at that size. */
export function isClear(image: Source, size: Size): boolean {
  const { data } = drawn(image, size, 'clear').getImageData(0, 0, size.width, size.height);
  return isTransparent(data, size, image instanceof HTMLImageElement);
}

/** With no metadata. */
export async function redraw(image: Source, size: Size, format: Format) {
  let source = image;
  // By halves, since Firefox would skip pixels in a larger step, and make bars of fine stripes.
  while (!(source instanceof HTMLImageElement) && source.width > 2 * size.width) {
    const half: Size = { width: Math.ceil(source.width / 2), height: Math.ceil(source.height / 2) };
    source = drawn(source, half, format).canvas;
  }
  const { canvas } = drawn(source, size, format);
  const type = format === 'jpeg' ? format : 'png';
  const blob = await new Promise<Blob | null>((done) =>
    canvas.toBlob(done, `image/${type}`, QUALITY),
  );
  if (!blob) throw new Error('this browser has no room to draw the picture');
  return withoutMetadata(new Uint8Array(await blob.arrayBuffer()), type);
}

/** A picture as its document shows it. */
export function framed(image: ImageBitmap, framing: Framing, format: Format) {
  const { left, top, width, height } = croppedArea(image, framing);
  const size = framing.turn % 180 === 0 ? { width, height } : { width: height, height: width };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const context = canvas.getContext('2d');
  context?.translate(size.width / 2, size.height / 2);
  context?.rotate((framing.turn * Math.PI) / 180);
  context?.drawImage(image, left, top, width, height, -width / 2, -height / 2, width, height);
  return redraw(canvas, size, format);
}

function drawn(source: Source, { width, height }: Size, format: Format): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // That keeps it off the graphics card, whose pixels may differ from one drawing to the next.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('this browser has no canvas');
  context.fillStyle = 'white';
  if (format !== 'clear') context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, width, height);
  return context;
}
