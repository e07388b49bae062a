// Artwork in, finished pages out: every set, with its notes and its marks.
import type { Finding } from '../base/findings.js';
import { phrase, setting, type Phrase } from '../base/phrase.js';
import { capitalised, millimetres, rounded } from '../base/wording.js';
import type { Print } from '../deck/print-keys.js';
import type { Artwork, Pages } from '../drawing/artwork.js';
import { group, onDemand, stamp, type Drawing } from '../drawing/drawing.js';
import { TOLERANCE, boxOf, range } from '../drawing/geometry.js';
import type { Theme } from '../drawing/theme.js';
import { layCutouts } from './cutouts.js';
import { placeNotes } from './notes.js';
import { DEAD_ZONE, pageArea } from './paper.js';
import { layPoster } from './poster.js';
import { markerFor } from './set-mark.js';
import { checkSheets, type Sheets } from './sheet.js';

/** In a longer run, memory matters more than drawing each sheet's notes only once. */
const SHEETS_HELD = 1_000;

/** Says what a printout is, on its sheets and to its host. */
export interface Label {
  /** Empty for a sheet that has no deck. */
  readonly deckId: string;
  readonly deckName: string;
  readonly piece: string;
  /** The piece, as a file's title names it. */
  readonly title: string;
  /** Of pieces, in all the sets together. */
  readonly count: number;
  readonly description: string;
}

/** One piece of one deck, on finished pages. */
export interface Printout extends Label {
  readonly print: Print;
  /** One list of pages for each set. */
  readonly sets: readonly (readonly Drawing[])[];
  readonly sheets: number;
  /** `duplex`: fronts and backs in turn. `either`: may be printed on one side or two. */
  readonly sides: 'one' | 'duplex' | 'either';
  /** What to mind when printing it. */
  readonly advice: readonly Phrase[];
}

export function layOut(art: Artwork, about: Label, print: Print, theme: Theme): Printout {
  const { sheets, taken, clearance = Infinity, instructions } = sheetsOf(art, print, theme);
  checkSheets(sheets.length, print);

  const position = (sheet: number, set: number) =>
    `${capitalised(about.piece)}, sheet ${sheet} of ${sheets.length}${print.sets > 1 ? `, set ${set}` : ''}`;
  const longestPosition = position(sheets.length, print.sets);
  const notes =
    taken &&
    placeNotes(taken, { deck: about.deckName, instructions, longestPosition }, print, theme);
  // Sets share everything but their marks and notes, so the rest is stored once.
  const shared = (side: Drawing) => (print.sets > 1 ? stamp(print.paper, side) : side);
  const sides = sheets.map((sheet) => ({
    front: shared(sheet.front),
    back: sheet.back && shared(sheet.back),
    spots: sheet.setMarks,
  }));
  const isLong = sheets.length * print.sets > SHEETS_HELD;
  const sets = range(print.sets).map((set) => {
    const marksAt = print.sets > 1 ? markerFor(set + 1, print.paper, theme) : undefined;
    return sides.flatMap(({ front, back, spots }, at) => {
      const extras = () => [marksAt?.(spots), notes?.draw(position(at + 1, set + 1))];
      const page = group({}, front, isLong ? onDemand(extras) : extras());
      return back ? [page, back] : [page];
    });
  });

  const advice = [
    clearance < DEAD_ZONE - TOLERANCE && deadZoneAdvice(clearance, print),
    notes?.hasInstructions === false &&
      instructions &&
      `no room on the sheet for the instructions: ${instructions}`,
  ].flatMap((words): Phrase[] => (words ? [words] : []));
  const isTwoSided = art.kind === 'pages' && art.isTwoSided;
  const isDuplex = sheets.some(({ back }) => back);
  return {
    ...about,
    print,
    sets,
    sheets: sheets.length * print.sets,
    sides: isDuplex ? 'duplex' : isTwoSided ? 'either' : 'one',
    advice,
  };
}

/** The advice as notes, for a host that has no summary to put it in. */
export function adviceOn({ piece, advice }: Printout): Finding[] {
  return advice.map((message) => ({ place: { path: [piece] }, message }));
}

function sheetsOf(art: Artwork, print: Print, theme: Theme): Sheets {
  if (art.kind === 'cutouts') return layCutouts(art, print, theme);
  return art.kind === 'poster' ? layPoster(art, print, theme) : layPages(art, print);
}

function layPages({ pages, isEdgeToEdge }: Pages, print: Print): Sheets {
  const area = isEdgeToEdge ? boxOf(print.paper) : pageArea(print);
  const placement = { x: area.x, y: area.y };
  const placed = (side: Drawing) => group({ ...placement, clip: boxOf(area) }, side);
  const sheets = pages.map(({ drawing, back, setMarks }) => ({
    front: placed(drawing),
    back: back && group(print.backShift, placed(back)),
    setMarks: setMarks.map((spot) => ({ spot, placement })),
  }));
  return { sheets };
}

function deadZoneAdvice(clearance: number, { margin }: Print): Phrase {
  const cure = setting('print.margin', `${DEAD_ZONE}mm,${rounded(margin.sides)}mm`);
  return phrase`${millimetres(Math.floor(clearance * 10 + 0.01) / 10)} from the top and bottom, which some printers clip; ${cure} avoids that`;
}
