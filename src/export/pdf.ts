import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import PDFDocument from 'pdfkit';
import type { Book } from '../layout/document.js';
import { Painter } from './pdf-painter.js';
import { setViewerPreferences } from './pdfkit-internals.js';

const POINTS_PER_MM = 72 / 25.4;
const DUPLEX = { one: 'Simplex', long: 'DuplexFlipLongEdge', short: 'DuplexFlipShortEdge' };

/** The same book always gives the same bytes. `onPage` is called as each page is finished. */
export async function toPdf(book: Book, onPage?: () => void): Promise<Uint8Array> {
  const document = new PDFDocument({
    autoFirstPage: false,
    displayTitle: true,
    font: '',
    pdfVersion: '1.7',
    info: { Title: book.title, Creator: 'letterdeck', CreationDate: new Date(0) },
  });
  setViewerPreferences(document, {
    PrintScaling: 'None',
    PickTrayByPDFSize: true,
    Duplex: book.sides && DUPLEX[book.sides],
  });
  const bytes = buffer(document);
  const painter = new Painter(document);
  for (const { title, paper, pages } of book.chapters) {
    for (const [at, page] of pages.entries()) {
      document.addPage({
        size: [paper.width * POINTS_PER_MM, paper.height * POINTS_PER_MM],
        margin: 0,
      });
      if (at === 0 && book.chapters.length > 1) document.outline.addItem(title);
      document.scale(POINTS_PER_MM);
      painter.paint(page);
      onPage?.();
      // Lets Ctrl-C through.
      await setImmediate();
    }
  }
  document.end();
  return bytes;
}
