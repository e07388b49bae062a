// Artwork in, finished pages out: every set, with its notes and its marks.
import { sumOf } from '../base/arrays.js';
import { info, msg, setting, type Diagnostic } from '../base/diagnostics.js';
import { withoutDirectionMarks } from '../base/direction.js';
import { capitalised } from '../base/format.js';
import type { Size } from '../base/lengths.js';
import { LIMITS } from '../base/limits.js';
import type { Photo } from '../base/picture.js';
import type { Artwork, Pages } from '../drawing/artwork.js';
import { group, onDemand, stamp, type Rect, type Drawing } from '../drawing/drawing.js';
import { rectOf, range } from '../drawing/geometry.js';
import type { Theme } from '../theme/theme.js';
import { inLandscape, type Print } from '../settings/print-keys.js';
import { layCutouts } from './cutouts.js';
import type { Captions } from './note-designs.js';
import { placeNotes } from './notes.js';
import { positionsOf } from './positions.js';
import { layPoster, sheetCountOf } from './poster.js';
import { markerFor } from './set-mark.js';
import { checkSheets, pageArea, type Cut, type Sheets } from './sheet.js';

/** In a longer run, memory matters more than drawing each sheet's notes only once. */
const SHEETS_HELD = 1_000;

/** Says what a printout is, on its sheets and to its host. */
export interface PrintoutInfo {
  /** Empty for a sheet that has no deck. */
  readonly deckId: string;
  readonly deckName: string;
  readonly piece: string;
  /** The piece, as its sheets and a file's title name it. */
  readonly title: string;
  /** Where the deck names one. */
  readonly language?: string;
  /** Of pieces, in all the sets together. */
  readonly count: number;
  readonly description: string;
}

/** One piece of one deck, on finished pages. */
export interface Printout extends PrintoutInfo {
  readonly print: Print;
  readonly page: Size;
  /** One list of pages for each set. */
  readonly sets: readonly (readonly Drawing[])[];
  readonly sheets: number;
  /** `duplex`: fronts and backs in turn. `either`: may be printed on one side or two. */
  readonly sides: 'one' | 'duplex' | 'either';
  /** What to mind when printing it. */
  readonly advice: readonly Diagnostic[];
  /** Where each page is one piece and a file of its own: the fronts, and then their backs. */
  readonly singles?: {
    /** The piece, without its bleed. */
    readonly trim: Rect;
    readonly fronts: readonly { name: string; back: string; copies: number }[];
    readonly backs: readonly string[];
  };
  /** Only where a machine cuts it: the pieces on each page that is a front. */
  readonly cuts?: ReadonlyMap<Drawing, readonly Cut[]>;
  /** The pages that go on pre-cut sheets, and their backs. */
  readonly stockPages?: ReadonlySet<Drawing>;
  /** What changes in a file with the rest of its kit, where their keys share sheets. */
  readonly withOthers?: Pick<Printout, 'sets' | 'sheets' | 'cuts' | 'stockPages' | 'sharedKeys'>;
  /** Those of its pages that have the keys of several pieces. */
  readonly sharedKeys?: ReadonlySet<Drawing>;
  /** Where the first piece lies on the first sheet, if it is cut out. */
  readonly firstPiece?: Rect;
  /** The largest width at which each is printed. The check on the pages finds them. */
  readonly photos?: ReadonlyMap<Photo, number>;
  /** How many sheets it would take with another margin, if it could be printed with that. */
  sheetsWith(margin: Print['margin']): number | undefined;
}

export function layOut(
  arts: readonly Artwork[],
  about: PrintoutInfo,
  asked: Print,
  theme: Theme,
  isReprint = false,
): Printout {
  const isTurned = arts.some((art) => art.kind !== 'poster' && art.isTurned);
  const print = isTurned ? inLandscape(asked) : asked;
  const first = laySet(arts, about, print, theme, isReprint);
  // There is one part-used sheet, however many sets there are.
  const fresh = { ...print, start: 1 };
  const other =
    print.start > 1 && print.sets > 1 ? laySet(arts, about, fresh, theme, isReprint) : first;
  const { parts, isDuplex, unprinted } = first;
  const cuts = new Map<Drawing, readonly Cut[]>();
  const stockPages = new Set<Drawing>();
  const sets = range(print.sets).map((set) =>
    (set === 0 ? first : other)
      .sheetsOf(set + 1)
      .flatMap(({ front, back, cuts: own, isOnStock }) => {
        const pages = back ? [front, back] : [front];
        if (own) cuts.set(front, own);
        if (isOnStock) for (const page of pages) stockPages.add(page);
        return pages;
      }),
  );

  const advice = parts.flatMap((part) => part.advice ?? []);
  const isTwoSided = arts.every((art) => art.kind === 'pages' && art.isTwoSided);
  return {
    ...about,
    print,
    sets,
    sheets: first.count + other.count * (print.sets - 1),
    sides: isDuplex ? 'duplex' : isTwoSided ? 'either' : 'one',
    advice: [...advice, ...unprinted, ...(isDuplex ? adviceOnShift(print) : [])],
    page: print.paper,
    cuts: cuts.size > 0 ? cuts : undefined,
    stockPages,
    firstPiece: parts[0]?.firstPiece,
    sheetsWith(margin) {
      const each = sumOf(
        parts,
        ({ art, sheets }) => sheetsWith(art, { ...print, margin }, sheets.length) ?? Infinity,
      );
      const all = each * print.sets + (other.count - first.count) * (print.sets - 1);
      return all <= LIMITS.sheets ? all : undefined;
    },
  };
}

