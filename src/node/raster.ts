// Renders the PDF itself, so that a preview can't differ from the print.
import { readFile } from 'node:fs/promises';
import { init, type WrappedPdfiumModule } from '@embedpdf/pdfium';
import { lazy } from '../base/memoize.js';
import type { PageInPixels } from '../export/png.js';
import { resolvePackage } from './package-root.js';

const OPAQUE_WHITE = 0xffffffff;
const RGBA_ORDER = 0x10;

export const loadPdfium = lazy(async (): Promise<WrappedPdfiumModule> => {
  const wasm = await readFile(resolvePackage('@embedpdf/pdfium/pdfium.wasm'));
  const pdfium = await init({ wasmBinary: new Uint8Array(wasm).buffer });
  pdfium.PDFiumExt_Init();
  return pdfium;
});

/** Gives pdfium's handle for each page in turn. The last `kept` stay open, and all is freed afterwards. */
export function* pagesOf(
  pdfium: WrappedPdfiumModule,
  pdf: Uint8Array,
  kept = 1,
): Generator<number> {
  const { wasmExports } = pdfium.pdfium;
  const address = wasmExports.malloc(pdf.length);
  pdfium.pdfium.HEAPU8.set(pdf, address);
  const document = pdfium.FPDF_LoadMemDocument(address, pdf.length, '');
  const open: number[] = [];
  try {
    if (!document)
      throw new Error(`pdfium can't open the PDF: error ${pdfium.FPDF_GetLastError()}`);
    for (let at = 0; at < pdfium.FPDF_GetPageCount(document); at++) {
      for (const page of open.splice(kept - 1)) pdfium.FPDF_ClosePage(page);
      const page = pdfium.FPDF_LoadPage(document, at);
      open.unshift(page);
      yield page;
    }
  } finally {
    for (const page of open) pdfium.FPDF_ClosePage(page);
    pdfium.FPDF_CloseDocument(document);
    wasmExports.free(address);
  }
}

/** Only the last `kept` pages can be drawn, and none after the end. */
export async function* pagesInPixels(
  pdf: Uint8Array,
  dpi: number,
  kept = 1,
): AsyncGenerator<PageInPixels> {
  const pdfium = await loadPdfium();
  for (const page of pagesOf(pdfium, pdf, kept)) {
    const width = Math.round((pdfium.FPDF_GetPageWidthF(page) * dpi) / 72);
    const height = Math.round((pdfium.FPDF_GetPageHeightF(page) * dpi) / 72);
    const rows = (top: number, count: number) => {
      const bitmap = pdfium.FPDFBitmap_Create(width, count, 1);
      if (!bitmap) throw new Error(`pdfium has no room for ${width} × ${count} pixels`);
      pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, count, OPAQUE_WHITE);
      pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, -top, width, height, 0, RGBA_ORDER);
      const start = pdfium.FPDFBitmap_GetBuffer(bitmap);
      const data = Buffer.from(pdfium.pdfium.HEAPU8.subarray(start, start + width * count * 4));
      pdfium.FPDFBitmap_Destroy(bitmap);
      return data;
    };
    yield { width, height, rows };
  }
}
