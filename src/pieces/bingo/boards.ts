// A board for each player, in their colour, with one, two or four on a sheet.
import { fitError, setting } from '../../base/diagnostics.js';
import { capitalised, formatLength } from '../../base/format.js';
import type { Size } from '../../base/lengths.js';
import { memoize } from '../../base/memoize.js';
import type { Pages } from '../../drawing/artwork.js';
import { below, bottomOf, centredOn, endOf, inGrid, startOf, topOf } from '../../drawing/boxes.js';
import { WHITE, group, stamp, type Rect, type Drawings } from '../../drawing/drawing.js';
import { rectOf, centreOf, chunks, inset } from '../../drawing/geometry.js';
import type { Hue } from '../../theme/hue.js';
import { directionOver } from '../../boxes/mirror.js';
import { rectangle } from '../../drawing/shapes.js';
import { symbol } from '../../drawing/symbols.js';
import { SMALLEST_TYPE, heading, label } from '../../type/text.js';
import type { Theme } from '../../theme/theme.js';
import { remedyHint } from '../../settings/remedies.js';
import type { Side } from '../games/matches.js';
import { sideArt } from '../games/side-art.js';
import { sharesOf } from '../players/per-sheet.js';
import { requirePageSize, type DrawContext } from '../piece.js';
import { nameplate, nameplateWidth, players } from '../players/players.js';
import type { Call } from './calls.js';
import type { Board, Grid } from './deal.js';
import { BINGO_WORDS, type BingoDeck } from './keys.js';

const LEAST_SHARE = { width: 56, height: 76 };
/** The most that a square is taller than it is wide, or wider than it is tall. */
const STRETCH = { down: 1.12, across: 1.7 };

/** Where the parts of a board lie. On a wide share, all but the squares stand beside them. */
function partsOf(size: Size) {
  const whole = inset(rectOf(size), 0.4);
  const isWide = size.width > size.height * 1.15;
  const unit = Math.min(1, Math.sqrt(Math.min(size.width, size.height) / 186));
  if (isWide) {
    const squares = endOf(whole, Math.min(whole.width * 0.72, whole.height * STRETCH.across));
    const aside = startOf(whole, whole.width - squares.width - 5 * unit);
    const title = topOf(aside, 18 * unit);
    const name = below(title, 12 * unit);
    const owner = below(name, 12 * unit, 8 * unit);
    const number = below(owner, 7 * unit, 7 * unit);
    return { unit, title, name, owner, number, squares, help: bottomOf(aside, 24 * unit) };
  }
  const height = Math.min(whole.width * STRETCH.down, whole.height - 45 * unit);
  const all = centredOn(centreOf(whole), { width: whole.width, height: height + 45 * unit });
  const head = topOf(all, 29 * unit);
  const [start, end] = [startOf(head, head.width * 0.48), endOf(head, head.width * 0.48)];
  const squares = below(head, height, 3 * unit);
  return {
    unit,
    title: topOf(start, 20 * unit),
    name: bottomOf(start, 9 * unit),
    number: topOf(end, 8 * unit),
    owner: below(topOf(end, 11 * unit), 13 * unit),
    squares,
    help: bottomOf(all, 11 * unit),
  };
}

