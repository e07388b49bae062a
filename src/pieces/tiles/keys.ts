import { setting } from '../../base/diagnostics.js';
import type { Size } from '../../base/lengths.js';
import type { Deck } from '../../deck/deck.js';
import { BLANK_FACE } from '../../deck/face.js';
import * as field from '../../settings/fields.js';
import { key, type Values } from '../../settings/keys.js';
import { eachKey, type Lot } from '../faces/lots.js';

export const LEAST_TILE = 10;

// prettier-ignore
export const TILE_KEYS = {
  size: key(field.squareSide(LEAST_TILE, 1000).prefault('24mm'), 'Tile size, such as 20mm or 3/4in', {
    flag: 'tile-size', shortFlag: 'size', label: 'Tile size', panel: 'paper', widget: 'length',
    choices: ['19mm', '24mm', '1in', '30mm', '36mm', '48mm'],
  }),
  each: eachKey('Copies of each tile'),
  blanks: key(field.whole(0, 1000).default(0), 'Blank tiles to add', { flag: 'blanks', label: 'Blank tiles' }),
  values: key(field.yesOrNo().default(true), 'Corner values; --no-values leaves them off', {
    flag: 'values', label: 'Points in the corner',
  }),
  line: key(field.yesOrNo().default(true), '--no-line leaves off the line under the letter', {
    flag: 'line', label: 'A line under the letter',
  }),
  wide: key(field.yesOrNo().default(false), 'A long face takes two or three squares', {
    flag: 'wide', label: 'Wider tiles for longer sounds',
  }),
};

/** A deck with some of the tiles' keys. */
export type WithTiles<Name extends keyof typeof TILE_KEYS> = Deck & {
  readonly tiles: Pick<Values<typeof TILE_KEYS>, Name>;
};

export const TILE_SIZE = setting('tiles.size');

/** For the `sizedBy` of a piece that is drawn in proportion to its tiles. */
export function sizedByTiles({ tiles }: WithTiles<'size'>, sizes: readonly Size[]) {
  const least = (side: keyof Size) =>
    (sizes.reduce((most, size) => Math.max(most, size[side]), 0) * LEAST_TILE) / tiles.size;
  return [{ ...TILE_SIZE, least: { width: least('width'), height: least('height') } }];
}

/** In alphabet order, and then the blanks. */
export function tileLots(deck: WithTiles<'each' | 'blanks'>, faces = deck.faces): Lot[] {
  const { tiles } = deck;
  const lots = faces.map((face) => ({ face, copies: face.count * tiles.each }));
  return tiles.blanks > 0 ? [...lots, { face: BLANK_FACE, copies: tiles.blanks }] : lots;
}
