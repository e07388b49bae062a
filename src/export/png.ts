// Writes a picture as PNG a band at a time. A library would need the whole of it, three times over.
import crc32 from 'crc-32';
import type { Size } from '../base/lengths.js';
import type { Cut } from '../layout/sheet.js';
import type { PngFile } from './cutter-files.js';

/** A picture's size in pixels, and a way to draw some of its rows, on white. */
export interface PageInPixels extends Size {
  /** Red, green, blue and alpha, row by row. */
  readonly rows: (top: number, count: number) => Uint8Array | Uint8ClampedArray;
}

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** A sheet of A4 at the usual resolution is one band. */
const PIXELS_A_BAND = 4_000_000;
const EIGHT_BIT = { rgb: [8, 2, 0, 0, 0], rgba: [8, 6, 0, 0, 0] };
const IN_METRES = [1];

type Pieces = Pick<PngFile, 'area' | 'cuts'>;
type Reader = { read(): Promise<{ done: true } | { done: false; value: Uint8Array }> };

/** With `pieces`, all else is transparent. No pixel is partly so, which would blur the cut. */
export async function toPng(page: PageInPixels, dpi: number, pieces?: Pieces): Promise<Uint8Array> {
  const pixelsPerMetre = long(Math.round(dpi / 0.0254));
  return joined([
    SIGNATURE,
    chunk('IHDR', [long(page.width), long(page.height), EIGHT_BIT[pieces ? 'rgba' : 'rgb']]),
    // Without this, a picture has no printed size.
    chunk('pHYs', [pixelsPerMetre, pixelsPerMetre, IN_METRES]),
    chunk('IDAT', await deflated(bandsOf(page, pieces))),
    chunk('IEND', []),
  ]);
}

/** Each row starts with a 0, for no filter: flat colours pack best that way. */
function* bandsOf(page: PageInPixels, pieces?: Pieces): Generator<Uint8Array<ArrayBuffer>> {
  const most = Math.ceil(PIXELS_A_BAND / page.width);
  for (let top = 0; top < page.height; top += most) {
    const count = Math.min(most, page.height - top);
    yield pieces ? piecesBand(page, top, count, pieces) : opaqueBand(page, top, count);
  }
}

function opaqueBand({ width, rows }: PageInPixels, top: number, count: number) {
  const rgba = rows(top, count);
  const band = new Uint8Array(count * (1 + width * 3));
  for (let from = 0, to = 0; from < rgba.length; from += 4, to += 3) {
    if (from % (width * 4) === 0) to++;
    band[to] = rgba[from] ?? 0;
    band[to + 1] = rgba[from + 1] ?? 0;
    band[to + 2] = rgba[from + 2] ?? 0;
  }
  return band;
}

/** A pixel belongs to a piece if its centre does. */
function piecesBand(page: PageInPixels, top: number, count: number, { area, cuts }: Pieces) {
  const { width, height } = page;
  const rgba = page.rows(top, count);
  const clearRow = new Uint8Array(1 + width * 4).map((_, at) => (at % 4 === 0 ? 0 : 0xff));
  const band = new Uint8Array(count * clearRow.length);
  const byteAt = (x: number) => Math.round((x / area.width) * width) * 4;
  for (let row = 0; row < count; row++) {
    const y = ((top + row + 0.5) / height) * area.height;
    const drawn = rgba.subarray(row * width * 4, (row + 1) * width * 4);
    band.set(clearRow, row * clearRow.length);
    for (const cut of cuts) {
      if (y < cut.y || y >= cut.y + cut.height) continue;
      const indent = indentOf(cut, y);
      const [start, end] = [byteAt(cut.x + indent), byteAt(cut.x + cut.width - indent)];
      band.set(drawn.subarray(start, end), row * clearRow.length + 1 + start);
    }
  }
  return band;
}

/** How far its round corners draw its sides in, at that height on the page. */
function indentOf(cut: Cut, y: number): number {
  const radius = Math.min(cut.radius, cut.width / 2, cut.height / 2);
  const past = Math.max(0, radius - (y - cut.y), radius - (cut.y + cut.height - y));
  return radius - Math.sqrt(radius ** 2 - past ** 2);
}

async function deflated(bands: Iterable<Uint8Array<ArrayBuffer>>): Promise<Uint8Array[]> {
  const { readable, writable } = new CompressionStream('deflate');
  const write = async (writer = writable.getWriter()) => {
    for (const band of bands) await writer.write(band);
    await writer.close();
  };
  const read = async (reader: Reader = readable.getReader()) => {
    const parts: Uint8Array[] = [];
    for (let next = await reader.read(); !next.done; next = await reader.read())
      parts.push(next.value);
    return parts;
  };
  const [parts] = await Promise.all([read(), write()]);
  return parts;
}

function chunk(type: string, parts: readonly ArrayLike<number>[]): Uint8Array {
  const body = joined([new TextEncoder().encode(type), ...parts]);
  return joined([long(body.length - type.length), body, long(crc32.buf(body))]);
}

function long(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);
}

function joined(parts: readonly ArrayLike<number>[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
