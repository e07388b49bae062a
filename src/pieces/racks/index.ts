// A strip that folds into a prism, with a ledge in front for the tiles.
import { setting } from '../../base/diagnostics.js';
import { formatCount, formatLength } from '../../base/format.js';
import { centredOn } from '../../drawing/boxes.js';
import { foldPaint, glueArea } from '../../theme/craft-lines.js';
import { group, stamp, type Drawing } from '../../drawing/drawing.js';
import { rect, rectOf, centreOf, inset, into, range } from '../../drawing/geometry.js';
import { directionOver } from '../../boxes/mirror.js';
import { lines, rectangle, type Segment } from '../../drawing/shapes.js';
import type { Theme } from '../../theme/theme.js';
import { CLASS } from '../../settings/common-keys.js';
import { pick, section } from '../../settings/keys.js';
import { CUT_OUT } from '../../settings/print-keys.js';
import { definePiece } from '../piece.js';
import {
  couldBeClass,
  nameplate,
  nameplateWidth,
  namesIfAlone,
  playerCount,
  players,
  withClass,
  type Player,
} from '../players/players.js';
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
  prepare: namesIfAlone,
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
    const direction = directionOver(size.width, theme.words.isFromRight);
    const radius = Math.min(2.2, deck.tiles.size / 10);
    return {
      kind: 'cutouts',
      size,
      sizedBy: [
        { ...TILE_SIZE, least: sizeOf(rackPanels(LEAST_TILE, deck.racks.holds)) },
        { ...HOLDS, least: sizeOf(rackPanels(deck.tiles.size, 1)) },
      ],
      fronts: players(withClass(deck), theme).map((player) =>
        stamp(size, direction.draw(ownParts(player, panels, deck.racks.holds, theme)), common),
      ),
      setMark: direction.spot({ x: size.width - radius - 1.5, y: slope.y + radius + 1, radius }),
      instructions: theme.words.with(RACK_WORDS).say('rackHelp'),
    };
  },
});

function sizeOf({ glue }: Panels) {
  return { width: glue.width, height: glue.y + glue.height };
}

function ownParts(
  player: Player,
  { lip, back, slope }: Panels,
  holds: number,
  theme: Theme,
): Drawing {
  const { pale, mid, edge } = player.hue;
  const step = (slope.width - 2 * PLAY) / holds;
  const side = step - PLAY;
  const places = range(holds).map((at) =>
    rectangle(
      rect(PLAY * 1.5 + at * step + 1, slope.y + slope.height - side + 1, side - 2, side - 2.5),
      { fill: pale, stroke: edge, weight: theme.weights.edge },
      2,
    ),
  );
  const height = Math.min(back.height * 0.52, back.width / 4);
  const wanted = nameplateWidth(player, height, theme) ?? back.height * 3.4;
  const plate = { width: Math.min(back.width * 0.85, wanted), height };
  return group(
    {},
    rectangle(inset(lip, 1.2), { fill: mid }, 1),
    // The back stands on the fold that is uppermost here, so it is printed upside down.
    group(into(back, 180), nameplate(player, centredOn(centreOf(rectOf(back)), plate), theme)),
    places,
  );
}