/** Lays out the sheets that sets have in common, and gives a way to finish them for each. */
function laySet(
  arts: readonly Artwork[],
  about: PrintoutInfo,
  print: Print,
  theme: Theme,
  isReprint: boolean,
) {
  const parts = arts.map((art) => ({ art, ...sheetsOf(art, print, theme, isReprint) }));
  const count = sumOf(parts, ({ sheets }) => sheets.length);
  checkSheets(count, print);

  const { words } = theme;
  const position = (sheet: number, set: number) => {
    const place = words.say('sheetOf', { piece: capitalised(about.title), sheet, sheets: count });
    return print.sets > 1 ? words.say('inSet', { sheet: place, set }) : place;
  };
  const captions = { deck: about.deckName, longestPosition: position(count, print.sets) };
  const noted = parts.map((part) => ({ ...part, notes: notesOn(part, captions, print, theme) }));
  const isDuplex = parts.some(({ sheets }) => sheets.some(({ back }) => back));
  // Sets share everything but their marks and notes, so the rest is stored once.
  const shared = (side: Drawing) => (print.sets > 1 ? stamp(print.paper, side) : side);
  const sides = noted.flatMap(({ sheets, notes }) =>
    sheets.map((sheet, own) => ({
      ...sheet,
      front: shared(sheet.front),
      back: sheet.back ? shared(sheet.back) : isDuplex && group({}),
      notesAt: (place: string) => notes?.draw(place, own),
    })),
  );
  const isLong = count * print.sets > SHEETS_HELD;
  return {
    parts,
    count,
    isDuplex,
    unprinted: noted
      .flatMap(({ notes }) => notes?.unprinted ?? [])
      .map(withoutDirectionMarks)
      .map((text) => info('no-room', `no room on the sheet for the instructions: ${text}`)),
    sheetsOf(set: number) {
      const marksAt = print.sets > 1 ? markerFor(set, print.paper, theme) : undefined;
      return sides.map(({ front, setMarks, notesAt, ...rest }, at) => {
        const extras = () => [marksAt?.(setMarks), notesAt(position(at + 1, set))];
        return { ...rest, front: group({}, front, isLong ? onDemand(extras) : extras()) };
      });
    },
  };
}

function notesOn(part: Sheets & { art: Artwork }, captions: Captions, print: Print, theme: Theme) {
  const { art, taken, instructions, howToPlay, legend } = part;
  const notes =
    taken && placeNotes(part, { ...captions, instructions, howToPlay, legend }, print, theme);
  if (art.kind === 'poster' && art.withoutFigure && !notes?.hasFirstFigure) throw art.withoutFigure;
  return notes;
}

function adviceOnShift({ landscape, backShift: { x, y } }: Print): Diagnostic[] {
  if (!landscape || (x === 0 && y === 0)) return [];
  const message = msg`${setting('print.backShift')} moves the backs as this turned page is seen, and not as the printer test was: try one sheet first`;
  return [info('test-print', message)];
}

function sheetsOf(art: Artwork, print: Print, theme: Theme, isReprint: boolean): Sheets {
  if (art.kind === 'cutouts') return layCutouts(art, print, theme, isReprint);
  return art.kind === 'poster' ? layPoster(art, print, theme) : layPages(art, print);
}

function layPages({ pages, isEdgeToEdge, advice }: Pages, print: Print): Sheets {
  if (print.sets > 1 && !isEdgeToEdge && pages.some(({ setMarks }) => setMarks.length === 0))
    throw new Error('each page needs a setMark box');
  const area = isEdgeToEdge ? rectOf(print.paper) : pageArea(print);
  const placement = { x: area.x, y: area.y };
  const placed = (side: Drawing) => group({ ...placement, clip: rectOf(area) }, side);
  const sheets = pages.map(({ drawing, back, setMarks }) => ({
    front: placed(drawing),
    back: back && group(print.backShift, placed(back)),
    setMarks: setMarks.map((spot) => ({ spot, placement })),
  }));
  return { sheets, advice };
}

function sheetsWith(art: Artwork, print: Print, now: number): number | undefined {
  if (art.kind === 'poster') return sheetCountOf(art, print);
  if (art.kind === 'pages' || art.fillsPage) return now;
  return positionsOf(art, print)?.sheets;
}
