// Writes a page as PNG a band at a time. pngjs would need the whole picture, three times over.
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { crc32, createDeflate } from 'node:zlib';
import { pagesInPixels, type PageInPixels } from './raster.js';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** A sheet of A4 at the usual resolution is one band. */
const PIXELS_A_BAND = 4_000_000;
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0];
const IN_METRES = [1];

export async function* toPngs(pdf: Uint8Array, dpi: number): AsyncGenerator<Buffer> {
  const pixelsPerMetre = long(Math.round(dpi / 0.0254));
  for await (const page of pagesInPixels(pdf, dpi))
    yield Buffer.concat([
      SIGNATURE,
      chunk('IHDR', long(page.width), long(page.height), Buffer.from(EIGHT_BIT_RGB)),
      // Without this, a picture has no printed size.
      chunk('pHYs', pixelsPerMetre, pixelsPerMetre, Buffer.from(IN_METRES)),
      chunk('IDAT', await pipeline(bandsOf(page), createDeflate(), buffer)),
      chunk('IEND'),
    ]);
}

/** Each row starts with a 0, for no filter: flat colours pack best that way. */
function* bandsOf({ width, height, rows }: PageInPixels): Generator<Buffer> {
  const most = Math.ceil(PIXELS_A_BAND / width);
  for (let top = 0; top < height; top += most) {
    const count = Math.min(most, height - top);
    const rgba = rows(top, count);
    const band = Buffer.alloc(count * (1 + width * 3));
    for (let from = 0, to = 0; from < rgba.length; from += 4, to += 3) {
      if (from % (width * 4) === 0) to++;
      band[to] = rgba[from] ?? 0;
      band[to + 1] = rgba[from + 1] ?? 0;
      band[to + 2] = rgba[from + 2] ?? 0;
    }
    yield band;
  }
}

function chunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([long(body.length - type.length), body, long(crc32(body))]);
}

function long(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
