// Pages as PNG files, drawn from their PDF.
import { setImmediate } from 'node:timers/promises';
import type { Document } from '../engine/index.js';
import type { PngFile } from '../export/cutter-files.js';
import { toPdf } from '../export/pdf.js';
import { toPng } from '../export/png.js';
import { pagesInPixels } from './raster.js';

/** `pieces` has, for each page, what is to be kept of it. */
export async function* toPngs(
  document: Document,
  dpi: number,
  pieces: readonly PngFile[] = [],
): AsyncGenerator<Uint8Array> {
  let at = 0;
  for await (const page of pagesInPixels(await toPdf(document, setImmediate), dpi))
    yield toPng(page, dpi, pieces[at++]);
}
