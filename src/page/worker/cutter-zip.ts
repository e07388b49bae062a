// All that a cutting machine needs, in one zip.
import { strToU8 } from 'fflate';
import type { Diagnostic, Setting } from '../../base/diagnostics.js';
import { capitalised } from '../../base/format.js';
import { messageText } from '../../base/render-diagnostics.js';
import { KEYS, type Document } from '../../engine/index.js';
import { CRICUT_DPI, cutterFiles, type PngFile } from '../../export/cutter-files.js';
import { toPng } from '../../export/png.js';
import { toSvg } from '../../export/svg.js';
import { askForFile } from './channel.js';
import { pdfOf, progressOver } from './pdf.js';
import { zipped } from './save.js';

export async function cutterZip(
  document: Document,
  stem: string,
  onProgress: (share: number) => void,
) {
  const { pdf, dxfs, pngs, instructions } = cutterFiles(document, stem);
  const onPage = progressOver(pngs.length + (pdf?.document.pages.length ?? 0), onProgress);
  const advice = document.printouts.flatMap((one) => one.advice);
  const lines = [
    ...new Set(advice.filter(({ code }) => code !== 'saves-paper').map(sentenceOf)),
    '',
    ...instructions,
    ...(pdf ? ['', ...howToPrint(pdf.name, pdf.document)] : []),
  ];
  // With this mark and these line ends, any editor shows it as it is written.
  const text = `\ufeff${lines.join('\r\n')}\r\n`;
  const entries: Record<string, Uint8Array> = { 'instructions.txt': strToU8(text) };
  if (pdf) entries[pdf.name] = await pdfOf(pdf.document, onPage);
  for (const dxf of dxfs) entries[dxf.name] = strToU8(dxf.text);
  for (const png of pngs) {
    entries[png.name] = await pngOf(png);
    onPage();
  }
  return zipped(entries);
}

function howToPrint(name: string, { sides = 'one', advice }: Document): string[] {
  const flip = sides === 'one' ? '' : `, two-sided, flipped on the ${sides} edge`;
  return [`Print ${name} at 100%, not “fit to page”${flip}.`, ...advice.map(sentenceOf)];
}

function sentenceOf({ message }: Diagnostic): string {
  const setting = ({ key, value }: Setting) => {
    const { label = key, valueLabels } = KEYS.find(({ name }) => name === key) ?? {};
    const text = String(value ?? '');
    return `“${label}${text && `: ${valueLabels?.[text] ?? text}`}”`;
  };
  return `${capitalised(messageText(message, { setting, path: String, hasCommands: false }))}.`;
}

/** A worker can't draw an SVG, so the page does that. */
async function pngOf(png: PngFile): Promise<Uint8Array> {
  const { width, height } = png.pixels;
  const frame = `width="${width}" height="${height}" preserveAspectRatio="none"`;
  const svg = await toSvg(png.page, { isPicture: true });
  const rgba = await askForFile({
    svg: svg.replace(/width="[^"]*" height="[^"]*"/, frame),
    size: png.pixels,
  });
  const rows = (top: number, count: number) =>
    rgba.subarray(4 * width * top, 4 * width * (top + count));
  return toPng({ width, height, rows }, CRICUT_DPI, png);
}
