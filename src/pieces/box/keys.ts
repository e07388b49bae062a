import * as field from '../../settings/fields.js';
import type { Logo } from '../../settings/common-keys.js';
import { key, type Values } from '../../settings/keys.js';
import type { SHAPED } from '../../settings/print-keys.js';
import type { DesignedDeck, WithCards } from '../cards/keys.js';
import type { TILE_KEYS, WithTiles } from '../tiles/keys.js';

// prettier-ignore
export const BOX_KEYS = {
  depth: key(field.length(0.1, 300).optional(), 'Measured height of the stack of cards or tiles', {
    flag: 'depth', label: 'Height of the stack', widget: 'length', help: 'Measure your finished cards, or all the tiles in one pile.',
  }),
  subtitle: key(field.text(80).optional(), 'A line under the name', { label: 'Line under the title' }),
  players: key(field.text(12).optional(), 'How many can play, such as 2–4', { label: 'How many can play' }),
  age: key(field.text(12).optional(), 'Their ages, such as 8+', { label: 'Ages' }),
};

/** Its players, years, and cards or tiles each stand under a figure. */
export const BOX_WORDS = {
  boxHelp:
    'Print on thin card. Cut round the outline and along the two slits, and fold every dashed line away from you. Glue tab 1 inside the far side. At the bottom, fold in the two small flaps, then 2, and glue the last flap over it. The slits lock the lid.',
  boxTrayHelp:
    'Print on thin card. Cut round the outline, and fold every dashed line away from you. Glue the four hatched tabs inside the walls. The flaps of the lid tuck inside, and its round tab stays out, to lift it by.',
  boxTab: 'glue {tab}',
  boxSlits: 'cut a slit at each end',
  boxSide: 'Glue the side',
  boxBottom: 'Glue the bottom',
  boxCorners: 'Glue the corners',
  boxLid: 'Tuck the lid in',
  boxPlayers: 'players',
  boxYears: 'years',
  boxCards: { one: 'card', other: 'cards' },
  boxCount: { one: '{count} card', other: '{count} cards' },
  boxTiles: { one: 'tile', other: 'tiles' },
  boxTileCount: { one: '{count} tile', other: '{count} tiles' },
  kitBox: 'A box for the cards',
  kitTileBox: 'A box for the tiles',
} as const;

export type BoxedDeck = DesignedDeck &
  Logo &
  WithCards<'each'> &
  WithTiles<keyof typeof TILE_KEYS> &
  Values<typeof SHAPED> & { readonly box: Values<typeof BOX_KEYS> };
