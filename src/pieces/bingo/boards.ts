// A board for each player, in their colour, with one, two or four on a sheet.
import { fitError, setting } from '../../base/diagnostics.js';
import { capitalised, formatLength } from '../../base/format.js';
import type { Size } from '../../base/lengths.js';
import { memoize } from '../../base/memoize.js';
import {
  column,
  drawIn,
  grid,
  row,
  setMark,
  shared,
  sharesOf,
  sign,
  stack,
  type Box,
  type Boxes,
} from '../../boxes/index.js';
import type { Pages } from '../../drawing/artwork.js';
import { WHITE, type Rect } from '../../drawing/drawing.js';
import { chunks, inset, rectOf } from '../../drawing/geometry.js';
import { remedyHint } from '../../settings/remedies.js';
import type { Hue } from '../../theme/hue.js';
import type { Theme } from '../../theme/theme.js';
import { SMALLEST_TYPE } from '../../type/text.js';
import { nameplate, players } from '../faces/players.js';
import { sideArt } from '../games/side-art.js';
import { requirePageSize, type DrawContext } from '../piece.js';
import { callsIn } from './calls.js';
import type { Board } from './deal.js';
import { BINGO_WORDS, type BingoDeck } from './keys.js';
import { gridOf } from './plan.js';

const LEAST_SHARE = { width: 56, height: 76 };
/** The most that a square is taller than it is wide, or wider than it is tall. */
const STRETCH = { down: 1.12, across: 1.7 };
const EDGE = 0.4;

type Parts = Partial<Record<'title' | 'name' | 'owner' | 'number' | 'squares' | 'help', Box>>;

/** On a wide share, all but the squares stand beside them. `width` is that of the squares. */
function layoutFor(size: Size) {
  const whole = inset(rectOf(size), EDGE);
  const isWide = size.width > size.height * 1.15;
  const unit = Math.min(1, Math.sqrt(Math.min(size.width, size.height) / 186));
  const width = isWide ? Math.min(whole.width * 0.72, whole.height * STRETCH.across) : whole.width;
  const band = (box: Box | undefined, height: number, above = 0) =>
    stack({ height: height * unit, margin: [above * unit, 0, 0] }, box);
  const wide = ({ title, name, owner, number, squares, help }: Parts) =>
    row(
      { padding: EDGE, gap: 5 * unit },
      column(
        {},
        band(title, 18),
        band(name, 12),
        band(owner, 12, 8),
        band(number, 7, 7),
        {},
        band(help, 24),
      ),
      { ...squares, width },
    );
  const tall = ({ title, name, owner, number, squares, help }: Parts) =>
    column(
      { padding: EDGE },
      row(
        { height: 29 * unit, gap: width * 0.04, margin: [0, 0, 3 * unit] },
        column({}, band(title, 20), name && band(name, 9)),
        column({ align: 'start' }, band(number, 8), band(owner, 13, 3)),
      ),
      { ...squares, maxHeight: width * STRETCH.down },
      band(help, 11, 2),
    );
  return { isWide, unit, width, boardOf: isWide ? wide : tall };
}

export function boardPages(
  boards: readonly Board[],
  deck: BingoDeck,
  { theme, room }: DrawContext,
): Pages {
  const { perSheet } = deck.print;
  const [calls, columns] = [callsIn(deck), gridOf(deck).side];
  const shares = sharesOf(room.page, perSheet, theme);
  requirePageSize(LEAST_SHARE, room);
  const sides = [shares.size.width, shares.size.height];
  if (Math.min(...sides) < LEAST_SHARE.width || Math.max(...sides) < LEAST_SHARE.height) {
    const remedies = { smaller: [setting('print.perSheet')], larger: [setting('print.paper')] };
    const message = `a board needs ${formatLength(LEAST_SHARE)}, and each would have ${formatLength(shares.size)}`;
    throw fitError(message, remedyHint(remedies, room.setByStock));
  }
  const words = theme.words.with(BINGO_WORDS);
  const { isWide, unit, width, boardOf } = layoutFor(shares.size);
  const gutter = Math.max(0.5, (width / columns) * 0.03);
  const squaresOf = (cells: readonly Box[], box?: Box) =>
    grid({ ...box, columns, padding: gutter * 2.4, gap: 2 * gutter }, cells);
  const sized = (size: number) => Math.max(SMALLEST_TYPE, size * unit);
  const side = isWide ? 'start' : 'end';

  const blankIn = memoize((hue: Hue) => {
    const edge = { stroke: hue.strong, weight: theme.weights.edge };
    const cells = boards[0]?.squares.map((call) => ({
      paint: { ...edge, fill: WHITE },
      radius: gutter * 2,
      draw: (area: Rect) => call === undefined && drawIn(area, freeSquare(area, hue, theme), theme),
    }));
    const paint = { ...edge, fill: hue.mid, weight: theme.weights.frame };
    const title = capitalised(words.say('bingo'));
    const blank = boardOf({
      title: { text: title, style: 'label', size: 17 * unit, colour: hue.strong, align: 'start' },
      name:
        deck.title === undefined
          ? undefined
          : { text: deck.title, size: sized(5.4), align: 'start' },
      help: {
        text: words.say('bingoBoardHelp'),
        style: 'note',
        size: sized(4),
        align: isWide ? 'start' : 'centre',
      },
      squares: squaresOf(cells ?? [], { paint, radius: gutter * 4 }),
    });
    return shared(blank, theme);
  });
  const squares = calls.flatMap((call) => call.squares);
  const art = sideArt(squares, deck, theme);
  const turnsOf = memoize<number, { taken: number }>(() => ({ taken: 0 }));
  const squareFor = (call = -1): Box => {
    const all = calls[call]?.squares ?? [];
    const shown = all[turnsOf(call).taken++ % all.length];
    return shown ? { ...art(shown), padding: gutter * 1.9 } : {};
  };
  const radius = 2.6 * unit;
  const drawn = players(deck, theme).map((player, at) => {
    const text = words.say('bingoBoard', { board: at + 1 });
    const number: Boxes[] = [
      { text, style: 'label', size: sized(5), colour: theme.soft, align: side },
      setMark(radius),
    ];
    const own = boardOf({
      owner: { ...nameplate(player, (isWide ? 12 : 13) * unit, theme), at: side },
      number: row({ gap: radius }, isWide ? number : number.toReversed()),
      squares: squaresOf(boards[at]?.squares.map(squareFor) ?? []),
    });
    return stack({}, blankIn(theme.hueOf(deck) ?? player.hue), own);
  });
  return { kind: 'pages', pages: chunks(drawn, perSheet).map(shares.pageOf) };
}

function freeSquare({ width, height }: Size, hue: Hue, theme: Theme): Box {
  const side = Math.min(width, height);
  const size = side * 0.18;
  const text = size >= SMALLEST_TYPE ? theme.words.with(BINGO_WORDS).say('bingoFree') : '';
  return column(
    { width: width * 0.9 },
    sign('star', theme.solid(hue, 0.35), { height: side * 0.58, size: side * 0.54 }),
    { text, style: 'label', size, colour: hue.strong, height: side * 0.26 },
  );
}
