// Reads users' pictures with sharp, and makes every kind of them one plain kind.
import sharp from 'sharp';
import { DiagnosticError, fileError } from '../base/diagnostics.js';
import {
  checkMegapixels,
  checkSelfContained,
  croppedArea,
  damagedPictureError,
  isTransparent,
  pictureFormatOf,
  type Framing,
  type Photo,
  type Pixels,
} from '../base/picture.js';
import { errorCode } from './file-errors.js';
import { unreadablePictureError } from './picture-files.js';
import { decoder, rawPixels } from './pixels.js';
import { drawSvg } from './svg-files.js';

/** A picture may need hundreds of megabytes while it is unpacked. */
const AT_ONCE = 2;
const JPEG = { quality: 86, chromaSubsampling: '4:4:4' };
/** A drawing is kept exact, unless that takes this many times the bytes of a JPEG. */
const WORTH_EXACT = 3;
/** An SVG is drawn at the size that is wanted, up to this many pixels a side. */
const LONGEST_SIDE = 10_000;

type Read = () => Promise<Buffer>;

/** `name` is how the deck writes it. All of it is unpacked once, to find any damage. */
export function openPhoto(name: string, read: Read): Promise<Photo> {
  return enqueue(async () => {
    try {
      const bytes = await read();
      const format = pictureFormatOf(bytes);
      const isVector = format === 'svg';
      const { autoOrient: size, hasAlpha } = await decoder(bytes).metadata();
      if (isVector) checkSelfContained(bytes);
      else {
        checkMegapixels(size);
        await decoder(bytes).resize(32, 32, { fit: 'inside' }).raw().toBuffer();
      }
      const widest = isVector
        ? Math.ceil(LONGEST_SIDE * Math.min(1, size.width / size.height))
        : size.width;
      return {
        kind: 'photo',
        name,
        size,
        isVector,
        pixels: (width) => enqueue(() => pixelsOf(name, read, Math.min(width, widest), hasAlpha)),
      };
    } catch (error) {
      if (error instanceof DiagnosticError) throw error;
      if (errorCode(error)) throw unreadablePictureError(error);
      throw damagedPictureError();
    }
  });
}

/** A picture as its document shows it. */
export async function framed(bytes: Uint8Array, framing?: Framing): Promise<Buffer> {
  const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const format = pictureFormatOf(whole);
  if (!framing || format === 'svg') return whole;
  const { autoOrient, ...raw } = await decoder(whole).metadata();
  checkMegapixels(raw);
  const image = decoder(whole, framing.turn === 0)
    .extract(croppedArea(framing.turn === 0 ? autoOrient : raw, framing))
    .rotate(framing.turn);
  return (format === 'jpeg' ? image.jpeg({ ...JPEG, quality: 95 }) : image.png()).toBuffer();
}

async function pixelsOf(
  name: string,
  read: Read,
  wanted: number,
  hasAlpha: boolean,
): Promise<Pixels> {
  try {
    const source = await read();
    const format = pictureFormatOf(source);
    const isVector = format === 'svg';
    const draw = async (channels: 3 | 4) => {
      const { data, info } = await (isVector
        ? drawSvg(name, source, wanted, channels)
        : rawPixels(source, wanted, channels));
      const size = { width: info.width, height: info.height };
      const plain = () => sharp(data, { raw: { ...size, channels }, limitInputPixels: false });
      return { data, size, plain };
    };
    // Many a file has alpha and makes no use of it.
    const clear = hasAlpha && (await draw(4));
    if (clear && isTransparent(clear.data, clear.size, isVector))
      return { format: 'png', bytes: await clear.plain().png().toBuffer(), ...clear.size };
    const { size, plain } = await draw(3);
    const jpeg = await plain().jpeg(JPEG).toBuffer();
    const png = format === 'jpeg' ? undefined : await plain().png().toBuffer();
    return png && png.length <= jpeg.length * WORTH_EXACT
      ? { format: 'png', bytes: png, ...size }
      : { format: 'jpeg', bytes: jpeg, ...size };
  } catch (error) {
    if (error instanceof DiagnosticError && error.kind === 'file') throw error;
    throw fileError('bad-file', name, 'has changed or gone since the deck was read', 'try again');
  }
}

const queues: Promise<unknown>[] = Array.from({ length: AT_ONCE }, () => Promise.resolve());

function enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = (queues.shift() ?? Promise.resolve()).then(work);
  queues.push(result.catch(() => undefined));
  return result;
}
