import PDFDocument from 'pdfkit';
import { POINTS_PER_MM } from '../base/lengths.js';
import type { Document } from '../layout/document.js';
import { PdfPainter } from './pdf-painter.js';
import { bytesOf, setTrim, setViewerPreferences } from './pdfkit-internals.js';

const DUPLEX = { one: 'Simplex', long: 'DuplexFlipLongEdge', short: 'DuplexFlipShortEdge' };

/** The same document always gives the same bytes. `afterPage` lets a host show progress or pause. */
export async function toPdf(
  { title, language, sides, pages }: Document,
  afterPage?: () => Promise<void>,
): Promise<Uint8Array> {
  const pdf = new PDFDocument({
    autoFirstPage: false,
    displayTitle: true,
    font: '',
    lang: language,
    pdfVersion: '1.7',
    info: { Title: title, Creator: 'letterdeck', CreationDate: new Date(0) },
  });
  setViewerPreferences(pdf, {
    PrintScaling: 'None',
    PickTrayByPDFSize: true,
    Duplex: sides && DUPLEX[sides],
  });
  const bytes = bytesOf(pdf);
  const painter = new PdfPainter(pdf, pages);
  for (const { drawing, printout, bookmark } of pages) {
    const { width, height } = printout.page;
    pdf.addPage({ size: [width * POINTS_PER_MM, height * POINTS_PER_MM], margin: 0 });
    if (printout.singles) setTrim(pdf, printout.singles.trim.x * POINTS_PER_MM);
    if (bookmark) pdf.outline.addItem(bookmark);
    pdf.scale(POINTS_PER_MM);
    await painter.paintPage(drawing);
    await afterPage?.();
  }
  pdf.end();
  return bytes;
}
