// A strip that folds into a prism, with a ledge in front for the tiles.
import * as field from '../deck/fields.js';
import { phrase, setting } from '../base/phrase.js';
import { counted, millimetres } from '../base/wording.js';
import { PLAYERS } from '../deck/common-keys.js';
import { CUT_OUT } from '../deck/print-keys.js';
import { flag, pick, section } from '../deck/keys.js';
import { below, centredOn } from '../drawing/boxes.js';
import { foldPaint, glueArea } from '../drawing/craft-lines.js';
import { group, stamp, type Drawing, type Drawings } from '../drawing/drawing.js';
import { box, boxOf, centreOf, inset, into, range } from '../drawing/geometry.js';
import { line, lines, path, polygon, rectangle, svg, type Segment } from '../drawing/shapes.js';
import { heading } from '../drawing/text.js';
import type { Theme } from '../drawing/theme.js';
import { definePiece } from './piece.js';
import { nameplate, playerCount, players, type Player } from './players.js';
import { TILE_KEYS, TILE_SIZE } from './tiles/keys.js';

/** Each tile has this much more than its width, and each end of the rack as much again. */
const PLAY = 1;

/**
 * The panels, in the order that they are folded. The glue panel lies inside on the base with its
 * edge in the back corner, so it needs no mark on the unprinted side. With the back and the slope
 * it makes a rigid triangle; the rest of the base is the ledge.
 */
function rackPanels(tile: number, holds: number) {
  const height = tile * 1.15;
  const behind = tile * 0.4;
  const inFront = tile * 0.56;
  const ledge = tile * 0.2;
  const width = holds * (tile + PLAY) + 2 * PLAY;
  const depths = {
    lip: Math.max(3.5, tile * 0.2),
    base: behind + inFront + ledge,
    back: Math.hypot(behind, height),
    slope: Math.hypot(inFront, height),
    glue: behind + inFront,
  };
  const lip = box(0, 0, width, depths.lip);
  const base = below(lip, depths.base);
  const back = below(base, depths.back);
  const slope = below(back, depths.slope);
  return { lip, base, back, slope, glue: below(slope, depths.glue) };
}

type Panels = ReturnType<typeof rackPanels>;

export const racks = definePiece({
  name: 'racks',
  about: 'A folded tile rack for each player',
  examples: ['racks --players "Ann,Ben"', 'racks --holds 6 --tile-size 1in'],
  keys: section({ holds: flag(field.whole(1, 30).default(7), 'Tiles that a rack holds') }),
  sample: '{ holds: 7 }',
  uses: { ...PLAYERS, ...CUT_OUT, tiles: pick(TILE_KEYS, 'size') },
  smallTypeCure: phrase`use a larger ${TILE_SIZE} or ${setting('racks.holds')}, or shorter names`,
  count: playerCount,
  describe: (count, { racks: { holds }, tiles }) =>
    `${counted(count, 'rack')} for ${counted(holds, 'tile')} of ${millimetres(tiles.size)}`,
  draw(deck, { theme }) {
    const panels = rackPanels(deck.tiles.size, deck.racks.holds);
    const { base, back, slope, glue } = panels;
    const size = { width: glue.width, height: glue.y + glue.height };
    const folds = [base, back, slope, glue].map(({ y }): Segment => [0, y, size.width, y]);
    const common = stamp(
      size,
      glueArea(inset(glue, 1.5), theme, 'glue inside the base'),
      endView(panels, deck.tiles.size, theme),
      lines(folds, foldPaint(theme)),
    );
    const radius = Math.min(2.2, deck.tiles.size / 10);
    return {
      kind: 'cutouts',
      size,
      sizedBy: [TILE_SIZE, setting('racks.holds')],
      fronts: players(deck, theme).map((player) =>
        stamp(size, ownParts(player, panels, deck.racks.holds, theme), common),
      ),
      setMark: { x: size.width - radius - 1.5, y: slope.y + radius + 1, radius },
      instructions:
        'Fold every dashed line away from you. Glue the hatched panel inside the base, its edge pushed into the back corner. Stand the lip up.',
    };
  },
});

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
      box(PLAY * 1.5 + at * step + 1, slope.y + slope.height - side + 1, side - 2, side - 2.5),
      { fill: pale, stroke: edge, weight: theme.weights.edge },
      2,
    ),
  );
  const plate = {
    width: Math.min(back.width * 0.85, back.height * 3.4),
    height: Math.min(back.height * 0.52, back.width / 4),
  };
  return group(
    {},
    rectangle(inset(lip, 1.2), { fill: mid }, 1),
    // The back stands on the fold that is uppermost here, so it is printed upside down.
    group(into(back, 180), nameplate(player, centredOn(centreOf(boxOf(back)), plate), theme)),
    places,
  );
}

/** The finished rack from its end, printed underneath if there is room. */
function endView({ lip, base, back, slope, glue }: Panels, tile: number, theme: Theme): Drawings {
  const behind = (back.height ** 2 - slope.height ** 2 + glue.height ** 2) / (2 * glue.height);
  const height = Math.sqrt(back.height ** 2 - behind ** 2);
  const scale = (base.height * 0.66) / height;
  const paint = { stroke: theme.soft, weight: 0.3 / scale, round: true };
  const captionWidth = Math.min(48, base.width * 0.5);
  const left = (base.width - captionWidth - base.height * scale - 3) / 2;
  if (left < 1) return [];
  const leaning = { x: base.height - tile * 0.6, y: -tile * 0.8 };
  return group(
    {},
    group(
      { x: left + captionWidth + 3, y: base.y + base.height * 0.83, scale },
      polygon(
        [
          { x: 0, y: -0.8 },
          { x: behind, y: -height },
          { x: glue.height, y: -0.8 },
        ],
        paint,
      ),
      path(svg`M0 0H${base.height}V${-lip.height}`, paint),
      line(base.height - 1, -1, leaning.x, leaning.y, {
        ...paint,
        stroke: theme.hue('red').strong,
        weight: 0.7 / scale,
      }),
    ),
    heading('The base. From the end, with a tile:', box(left, base.y, captionWidth, base.height), {
      type: theme.regular,
      size: 3,
      colour: theme.soft,
      align: 'right',
    }),
  );
}
