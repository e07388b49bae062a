// Tally gates to trace: four pickets and a stroke across.
import type { Size } from '../../base/lengths.js';
import { LIMITS } from '../../base/limits.js';
import { isCardGame } from '../../deck/deck.js';
import type { Pages } from '../../drawing/artwork.js';
import { bottomOf, centredOn, inColumns, inGrid, topOf } from '../../drawing/boxes.js';
import { group, stamp, type Box, type Drawing, type Paint } from '../../drawing/drawing.js';
import { box, boxOf, centreOf, chunks, evenShare, inset, range } from '../../drawing/geometry.js';
import { directionOver } from '../../drawing/mirror.js';
import { lines, rectangle, type Segment } from '../../drawing/shapes.js';
import { heading, label } from '../../drawing/text.js';
import type { Theme } from '../../drawing/theme.js';
import { cardLots } from '../cards/keys.js';
import { totalOf } from '../lots.js';
import type { DrawContext } from '../piece.js';
import { nameplate, players, type Player } from '../players.js';
import { tileLots } from '../tiles/keys.js';
import { SCORE_WORDS, type ScoredDeck } from './keys.js';

const HEADER = 22;
const GAP = 3;
const PADDING = 3.5;
/** The place of one gate: a smaller one is too fiddly for a crayon, a larger one only odd. */
const CELL = { least: 19, most: 48 };
const PIECES_PER_GATE = 8;
const WITHOUT_PIECES = 10;

export function gateCount(deck: ScoredDeck): number {
  if (deck.scores.gates) return deck.scores.gates;
  const pieces = totalOf(isCardGame(deck) ? cardLots(deck) : tileLots(deck));
  return Math.min(LIMITS.gates, Math.ceil(pieces / PIECES_PER_GATE)) || WITHOUT_PIECES;
}

export function gatePages(deck: ScoredDeck, { room, theme }: DrawContext): Pages['pages'] {
  const gates = gateCount(deck);
  const panelSize = (perPage: number): Size => ({
    width: room.page.width,
    height: (room.page.height - HEADER + GAP) / perPage - GAP,
  });
  const fit = (count: number, perPage: number) =>
    gridFor(count, partsOf(panelSize(perPage)).gates).cell >= CELL.least;

  // Fewer players share a page before gates get small, and only then does one player run on.
  const most =
    [4, 3, 2].find((perPage) => panelSize(perPage).height > 38 && fit(gates, perPage)) ?? 1;
  const gatesPerPanel = evenShare(
    gates,
    Math.max(1, range(gates).findLastIndex((at) => fit(at + 1, most)) + 1),
  );
  const panels = players(deck, theme).flatMap((player) =>
    chunks(range(gates), gatesPerPanel).map(({ length }) => ({ player, count: length })),
  );
  const perPage = evenShare(panels.length, most);
  const size = panelSize(perPage);
  const top = header(deck.name, room.page.width, theme);
  const direction = directionOver(size.width, theme.words.isFromRight);
  return chunks(panels, perPage).map((onPage) => ({
    drawing: group(
      {},
      top,
      onPage.map(({ player, count }, at) =>
        group(
          { y: HEADER + at * (size.height + GAP) },
          direction.draw(panel(player, count, gatesPerPanel, size, theme)),
        ),
      ),
    ),
    setMarks: [direction.spot({ x: size.width - keyWidth(size.width) - 5, y: 5, radius: 2.6 })],
  }));
}

function keyWidth(pageWidth: number): number {
  return Math.min(78, pageWidth * 0.42);
}

function header(name: string, width: number, theme: Theme): Drawing {
  const step = keyWidth(width) / 5;
  const titleWidth = width - keyWidth(width) - 10;
  const paint = { stroke: theme.ink, weight: 0.65, round: true };
  const key = range(5).map((at) => {
    const size = { width: step * 0.84, height: 10.5 };
    // Fewer pickets are still centred over their number.
    const x =
      width - (5 - at) * step + (step - size.width) / 2 + Math.max(0, 3 - at) * size.width * 0.1;
    return [
      group({ x, y: 1 }, lines(strokes(size).slice(0, at + 1), paint)),
      label(theme.words.number(at + 1), box(width - (5 - at) * step, 13.5, step, 5), {
        type: theme.bold,
        size: 4.6,
        colour: theme.ink,
        align: 'centre',
      }),
    ];
  });
  const drawings = directionOver(width, theme.words.isFromRight).draw(
    heading(name, box(0, 0, titleWidth, 12), { type: theme.bold, size: 10, colour: theme.ink }),
    heading(theme.words.with(SCORE_WORDS).say('gatesHelp'), box(0, 12, titleWidth, 8), {
      type: theme.regular,
      size: 3.7,
      colour: theme.soft,
    }),
    key,
  );
  return stamp({ width, height: HEADER }, drawings);
}

