// Pages as PNG files, drawn from their PDF.
import { setImmediate } from 'node:timers/promises';
import type { Document } from '../engine/index.js';
import type { PngFile } from '../export/cutter-files.js';
import { toPdf } from '../export/pdf.js';
import { toPng } from '../export/png.js';
import { pagesInPixels } from './raster.js';

/** Most of the work is packing, which Node does on other cores. */
const AT_ONCE = 3;

/** `pieces` has, for each page, what is to be kept of it. */
export async function* toPngs(
  document: Document,
  dpi: number,
  pieces: readonly PngFile[] = [],
): AsyncGenerator<Uint8Array> {
  const pdf = await toPdf(document, setImmediate);
  const begun: Promise<Uint8Array>[] = [];
  let at = 0;
  for await (const page of pagesInPixels(pdf, dpi, AT_ONCE)) {
    begun.push(toPng(page, dpi, pieces[at++]));
    if (begun.length < AT_ONCE && at < document.pages.length) continue;
    // Even if one fails, no page may be closed while it is being drawn.
    await Promise.allSettled(begun);
    yield* begun.splice(0);
  }
}
