// Which files a cutting machine needs, and what to do with them. Every host makes the same ones.
import { group as groupBy, max, min } from 'd3-array';
import { formatLength, runsOf } from '../base/format.js';
import { INCH, type Size } from '../base/lengths.js';
import { memoizeWeak } from '../base/memoize.js';
import { group, type Rect } from '../drawing/drawing.js';
import { rect } from '../drawing/geometry.js';
import { toDocument, type Document, type Page } from '../layout/document.js';
import type { Printout } from '../layout/printout.js';
import type { Cut } from '../layout/sheet.js';
import { toDxf } from './dxf.js';

export const CRICUT_DPI = 300;
/** A name has room for this many runs of sheets. The instructions have them all. */
const RUNS_NAMED = 3;

const FOR_SILHOUETTE =
  'Print the sheets as usual, and not from Silhouette Studio. Each goes on the mat with its black square at the top left. Open its DXF in Studio, which may move or resize it, so group its shapes and give the group this size and place:';
const FOR_CRICUT =
  'Upload each PNG to Cricut Design Space as a Print Then Cut image, without removing its background, and print it from there. Design Space may resize it, so keep its proportions locked and type its width:';

interface CutterFile {
  readonly name: string;
  readonly printout: Printout;
  /** What its pieces take up of the paper. */
  readonly area: Rect;
}

/** For a Silhouette: the cuts of all the sheets that are alike. */
export interface DxfFile extends CutterFile {
  /** As they are numbered on the paper, in each set. */
  readonly sheets: readonly number[];
  /** Of the PDF, where the first of them is. */
  readonly firstPage: number;
  readonly text: string;
}

/** For a Cricut: one sheet's pieces, and nothing round them. */
export interface PngFile extends CutterFile {
  /** The sheet, cropped to `area`: the picture is the whole of this page. */
  readonly page: Page;
  /** On the cropped page. */
  readonly cuts: readonly Cut[];
  readonly pixels: Size;
  /** The width to type. */
  readonly width: { readonly inches: number; readonly centimetres: number };
}

export interface CutterFiles {
  /** What goes straight to the printer: all but a Cricut's sheets, if that leaves any. */
  readonly pdf?: { readonly name: string; readonly document: Document };
  readonly dxfs: readonly DxfFile[];
  readonly pngs: readonly PngFile[];
  /** Lines of plain text. There are none where no machine cuts anything. */
  readonly instructions: readonly string[];
}

/** Each name starts with `stem`, and goes on with the deck and the piece where there are several. */
export function cutterFiles(document: Document, stem: string, dpi = CRICUT_DPI): CutterFiles {
  const { printouts } = document;
  const hasDecks = printouts.some(({ deckId }) => deckId !== printouts[0]?.deckId);
  const stemOf = ({ deckId, piece }: Printout) =>
    [stem, hasDecks && deckId, printouts.length > 1 && piece].filter(Boolean).join('-');
  const dxfs = printouts
    .filter(isCutBy('silhouette'))
    .flatMap((one) => dxfsOf(one, stemOf(one), document));
  const pngs = printouts.filter(isCutBy('cricut')).flatMap((one) => pngsOf(one, stemOf(one), dpi));
  const rest = pngs.length > 0 ? toDocument(printouts.map(withoutCutSheets)) : document;
  const pdf = rest.pages.length > 0 ? { name: `${stem}.pdf`, document: rest } : undefined;
  return { pdf, dxfs, pngs, instructions: instructionsFor(dxfs, pngs) };
}

/** Whether that machine cuts any of a printout. It cuts no rules or boxes, whatever the deck says. */
export function isCutBy(machine: Printout['print']['cutter']): (printout: Printout) => boolean {
  return ({ print, cuts }) => print.cutter === machine && cuts !== undefined;
}

/** The fronts that are cut, of every set. */
function cutSheetsOf({ sets, sides, cuts: cutsOn }: Printout) {
  return sets.flatMap((pages) =>
    pages.flatMap((drawing, at) => {
      const cuts = cutsOn?.get(drawing);
      const sheet = (sides === 'duplex' ? at / 2 : at) + 1;
      return cuts ? [{ drawing, cuts, sheet }] : [];
    }),
  );
}

