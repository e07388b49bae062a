import { crc32 } from 'node:zlib';
import { PNG } from 'pngjs';
import { rasterise, type Raster } from './raster.js';

/** The signature and the IHDR chunk, which must come first. */
const HEADER_BYTES = 33;

export async function* toPngs(pdf: Uint8Array, dpi: number): AsyncGenerator<Buffer> {
  for await (const page of rasterise(pdf, dpi)) yield toPng(page, dpi);
}

export function toPng({ width, height, data }: Raster, dpi: number): Buffer {
  // Flat colours pack best unfiltered, and trying each filter takes several times as long.
  const options = { colorType: 2, filterType: 0, deflateLevel: 6, deflateStrategy: 0 } as const;
  const png = PNG.sync.write(Object.assign(new PNG(), { width, height, data }), options);
  return Buffer.concat([
    png.subarray(0, HEADER_BYTES),
    resolutionChunk(dpi),
    png.subarray(HEADER_BYTES),
  ]);
}

/** pngjs can't write the pHYs chunk, without which a picture has no printed size. */
function resolutionChunk(dpi: number): Buffer {
  const pixelsPerMetre = Math.round(dpi / 0.0254);
  const chunk = Buffer.alloc(21);
  chunk.writeUInt32BE(9, 0);
  chunk.write('pHYs', 4);
  chunk.writeUInt32BE(pixelsPerMetre, 8);
  chunk.writeUInt32BE(pixelsPerMetre, 12);
  chunk.writeUInt8(1, 16);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17);
  return chunk;
}
