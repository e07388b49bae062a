// The deck format: the common keys, a section for each piece, and the printer's.
import type { Deck } from '../deck/deck.js';
import { PIECES } from '../pieces/index.js';
import { COMMON_KEYS } from '../settings/common-keys.js';
import * as field from '../settings/fields.js';
import { key, keysInside, section, type Values } from '../settings/keys.js';
import { PRINT_KEYS } from '../settings/print-keys.js';

type PieceSections = { [One in (typeof PIECES)[number] as One['name']]: One['keys'] };

// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- fromEntries forgets the names
const pieceSections = Object.fromEntries(
  PIECES.map(({ name, keys, about, sample }) => [name, key(keys, about, { sample })]),
) as PieceSections;

/** Every key of a deck file but `letters`. */
export const settingsSchema = field.keys({
  ...COMMON_KEYS,
  ...pieceSections,
  print: key(section(PRINT_KEYS), 'The paper and the printer', {
    sample: '{ paper: a4, margin: "17mm,6.35mm", marks: lines, ink: full }',
  }),
});

export type Settings = Values<typeof settingsSchema.shape>;

/** A deck that has passed every check, with all of its keys. */
export type CheckedDeck = Deck & Settings;

export const SECTION_NAMES = Object.entries(settingsSchema.shape)
  .filter(([, schema]) => keysInside(schema))
  .map(([name]) => name);
