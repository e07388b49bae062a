// Artwork in, finished pages out: every set, with its notes and its marks.
import { Refusal } from '../base/findings.js';
import { LIMITS, overLimit } from '../base/limits.js';
import { phrase, setting, type Phrase } from '../base/phrase.js';
import { capitalised, millimetres, rounded } from '../base/wording.js';
import type { Print } from '../deck/schema.js';
import type { Artwork, Pages } from '../drawing/artwork.js';
import { group, stamp, type Drawing } from '../drawing/drawing.js';
import { TOLERANCE, boxOf, range } from '../drawing/geometry.js';
import type { Theme } from '../drawing/theme.js';
import { layCutouts } from './cutouts.js';
import { placeNotes } from './notes.js';
import { DEAD_ZONE, pageArea } from './paper.js';
import { layPoster } from './poster.js';
import { setMark } from './set-mark.js';
import type { Layout } from './sheet.js';

/** One piece of one deck, ready to be written. */
export interface Printout {
  readonly deck: string;
  readonly piece: string;
  readonly print: Print;
  /** One list of pages for each set. */
  readonly sets: readonly (readonly Drawing[])[];
  readonly sheets: number;
  /** `duplex`: fronts and backs in turn. `either`: may be printed on one side or two. */
  readonly sides: 'one' | 'duplex' | 'either';
  /** Advice on printing it, for the summary. */
  readonly warnings: readonly Phrase[];
}

export function layOut(
  art: Artwork,
  names: { deck: string; piece: string },
  print: Print,
  theme: Theme,
): Printout {
  const layout = layoutOf(art, print, theme);
  const { sheets, taken, instructions } = layout;
  const total = sheets.length * print.sets;
  if (total > LIMITS.sheets) {
    const hint = phrase`print fewer ${setting('print.sets')}, or smaller pieces`;
    throw new Refusal('deck', [{ message: overLimit(total, 'sheets', LIMITS.sheets), hint }]);
  }

  const position = (sheet: number, set: number) =>
    `${capitalised(names.piece)}, sheet ${sheet} of ${sheets.length}${print.sets > 1 ? `, set ${set}` : ''}`;
  const longestPosition = position(sheets.length, print.sets);
  const notes =
    taken && placeNotes(taken, { deck: names.deck, instructions, longestPosition }, print, theme);
  // Sets share everything but their marks and notes, so the rest is stored once.
  const shared = (side: Drawing) => (print.sets > 1 ? stamp(print.paper, side) : side);
  const sides = sheets.map(({ front, back, setMarks }) => ({
    front: shared(front),
    back: back && shared(back),
    setMarks,
  }));
  const sets = range(print.sets).map((set) => {
    const mark = print.sets > 1 ? setMark(set + 1, theme) : undefined;
    return sides.flatMap(({ front, back, setMarks }, at) => {
      const marks = mark && setMarks.map(({ spot, placement }) => group(placement, mark(spot)));
      const page = group({}, front, marks, notes?.draw(position(at + 1, set + 1)));
      return back ? [page, back] : [page];
    });
  });

  const warnings = [
    layout.clearance < DEAD_ZONE - TOLERANCE && deadZoneWarning(layout.clearance, print),
    notes?.hasInstructions === false &&
      instructions &&
      `no room on the sheet for the instructions: ${instructions}`,
  ].filter((warning) => warning !== false && warning !== undefined);
  const isTwoSided = art.kind === 'pages' && art.isTwoSided;
  const isDuplex = sheets.some(({ back }) => back);
  return {
    ...names,
    print,
    sets,
    sheets: total,
    sides: isDuplex ? 'duplex' : isTwoSided ? 'either' : 'one',
    warnings,
  };
}

function layoutOf(art: Artwork, print: Print, theme: Theme): Layout {
  if (art.kind === 'cutouts') return layCutouts(art, print, theme);
  return art.kind === 'poster' ? layPoster(art, print, theme) : layPages(art, print);
}

function layPages({ pages }: Pages, print: Print): Layout {
  const area = pageArea(print);
  const placement = { x: area.x, y: area.y };
  const sheets = pages.map(({ drawing, setMarks }) => ({
    front: group({ ...placement, clip: boxOf(area) }, drawing),
    setMarks: setMarks.map((spot) => ({ spot, placement })),
  }));
  return { sheets, clearance: area.y };
}

function deadZoneWarning(clearance: number, { margin }: Print): Phrase {
  const cure = setting('print.margin', `${DEAD_ZONE}mm,${rounded(margin.sides)}mm`);
  return phrase`${millimetres(Math.floor(clearance * 10 + 0.01) / 10)} from the top and bottom, which some printers clip; ${cure} avoids that`;
}
