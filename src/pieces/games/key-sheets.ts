// The sheets for whoever leads a game: how to play, and then its key or its calls. Several games may share them.
import { capitalised } from '../../base/format.js';
import type { Size } from '../../base/lengths.js';
import { column, divider, flow, render, row, setMark, type Box } from '../../boxes/index.js';
import type { Deck } from '../../deck/deck.js';
import type { Artwork, Pages } from '../../drawing/artwork.js';
import { group } from '../../drawing/drawing.js';
import type { Colour } from '../../settings/common-keys.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import { requirePageSize, type DrawContext } from '../piece.js';

const LEAST_PAGE = { width: 80, height: 100 };
const HEAD = 15;
/** A longer part may start on one sheet and end on the next. */
const ROWS_KEPT = 12;
/** Shared sheets are set a little smaller if that saves one of only so many. */
const SCALES = [1, 0.94, 0.88, 0.82];
const FEW_SHEETS = 3;

interface Key {
  /** It follows the deck's title, or takes its place. */
  readonly title: string;
  readonly howToPlay: string;
  readonly remark?: string;
  partsIn(width: number): readonly { title: string; note: string; rows: readonly Box[] }[];
}

export interface KeyPages extends Pages {
  readonly key: Key;
}

export function isKeyPages(art: Artwork): art is KeyPages {
  return 'key' in art;
}

type KeyDeck = Deck & Colour;

export function keySheets(key: Key, deck: KeyDeck, { theme, room }: DrawContext): KeyPages {
  requirePageSize(LEAST_PAGE, room);
  const heading = theme.words.say('howToPlay');
  const bodies = bodiesOf(boxesOf(key, heading, room.page.width, deck, theme), room.page, theme);
  const pages = pagesOf(bodies, key.title, room.page, deck, theme);
  return { kind: 'pages', pages, key };
}

/** Each way to run several games' keys on, with the fewest sheets first and then the largest type. */
export function sharedKeySheets(keys: readonly Key[], deck: KeyDeck, page: Size, theme: Theme) {
  const wayAt = (scale: number) => {
    const size = { width: page.width / scale, height: page.height / scale };
    const parting = divider(
      { stroke: theme.rule, weight: theme.weights.grid },
      { margin: [4.5, 0, 3] },
    );
    const boxes = keys.flatMap((key, at) => {
      const own = boxesOf(key, capitalised(key.title), size.width, deck, theme);
      // The line ends a game, so that no sheet starts with one.
      const last = { ...own.at(-1), staysWithNext: true };
      return at < keys.length - 1 ? [...own.slice(0, -1), last, parting] : own;
    });
    const bodies = bodiesOf(boxes, size, theme);
    const draw = (): Pages => ({
      kind: 'pages',
      pages: pagesOf(bodies, theme.words.say('howToPlay'), size, deck, theme).map(
        ({ drawing, setMarks }) => ({
          drawing: group({ scale }, drawing),
          setMarks: setMarks.map(({ x, y, radius }) => ({
            x: x * scale,
            y: y * scale,
            radius: radius * scale,
          })),
        }),
      ),
    });
    return { sheets: bodies.length, draw };
  };
  const usual = wayAt(1);
  const isWorthIt = usual.sheets > 1 && usual.sheets <= FEW_SHEETS;
  const ways = [usual, ...(isWorthIt ? SCALES.slice(1).map(wayAt) : [])];
  return ways.toSorted((a, b) => a.sheets - b.sheets);
}

function boxesOf(key: Key, title: string, width: number, deck: KeyDeck, theme: Theme): Box[] {
  const heading = {
    style: 'heading',
    colour: deckHue(deck, theme).strong,
    align: 'start',
  } as const;
  const spaced = (top: number, box: Box): Box => ({
    align: 'start',
    wrap: 'first',
    margin: [top, 0, 0],
    staysWithNext: true,
    ...box,
  });
  return [
    { ...heading, text: title, staysWithNext: true },
    spaced(0.5, { text: key.howToPlay }),
    ...(key.remark ? [spaced(1.5, { text: key.remark, style: 'note' })] : []),
    ...key.partsIn(width).flatMap(({ title: name, note, rows }) => [
      row(
        spaced(4, { gap: 4, minHeight: 6.4 }),
        { ...heading, text: name, style: 'label', width: 'fit', maxWidth: width / 2 },
        { text: note, align: 'start' },
      ),
      ...rows.map((one, at) => ({
        ...one,
        staysWithNext: rows.length <= ROWS_KEPT && at < rows.length - 1,
      })),
    ]),
  ];
}

function bodiesOf(boxes: readonly Box[], { width, height }: Size, theme: Theme): Box[] {
  return flow(boxes, { width, height: height - HEAD - 0.5 }, theme);
}

function pagesOf(bodies: readonly Box[], name: string, size: Size, deck: KeyDeck, theme: Theme) {
  const title = capitalised(name);
  const paint = { stroke: deckHue(deck, theme).strong, weight: theme.weights.divider };
  return bodies.map((body, at) => {
    const place = theme.words.say('sheetOf', {
      piece: title,
      sheet: at + 1,
      sheets: bodies.length,
    });
    const head = row(
      { height: HEAD - 4.5 },
      { text: deck.title ?? title, style: 'title', align: 'start', width: size.width * 0.6 - 4 },
      setMark(2.4, { margin: 1.6 }),
      { text: bodies.length > 1 ? place : deck.title && title, align: 'end' },
    );
    return render(column({}, head, divider(paint, { margin: [1, 0, 3.5] }), body), size, theme);
  });
}
