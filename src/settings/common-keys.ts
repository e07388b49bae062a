// The keys that belong to no one piece.
import * as z from 'zod';
import { LIMITS } from '../base/limits.js';
import { colour, groupColours } from './colour.js';
import * as field from './fields.js';
import { flag, key, pick, type Values } from './keys.js';
import { alphabet, catalogue, language } from './word-keys.js';

const players = z
  .union([
    field.whole(1, LIMITS.players),
    field.listOrLine(field.list(field.text(60), LIMITS.players), /,/),
  ])
  .refine(
    (value) => typeof value === 'number' || value.length > 1 || Number.isNaN(Number(value[0])),
    {
      error: `the number of players is outside the limits of 1 to ${LIMITS.players}`,
      params: { hint: 'write a whole number, or names such as Ann,Ben' },
    },
  );

const vowels = field.listOrLine(
  field.list(field.text(LIMITS.faceCharacters), LIMITS.rows, 0),
  /[\s,]+/,
);

export const LONGEST_NAME = 120;

export const COMMON_KEYS = {
  $schema: key(z.string().optional(), 'Where editors find the JSON Schema'),
  version: key(
    field
      .typed<1>()(
        z.preprocess(field.asNumber, z.literal(1, { error: '1, or get a newer letterdeck' })),
      )
      .optional(),
    'The deck format',
  ),
  name: flag(
    field.text(LONGEST_NAME).optional(),
    "The title on the sheets; the file's name unless set",
  ),
  colour: flag(colour().optional(), 'Of backs, box and panels: teal, or "#1c62c4"', {
    sample: 'teal',
  }),
  alphabet: flag(alphabet.optional(), "A language's letters, vowels and words, such as cy"),
  language: flag(language.optional(), 'Of the fixed words, and of case, such as de', {
    sample: 'en',
  }),
  words: key(catalogue.optional(), 'Your own for any of the fixed words on the sheets', {
    sample: '{ gates: Fives, pickets: Ones }',
  }),
  font: flag(
    z.string({ error: 'the path of a font file' }).min(1).optional(),
    'A TTF, OTF, WOFF or TTC file for the letters',
    { sample: 'my-font.ttf' },
  ),
  case: flag(
    field.oneOf(['upper', 'lower', 'both']).optional(),
    'upper, lower or both; as written unless set',
    { sample: 'upper' },
  ),
  players: flag(
    field.typed<number | string[]>()(players).default(4),
    'How many, or their names: Ann,Ben',
    { sample: '[Ann, Ben]' },
  ),
  vowels: flag(vowels.default([]), 'Letters to print in a second colour', { sample: 'A E I O U' }),
  colours: flag(groupColours().default({}), 'montessori, or by group: vowels=blue,nouns=green', {
    sample: '{ vowels: blue, consonants: red }',
  }),
};

export const LANGUAGE = pick(COMMON_KEYS, 'alphabet', 'language');
export const CASING = { ...LANGUAGE, ...pick(COMMON_KEYS, 'case') };
export const COLOUR = pick(COMMON_KEYS, 'colour');
/** What gives each face its colour and its group's symbol. */
export const GROUPING = { ...LANGUAGE, ...pick(COMMON_KEYS, 'vowels', 'colours') };
export const PLAYERS = pick(COMMON_KEYS, 'players');

export type Language = Values<typeof LANGUAGE>;
export type Casing = Values<typeof CASING>;
export type Colour = Values<typeof COLOUR>;
export type Grouping = Values<typeof GROUPING>;
export type Players = Values<typeof PLAYERS>;
