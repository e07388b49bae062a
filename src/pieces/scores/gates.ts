// A panel for each player, with gates to trace and boxes to count them in.
import type { Size } from '../../base/lengths.js';
import { LIMITS } from '../../base/limits.js';
import { memoize } from '../../base/memoize.js';
import { areasIn, column, heightFor, render, row, type Box } from '../../boxes/index.js';
import { isCardGame } from '../../deck/deck.js';
import { titleOr } from '../../deck/title.js';
import type { Pages } from '../../drawing/artwork.js';
import { chunks, evenShare, range, rectOf, square } from '../../drawing/geometry.js';
import type { Theme } from '../../theme/theme.js';
import { cardLots } from '../cards/keys.js';
import { totalOf } from '../faces/lots.js';
import { nameplate, playerCount, players, type Player } from '../faces/players.js';
import { requirePageSize, type DrawContext } from '../piece.js';
import { tileLots } from '../tiles/keys.js';
import { CELL, gatesIn, gridFor } from './gate-marks.js';
import { gatesHeader } from './headers.js';
import { SCORE_WORDS, type ScoredDeck } from './keys.js';
import type { Style } from './style.js';

const GAP = 3;
const PADDING = 3.5;
/** For the outer half of a panel's frame. */
const EDGE = 0.35;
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
  const { width } = room.page;
  const header = gatesHeader(help)(titleOr('scores', deck, theme.words), width, theme)(1, 1);
  const head = heightFor(header, width, theme);
  const panelSize = (perPage: number): Size => ({
    width,
    height: (room.page.height - head + GAP) / perPage - GAP,
  });
  const gatesRoom = memoize((perPage: number) => {
    const size = panelSize(perPage);
    return areasIn(rectOf(size), panel(size, { name: 'gates' }, theme), theme)('gates');
  });
  const fit = (count: number, perPage: number) =>
    gridFor(count, gatesRoom(perPage)).cell >= CELL.least;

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
  return chunks(panels, perPage).map((onPage) => {
    const boxes = onPage.map(({ player, count }) => {
      const marks = gatesIn(gatesRoom(perPage), count, gatesPerPanel, player.hue, theme);
      return panel(size, marks, theme, player);
    });
    const body = column({ gap: GAP, align: 'start' }, boxes);
    return render(column({}, header, body), room.page, theme);
  });
}

/** A tall panel has its name and boxes along the top, and a low one has them at the left. */
function panel(size: Size, marks: Box, theme: Theme, player?: Player): Box {
  const [width, height] = [size.width - 2 * PADDING, size.height - 2 * PADDING];
  const paint = { stroke: player?.hue.strong, weight: theme.weights.frame };
  const frame = {
    height: size.height - 2 * EDGE,
    margin: EDGE,
    padding: PADDING - EDGE,
    paint,
    radius: 4.5,
  };
  const plate = player && nameplate(player, height > 64 ? 14 : 11, theme);
  const boxes = player && countBoxes(player, theme);
  if (height > 64) {
    const name = { ...plate, width: Math.min(95, width - 54), margin: [1, 0, 8] };
    const top = row({ height: 26, padding: [1, 1, 2] }, name, {}, { ...boxes, width: 45 });
    return column(frame, top, marks);
  }
  const aside = column(
    { width: Math.min(46, width * 0.3), margin: [0.5, 3.5, 0, 0.5] },
    { ...plate, width: undefined },
    {},
    { ...boxes, height: Math.min(24, height - 16.5) },
  );
  return row(frame, aside, { ...marks, margin: [-1, 0] });
}

function countBoxes({ hue }: Player, theme: Theme): Box {
  const boxOf = (title: 'gates' | 'pickets') =>
    column(
      { gap: 0.6 },
      { paint: { fill: hue.pale, stroke: hue.strong, weight: 0.25 }, radius: 2.2 },
      { text: theme.words.with(SCORE_WORDS).say(title), style: 'aside', size: 3.2, height: 4 },
    );
  return row({ gap: 2.5 }, boxOf('gates'), boxOf('pickets'));
}