export function boardPages(
  { boards, calls, grid }: { boards: readonly Board[]; calls: readonly Call[]; grid: Grid },
  deck: BingoDeck,
  { theme, room }: DrawContext,
): Pages {
  const { perSheet } = deck.print;
  const shares = sharesOf(room.page, perSheet, theme);
  requirePageSize(LEAST_SHARE, room);
  const sides = [shares.size.width, shares.size.height];
  if (Math.min(...sides) < LEAST_SHARE.width || Math.max(...sides) < LEAST_SHARE.height) {
    const remedies = { smaller: [setting('print.perSheet')], larger: [setting('print.paper')] };
    const message = `a board needs ${formatLength(LEAST_SHARE)}, and each would have ${formatLength(shares.size)}`;
    throw fitError(message, remedyHint(remedies, room.setByStock));
  }
  const words = theme.words.with(BINGO_WORDS);
  const { draw, spot } = directionOver(shares.size.width, words.isFromRight);
  const { unit, ...parts } = partsOf(shares.size);
  const gutter = Math.max(0.5, (parts.squares.width / grid.side) * 0.03);
  const squares = inGrid(inset(parts.squares, gutter * 1.4), grid.side, grid.side).map((area) =>
    inset(area, gutter),
  );
  const rooms = squares.map((area) => inset(area, gutter * 1.9));
  const art = sideArt(
    calls.flatMap((call) => call.squares),
    rooms[0] ?? parts.squares,
    deck,
    theme,
  );
  const middle = grid.isFree ? squares[(squares.length - 1) / 2] : undefined;
  const text = (size: number) => ({
    type: theme.regular,
    size: Math.max(SMALLEST_TYPE, size * unit),
    colour: theme.soft,
  });
  const isBeside = parts.help.width < shares.size.width / 2;

  const blankIn = memoize((hue: Hue) => {
    const edge = { stroke: hue.strong, weight: theme.weights.edge };
    return stamp(
      shares.size,
      draw(
        label(capitalised(words.say('bingo')), parts.title, {
          type: theme.bold,
          size: 17 * unit,
          colour: hue.strong,
        }),
        heading(deck.name, parts.name, { ...text(5.4), colour: theme.ink }),
        heading(words.say('bingoBoardHelp'), parts.help, {
          ...text(4),
          align: isBeside ? 'left' : 'centre',
        }),
        rectangle(
          parts.squares,
          { ...edge, fill: hue.mid, weight: theme.weights.frame },
          gutter * 4,
        ),
        squares.map((area) => rectangle(area, { ...edge, fill: WHITE }, gutter * 2)),
        middle && freeSquare(middle, hue, theme),
      ),
    );
  });
  const turnsOf = memoize<number, { taken: number }>(() => ({ taken: 0 }));
  const sideFor = (call: number): Side | undefined => {
    const all = calls[call]?.squares ?? [];
    return all[turnsOf(call).taken++ % all.length];
  };
  const radius = 2.6 * unit;
  const [numberEnd, markEnd] = isBeside ? [startOf, endOf] : [endOf, startOf];
  const numberArea = numberEnd(parts.number, parts.number.width - 3 * radius);
  const drawn = players(deck, theme).map((player, at) => {
    const number = words.say('bingoBoard', { board: at + 1 });
    const wanted = nameplateWidth(player, parts.owner.height, theme) ?? Infinity;
    const own = draw(
      nameplate(player, numberEnd(parts.owner, Math.min(parts.owner.width, wanted)), theme),
      label(number, numberArea, {
        ...text(5),
        type: theme.bold,
        align: isBeside ? 'left' : 'right',
      }),
      boards[at]?.squares.map((call, place) => {
        const side = call === undefined ? undefined : sideFor(call);
        const { x, y } = rooms[place] ?? {};
        return side && group({ x, y }, art(side));
      }),
    );
    return [blankIn(theme.hueOf(deck) ?? player.hue), own];
  });
  const mark = spot({ ...centreOf(markEnd(parts.number, 2 * radius)), radius });
  const pages = chunks(drawn, perSheet).map((some) => {
    const corners = shares.corners.slice(0, some.length);
    return {
      drawing: group(
        {},
        corners.map((corner, at) => group(corner, some[at])),
        shares.cuts,
      ),
      setMarks: corners.map(({ x, y }) => ({ ...mark, x: x + mark.x, y: y + mark.y })),
    };
  });
  return { kind: 'pages', pages };
}

function freeSquare(area: Rect, hue: Hue, theme: Theme): Drawings {
  const side = Math.min(area.width, area.height);
  const inner = centredOn(centreOf(area), { width: area.width * 0.9, height: side * 0.84 });
  const style = {
    type: theme.bold,
    size: side * 0.18,
    colour: hue.strong,
    align: 'centre',
  } as const;
  return [
    symbol('star', centreOf(topOf(inner, side * 0.58)), side * 0.54, theme.solid(hue, 0.35)),
    style.size >= SMALLEST_TYPE &&
      label(theme.words.with(BINGO_WORDS).say('bingoFree'), bottomOf(inner, side * 0.26), style),
  ];
}
