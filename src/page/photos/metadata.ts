// A JPEG or a PNG with only the parts that draw it. It goes by a list of what may stay, so that no
// camera's own kind of note can slip through.
import { sumOf } from '../../base/arrays.js';
import { damagedPictureError } from '../../base/picture.js';

const PNG_CHUNKS = /^(IHDR|PLTE|tRNS|IDAT|IEND|sRGB|gAMA|cHRM|sBIT|pHYs)$/;
const JPEG = { start: 0xd8, end: 0xd9, scan: 0xda, comment: 0xfe };
/** JFIF's and Adobe's segments say how to read the colours. At these lengths they hold nothing else. */
const PLAIN_SEGMENTS = new Map([
  [0xe0, 16],
  [0xee, 14],
]);

/** Refuses one that is cut short, which some browsers would draw in part. */
export function withoutMetadata(
  bytes: Uint8Array,
  format: 'jpeg' | 'png',
): Uint8Array<ArrayBuffer> {
  const parts = format === 'png' ? pngParts(bytes) : jpegParts(bytes);
  const whole = new Uint8Array(sumOf(parts, ({ length }) => length));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function pngParts(bytes: Uint8Array): Uint8Array[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const parts = [bytes.subarray(0, 8)];
  for (let at = 8; at + 12 <= bytes.length;) {
    const end = at + 12 + view.getUint32(at);
    const kind = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (PNG_CHUNKS.test(kind)) parts.push(bytes.subarray(at, end));
    if (kind === 'IEND') return parts;
    at = end;
  }
  throw damagedPictureError();
}

function jpegParts(bytes: Uint8Array): Uint8Array[] {
  const parts = [bytes.subarray(0, 2)];
  for (let at = nextMarker(bytes, 2); at < bytes.length;) {
    const marker = bytes[at + 1] ?? 0;
    if (marker === JPEG.end) return [...parts, bytes.subarray(at, at + 2)];
    const length = ((bytes[at + 2] ?? 0) << 8) + (bytes[at + 3] ?? 0);
    const next = nextMarker(bytes, at + 2 + length);
    const isNote = marker === JPEG.comment || marker >> 4 === 0xe;
    // A scan's pixels follow its segment.
    if (!isNote || PLAIN_SEGMENTS.get(marker) === length)
      parts.push(bytes.subarray(at, marker === JPEG.scan ? next : at + 2 + length));
    at = next;
  }
  throw damagedPictureError();
}

/** Among the pixels, 0xff is followed by 0 or by a restart mark. It may also be padding. */
function nextMarker(bytes: Uint8Array, from: number): number {
  for (let at = bytes.indexOf(0xff, from); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const marker = bytes[at + 1] ?? 0;
    if (marker >= 0xc0 && marker !== 0xff && (marker < 0xd0 || marker > JPEG.start)) return at;
  }
  return bytes.length;
}
