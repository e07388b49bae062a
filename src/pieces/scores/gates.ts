// A panel for each player, with gates to trace and boxes to count them in.
import type { Size } from '../../base/lengths.js';
import { LIMITS } from '../../base/limits.js';
import { isCardGame } from '../../deck/deck.js';
import type { Pages } from '../../drawing/artwork.js';
import { bottomOf, inColumns, square, topOf } from '../../drawing/boxes.js';
import { group, stamp, type Rect, type Drawing } from '../../drawing/drawing.js';
import { rect, rectOf, chunks, evenShare, inset, range } from '../../drawing/geometry.js';
import { directionOver } from '../../boxes/mirror.js';
import { rectangle } from '../../drawing/shapes.js';
import { label } from '../../type/text.js';
import type { Theme } from '../../theme/theme.js';
import { cardLots } from '../cards/keys.js';
import { totalOf } from '../faces/lots.js';
import { requirePageSize, type DrawContext } from '../piece.js';
import { nameplate, playerCount, players, type Player } from '../players/players.js';
import { tileLots } from '../tiles/keys.js';
import { CELL, gatesIn, gridFor } from './gate-marks.js';
import { gatesHeader } from './headers.js';
import { SCORE_WORDS, type ScoredDeck } from './keys.js';
import type { Style } from './style.js';

const GAP = 3;
const PADDING = 3.5;
const PIECES_PER_GATE = 8;
const WITHOUT_PIECES = 10;

export const gates: Style = {
  describe: (whom) => `score gates for ${whom}`,
  contents(deck, words) {
    const forPlayers = words.say('forPlayers', { count: playerCount(deck) });
    return words.say('kitGates', { count: gateCount(deck), players: forPlayers });
  },
  draw(deck, context) {
    requirePageSize(square(110), context.room);
    return { kind: 'pages', pages: gatePages(deck, context) };
  },
};

function gateCount(deck: ScoredDeck): number {
  if (deck.scores.gates) return deck.scores.gates;
  const pieces = totalOf(isCardGame(deck) ? cardLots(deck) : tileLots(deck));
  return Math.min(LIMITS.gates, Math.ceil(pieces / PIECES_PER_GATE)) || WITHOUT_PIECES;
}

function gatePages(deck: ScoredDeck, { room, theme }: DrawContext): Pages['pages'] {
  const each = gateCount(deck);
  const help = theme.words.with(SCORE_WORDS).say('gatesHelp');
  const header = gatesHeader(help)(deck.name, room.page.width, theme);
  const panelSize = (perPage: number): Size => ({
    width: room.page.width,
    height: (room.page.height - header.height + GAP) / perPage - GAP,
  });
  const fit = (count: number, perPage: number) =>
    gridFor(count, partsOf(panelSize(perPage)).gates).cell >= CELL.least;

  // Fewer players share a page before gates get small, and only then does one player run on.
  const most =
    [4, 3, 2].find((perPage) => panelSize(perPage).height > 38 && fit(each, perPage)) ?? 1;
  const gatesPerPanel = evenShare(
    each,
    Math.max(1, range(each).findLastIndex((at) => fit(at + 1, most)) + 1),
  );
  const panels = players(deck, theme).flatMap((player) =>
    chunks(range(each), gatesPerPanel).map(({ length }) => ({ player, count: length })),
  );
  const perPage = evenShare(panels.length, most);
  const size = panelSize(perPage);
  const direction = directionOver(size.width, theme.words.isFromRight);
  const top = stamp({ ...size, height: header.height }, direction.draw(header.draw(1, 1)));
  return chunks(panels, perPage).map((onPage) => ({
    drawing: group(
      {},
      top,
      onPage.map(({ player, count }, at) =>
        group(
          { y: header.height + at * (size.height + GAP) },
          direction.draw(panel(player, count, gatesPerPanel, size, theme)),
        ),
      ),
    ),
    setMarks: [direction.spot(header.setMark)],
  }));
}

/** A tall panel has its name and boxes along the top, and a low one has them at the left. */
function partsOf(size: Size): { name: Rect; boxes: Rect; gates: Rect } {
  const inner = inset(rectOf(size), PADDING);
  const { x, y, width, height } = inner;
  if (height > 64) {
    return {
      name: rect(x + 1, y + 2, Math.min(95, width - 54), 14),
      boxes: rect(x + width - 46, y + 1, 45, 23),
      gates: rect(x, y + 26, width, height - 26),
    };
  }
  const side = Math.min(46, width * 0.3);
  const boxes = Math.min(24, height - 16.5);
  return {
    name: rect(x + 0.5, y + 0.5, side, 11),
    boxes: rect(x + 0.5, y + height - boxes, side, boxes),
    gates: rect(x + side + 4, y - 1, width - side - 4, height + 2),
  };
}

function panel(player: Player, count: number, places: number, size: Size, theme: Theme): Drawing {
  const parts = partsOf(size);
  return group(
    {},
    rectangle(
      inset(rectOf(size), 0.35),
      { stroke: player.hue.strong, weight: theme.weights.frame },
      4.5,
    ),
    nameplate(player, parts.name, theme),
    countBoxes(parts.boxes, player, theme),
    gatesIn(parts.gates, count, places, player.hue, theme),
  );
}

function countBoxes(whole: Rect, { hue }: Player, theme: Theme): Drawing {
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
