// The deck format: the common keys, a section for each piece, and the printer's.
import type * as z from 'zod';
import { isRecord, type KeyOfAny } from '../base/objects.js';
import type { Deck } from '../deck/deck.js';
import { KIT_PIECES, PIECES, PIECE_NAMES } from '../pieces/index.js';
import { normalizeColourKeys } from '../settings/colour.js';
import { COMMON_KEYS } from '../settings/common-keys.js';
import { described, key, keysInside, listKeys, metaOf, section } from '../settings/keys.js';
import type { KeyMeta, Values } from '../settings/keys.js';
import type { Override } from '../settings/overrides.js';
import { EVERY_PIECE_USES, PRINT_KEYS } from '../settings/print-keys.js';
import { catalogue } from '../settings/word-keys.js';
import { ENGLISH } from '../words/english.js';
import type { EnglishWords, WordForms } from '../words/words.js';
import * as field from '../settings/fields.js';

type AnyPiece = (typeof KIT_PIECES)[number];
type PieceSections = { [One in AnyPiece as One['name']]: One['keys'] };
type WordKey = KeyOfAny<typeof ENGLISH | (typeof PIECES)[number]['words']> | AnyPiece['name'];

/** Every fixed word, in English: each piece's name and its own words, and those that they share. */
export const FIXED_WORDS = PIECES.reduceRight<EnglishWords>(
  (later, { name, words }) => ({ [name]: name, ...words, ...later }),
  ENGLISH,
);

export const wordsSchema = field.typed<{ [Key in WordKey]?: WordForms }>()(catalogue(FIXED_WORDS));

const pieces = field.typed<AnyPiece['name'][]>()(field.someOf(PIECE_NAMES));

// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- fromEntries forgets the names
const pieceSections = Object.fromEntries(
  KIT_PIECES.map(({ name, keys, about, sample }) => [name, described(keys, about, sample)]),
) as PieceSections;

/** Every key of a deck file but `letters`. */
export const settingsSchema = field.keys({
  ...COMMON_KEYS,
  words: key(wordsSchema.optional(), 'Your own for any of the fixed words on the sheets', {
    sample: '{ gates: Fives, pickets: Ones }',
    label: 'Your own words on the sheets',
    panel: 'Wording',
    widget: 'words',
    help: 'Anything in {braces} is filled in when the sheet is printed.',
  }),
  pieces: key(pieces.optional(), 'What a kit prints, if not every section: tiles,scores', {
    flag: 'pieces',
    repeated: 'adds',
    sample: '[cards, tiles]',
    label: 'Pieces to print',
  }),
  keywordsOn: pieces.optional().describe("The pieces that show each sound's keyword, if not all"),
  ...pieceSections,
  print: described(
    section(PRINT_KEYS),
    'The paper and the printer',
    '{ paper: a4, margin: "17mm,6.35mm", marks: lines, ink: full }',
  ),
});

export type Settings = Values<typeof settingsSchema.shape>;

/** A deck that has passed every check, with all of its keys. */
export type CheckedDeck = Deck & Settings;

export const SECTION_NAMES = Object.entries(settingsSchema.shape)
  .filter(([, schema]) => keysInside(schema))
  .map(([name]) => name);

/** One key as it was declared. The hosts make their flags and their controls from these. */
export interface DeckKey extends KeyMeta {
  /** Such as `print.backShift`. */
  readonly name: string;
  readonly path: readonly string[];
  readonly schema: z.ZodType;
  /** The pieces that it can change. */
  readonly pieces: readonly string[];
}

const USES = PIECES.map((piece) => {
  const own = 'keys' in piece ? [EVERY_PIECE_USES, { [piece.name]: piece.keys }] : [];
  const keys = [...own, piece.uses].flatMap(listKeys);
  return { piece: piece.name, names: keys.map(({ path }) => path.join('.')) };
});

export const KEYS = listKeys(settingsSchema.shape).map(({ path, schema }): DeckKey => {
  const name = path.join('.');
  const users = USES.filter(({ names }) => names.includes(name));
  return { ...metaOf(schema), name, path, schema, pieces: users.map(({ piece }) => piece) };
});

/** Settings shaped like a deck file's, as overrides. Each is blamed as `source` and then its key. */
export function overridesFrom(settings: object, source: string): Override[] {
  const all = Object.entries(normalizeColourKeys({ ...settings })).flatMap(([name, value]) =>
    SECTION_NAMES.includes(name) && isRecord(value)
      ? Object.entries(value).map(([inner, own]) => ({ path: [name, inner], value: own }))
      : { path: [name], value },
  );
  const given = all.filter(({ value }) => value !== undefined);
  return given.map((one) => ({ ...one, source: [source, ...one.path].join('.') }));
}
