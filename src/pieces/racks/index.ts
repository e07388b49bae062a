// A strip that folds into a prism, with a ledge in front for the tiles.
import { setting } from '../../base/diagnostics.js';
import { formatCount, formatLength } from '../../base/format.js';
import { column, cutoutsOf, row, setMark, stack, type Box } from '../../boxes/index.js';
import { stamp } from '../../drawing/drawing.js';
import { inset, range } from '../../drawing/geometry.js';
import { lines, type Segment } from '../../drawing/shapes.js';
import { CLASS } from '../../settings/common-keys.js';
import { pick, section } from '../../settings/keys.js';
import { CUT_OUT } from '../../settings/print-keys.js';
import { foldPaint, glueArea } from '../../theme/craft-lines.js';
import type { Theme } from '../../theme/theme.js';
import {
  couldBeClass,
  nameplate,
  namesIfAlone,
  playerCount,
  players,
  withClass,
} from '../faces/players.js';
import type { Player } from '../faces/players.js';
import { definePiece } from '../piece.js';
import { LEAST_TILE, TILE_KEYS, TILE_SIZE } from '../tiles/keys.js';
import { foldingSteps } from './folding.js';
import { RACK_KEYS, RACK_WORDS } from './keys.js';
import { PLAY, rackPanels, type Panels } from './panels.js';

const HOLDS = setting('racks.holds');

export const racks = definePiece({
  name: 'racks',
  label: 'Racks',
  about: 'A folded tile rack for each player',
  examples: ['racks --players "Ann,Ben"', 'racks --holds 6 --tile-size 1in'],
  keys: section(RACK_KEYS),
  sample: '{ holds: 7 }',
  words: RACK_WORDS,
  uses: { ...CLASS, ...CUT_OUT, tiles: pick(TILE_KEYS, 'size') },
  when: { symbols: () => true, case: (deck) => withClass(deck) !== deck, listOf: couldBeClass },
  smallTypeHint: { larger: [TILE_SIZE, HOLDS], other: 'shorter names' },
  prepare: (deck, wanted) =>
    wanted.some(({ name }) => name === 'racks') ? namesIfAlone(deck, wanted) : {},
  count: (deck) => playerCount(withClass(deck)),
  describe: (count, { racks: { holds }, tiles }) =>
    `${formatCount(count, 'rack')} for ${formatCount(holds, 'tile')} of ${formatLength(tiles.size)}`,
  contents: (deck, words) =>
    words.say('kitRacks', {
      count: playerCount(withClass(deck)),
      tiles: words.say('forTiles', { count: deck.racks.holds }),
    }),
  draw(deck, { theme }) {
    const panels = rackPanels(deck.tiles.size, deck.racks.holds);
    const { base, back, slope, glue } = panels;
    const size = sizeOf(panels);
    const folds = [base, back, slope, glue].map(({ y }): Segment => [0, y, size.width, y]);
    const common = stamp(
      size,
      glueArea(inset(glue, 1.5), theme, theme.words.with(RACK_WORDS).say('rackGlue')),
      foldingSteps(panels, deck.tiles.size, theme),
      lines(folds, foldPaint(theme)),
    );
    const radius = Math.min(2.2, deck.tiles.size / 10);
    const fronts = players(withClass(deck), theme).map((player) =>
      stack({}, ownParts(player, panels, deck.racks.holds, radius, theme), { draw: () => common }),
    );
    return {
      ...cutoutsOf(fronts, size, theme),
      sizedBy: [
        { ...TILE_SIZE, least: sizeOf(rackPanels(LEAST_TILE, deck.racks.holds)) },
        { ...HOLDS, least: sizeOf(rackPanels(deck.tiles.size, 1)) },
      ],
      instructions: theme.words.with(RACK_WORDS).say('rackHelp'),
    };
  },
});

function sizeOf({ glue }: Panels) {
  return { width: glue.width, height: glue.y + glue.height };
}

function ownParts(
  player: Player,
  panels: Panels,
  holds: number,
  radius: number,
  theme: Theme,
): Box {
  const { lip, base, back, slope } = panels;
  const { pale, mid, edge } = player.hue;
  const side = (slope.width - 2 * PLAY) / holds - PLAY;
  const paint = { fill: pale, stroke: edge, weight: theme.weights.edge };
  const place = {
    width: side - 2,
    height: side - 2.5,
    paint,
    radius: 2,
    margin: 1.5,
    at: 'bottom',
  } as const;
  const plate = nameplate(player, Math.min(back.height * 0.52, back.width / 4), theme);
  return column(
    { align: 'start' },
    stack({ height: lip.height, padding: 1.2 }, { paint: { fill: mid }, radius: 1 }),
    { height: base.height },
    // The back stands on the fold that is uppermost here, so it is printed upside down.
    stack(
      { height: back.height, turn: 180, padding: [0, back.width * 0.075] },
      { width: back.height * 3.4, ...plate },
    ),
    stack(
      { height: slope.height },
      row(
        {},
        range(holds).map(() => place),
      ),
      setMark(radius, { at: 'top end', margin: [1, 1.5] }),
    ),
  );
}
