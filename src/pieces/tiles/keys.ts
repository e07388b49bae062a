import { setting } from '../../base/diagnostics.js';
import { isShape } from '../../base/lengths.js';
import type { Deck } from '../../deck/deck.js';
import { BLANK_FACE } from '../../deck/face.js';
import * as field from '../../settings/fields.js';
import { flag, type Values } from '../../settings/keys.js';
import { EACH, type Lot } from '../lots.js';

export const TILE_KEYS = {
  size: flag(field.squareSide(10, 1000).prefault('24mm'), 'Tile size, such as 20mm or 3/4in', {
    plainFlag: 'tile-size',
    claims: (written) => !isShape(written),
  }),
  each: EACH,
  blanks: flag(field.whole(0, 1000).default(0), 'Blank tiles to add'),
  values: flag(field.yesOrNo().default(true), 'Corner values; --no-values leaves them off'),
  line: flag(field.yesOrNo().default(true), '--no-line leaves off the line under the letter'),
  wide: flag(field.yesOrNo().default(false), 'A long face takes two or three squares'),
};

/** A deck with some of the tiles' keys. */
export type WithTiles<Name extends keyof typeof TILE_KEYS> = Deck & {
  readonly tiles: Pick<Values<typeof TILE_KEYS>, Name>;
};

export const TILE_SIZE = setting('tiles.size');

/** In alphabet order, and then the blanks. */
export function tileLots(deck: WithTiles<'each' | 'blanks'>, faces = deck.faces): Lot[] {
  const { tiles } = deck;
  const lots = faces.map((face) => ({ face, copies: face.count * tiles.each }));
  return tiles.blanks > 0 ? [...lots, { face: BLANK_FACE, copies: tiles.blanks }] : lots;
}