function dxfsOf(printout: Printout, stem: string, { pages }: Document): DxfFile[] {
  const textOf = memoizeWeak((cuts: readonly Cut[]) => toDxf(cuts, printout.page));
  const alike = groupBy(cutSheetsOf(printout), ({ cuts }) => textOf(cuts));
  return Array.from(alike, ([text, same]) => {
    const sheets = [...new Set(same.map(({ sheet }) => sheet))];
    const runs = runsOf(sheets, '-');
    const named = runs.length > RUNS_NAMED ? [...runs.slice(0, RUNS_NAMED), 'more'] : runs;
    const name = `${stem}-sheet${sheets.length > 1 ? 's' : ''}-${named.join('+')}.dxf`;
    const firstPage = pages.findIndex(({ drawing }) => drawing === same[0]?.drawing) + 1;
    return { name, printout, area: areaOf(same[0]?.cuts ?? []), sheets, firstPage, text };
  });
}

/** What a name starts with, if it is such as a DXF is given. */
export function stemOfDxf(name: string): string | undefined {
  return /^(.*)-sheets?-\d[\d+-]*(more)?\.dxf$/.exec(name)?.[1];
}

function pngsOf(printout: Printout, stem: string, dpi: number): PngFile[] {
  return cutSheetsOf(printout).map(({ drawing, cuts }, at) => {
    const area = areaOf(cuts);
    const { x, y, width, height } = area;
    return {
      name: `${stem}-cricut-${at + 1}.png`,
      printout,
      area,
      page: {
        sheet: at,
        drawing: group({ x: -x, y: -y }, drawing),
        printout: { ...printout, page: { width, height } },
      },
      cuts: cuts.map((cut) => ({ ...cut, x: cut.x - x, y: cut.y - y })),
      pixels: {
        width: Math.round((width / INCH) * dpi),
        height: Math.round((height / INCH) * dpi),
      },
      width: {
        inches: Number((width / INCH).toFixed(3)),
        centimetres: Number((width / 10).toFixed(2)),
      },
    };
  });
}

function withoutCutSheets(printout: Printout): Printout {
  const { cuts, sets } = printout;
  return { ...printout, sets: sets.map((pages) => pages.filter((page) => !cuts?.has(page))) };
}

function areaOf(cuts: readonly Cut[]): Rect {
  const left = min(cuts, ({ x }) => x) ?? 0;
  const top = min(cuts, ({ y }) => y) ?? 0;
  const right = max(cuts, ({ x, width }) => x + width) ?? 0;
  const bottom = max(cuts, ({ y, height }) => y + height) ?? 0;
  return rect(left, top, right - left, bottom - top);
}

/** For the files of one plan, or of several together. */
export function instructionsFor(dxfs: readonly DxfFile[], pngs: readonly PngFile[]): string[] {
  return [
    ...(dxfs.length > 0 ? [FOR_SILHOUETTE, ...dxfs.map(placeOf)] : []),
    ...(pngs.length > 0 ? [FOR_CRICUT, ...widthsOf(pngs)] : []),
  ];
}

function placeOf({ name, sheets, firstPage, printout, area }: DxfFile): string {
  const which = `sheet${sheets.length > 1 ? 's' : ''} ${runsOf(sheets).join(', ')}`;
  const sets = printout.sets.length > 1 ? ' of each set' : '';
  const page = firstPage === sheets[0] ? '' : `, starting on page ${firstPage}`;
  const corner = `${formatLength(area.x)} from the left and ${formatLength(area.y)} from the top`;
  return `  ${name}, for ${which}${sets}${page}: ${formatLength(area)}, ${corner}`;
}

/** Neighbours of one piece and one width share a line. */
function widthsOf(pngs: readonly PngFile[]): string[] {
  const runs: { first: PngFile; last: PngFile }[] = [];
  for (const png of pngs) {
    const run = runs.at(-1);
    if (run?.last.printout === png.printout && run.last.width.inches === png.width.inches)
      run.last = png;
    else runs.push({ first: png, last: png });
  }
  return runs.map(({ first, last }) => {
    const names = first === last ? first.name : `each from ${first.name} to ${last.name}`;
    return `  ${names}: ${first.width.inches} in (${first.width.centimetres} cm) wide`;
  });
}
