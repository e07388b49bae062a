// A PDF, and how far it has got.
import type { Document } from '../../engine/index.js';

const PROGRESS_STEPS = 50;

/** Gives what to call as each page is done. */
export function progressOver(pages: number, onProgress: (share: number) => void) {
  let done = 0;
  return () => {
    if (++done % Math.ceil(pages / PROGRESS_STEPS) === 0) onProgress(done / pages);
  };
}

export async function pdfOf(document: Document, onPage: () => void) {
  // Starting pdfkit can wait until the first sheet is in view.
  const { toPdf } = await import('../../export/pdf.js');
  return (await toPdf(document, async () => onPage())).slice();
}