/** A tall panel has its name and boxes along the top, and a low one has them at the left. */
function partsOf(size: Size): { name: Box; boxes: Box; gates: Box } {
  const inner = inset(boxOf(size), PADDING);
  const { x, y, width, height } = inner;
  if (height > 64) {
    return {
      name: box(x + 1, y + 2, Math.min(95, width - 54), 14),
      boxes: box(x + width - 46, y + 1, 45, 23),
      gates: box(x, y + 26, width, height - 26),
    };
  }
  const side = Math.min(46, width * 0.3);
  const boxes = Math.min(24, height - 15);
  return {
    name: box(x + 0.5, y + 0.5, side, 11),
    boxes: box(x + 0.5, y + height - boxes, side, boxes),
    gates: box(x + side + 4, y - 1, width - side - 4, height + 2),
  };
}

/** The rows and columns that give the largest gates, with full rows where that costs little. */
function gridFor(count: number, area: Size): { columns: number; rows: number; cell: number } {
  const grids = range(count).map((at) => {
    const columns = at + 1;
    const rows = Math.ceil(count / columns);
    const cell = Math.min(area.width / columns, area.height / rows, CELL.most);
    return {
      columns,
      rows,
      cell,
      merit: cell >= CELL.least && columns * rows === count ? cell * 1.25 : cell,
    };
  });
  return grids.reduce((best, grid) => (grid.merit >= best.merit ? grid : best));
}

function panel(player: Player, count: number, places: number, size: Size, theme: Theme): Drawing {
  const parts = partsOf(size);
  const { columns: most, rows, cell } = gridFor(places, parts.gates);
  // Even rows, so that thirteen gates don't leave one on its own.
  const columns = evenShare(places, most);
  const stepX = parts.gates.width / columns;
  const stepY = parts.gates.height / rows;
  const gateSize = {
    width: Math.min(stepX, cell * 1.2) * 0.86,
    height: Math.min(stepY, cell * 1.25) * 0.8,
  };
  const gate = stamp(
    inset(boxOf(gateSize), -1),
    directionOver(gateSize.width, theme.words.isFromRight).draw(
      dotted(strokes(gateSize), { stroke: player.hue.strong, weight: theme.weights.dots }),
    ),
  );
  return group(
    {},
    rectangle(
      inset(boxOf(size), 0.35),
      { stroke: player.hue.strong, weight: theme.weights.frame },
      4.5,
    ),
    nameplate(player, parts.name, theme),
    countBoxes(parts.boxes, player, theme),
    inGrid(parts.gates, columns, rows)
      .slice(0, count)
      .map((place) => {
        const { x, y } = centredOn(centreOf(place), gateSize);
        return group({ x, y }, gate);
      }),
  );
}

function countBoxes(whole: Box, { hue }: Player, theme: Theme): Drawing {
  const style = { type: theme.regular, size: 3.2, colour: theme.soft, align: 'centre' } as const;
  return group(
    {},
    inColumns(whole, ['gates', 'pickets'] as const, { gap: 2.5 }).map(({ item: title, area }) => [
      rectangle(
        topOf(area, area.height - 4.6),
        { fill: hue.pale, stroke: hue.strong, weight: 0.25 },
        2.2,
      ),
      label(theme.words.with(SCORE_WORDS).say(title), bottomOf(area, 4), style),
    ]),
  );
}

export function strokes({ width, height }: Size): Segment[] {
  const pickets = range(4).map((at): Segment => [
    width * (0.2 + at * 0.2),
    0,
    width * (0.2 + at * 0.2),
    height,
  ]);
  return [...pickets, [0, height * 0.8, width, height * 0.2]];
}

/** Each stroke starts and ends on a dot. */
function dotted(segments: readonly Segment[], paint: Paint): Drawing[] {
  return segments.map((segment) => {
    const length = Math.hypot(segment[2] - segment[0], segment[3] - segment[1]);
    const gap = length / Math.round(length / 1.5) - 0.002;
    return lines([segment], { ...paint, dash: [0.001, gap], round: true });
  });
}
