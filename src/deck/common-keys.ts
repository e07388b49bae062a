// The keys that belong to no one piece.
import * as z from 'zod';
import * as field from './fields.js';
import { Unreadable } from '../base/lengths.js';
import { LIMITS } from '../base/limits.js';
import { setting } from '../base/phrase.js';
import { flag, key, pick, type Values } from './keys.js';

const notACode = new Unreadable('is not a language code');
const language = field.parsed('a language code such as en, cy or tr', (code) => {
  try {
    return /^[a-z]{2,3}(-|$)/i.test(code) && Intl.getCanonicalLocales(code)[0] ? code : notACode;
  } catch {
    return notACode;
  }
});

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
  name: key(
    field.text(LONGEST_NAME).optional(),
    "Printed on every sheet; the file's name unless set",
  ),
  language: flag(language.optional(), 'Whose upper and lower case to use, such as tr', {
    sample: 'en',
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
  vowels: key(vowels.default([]), 'Letters to print in a second colour', { sample: 'A E I O U' }),
};

export const LANGUAGE = pick(COMMON_KEYS, 'language');
export const CASING = pick(COMMON_KEYS, 'case', 'language');
export const PLAYERS = pick(COMMON_KEYS, 'players');

export type Language = Values<typeof LANGUAGE>;
export type Casing = Values<typeof CASING>;
export type Players = Values<typeof PLAYERS>;

const needs = setting('print.backs', 'duplex');

export const PRINT_KEYS = {
  paper: flag(field.paper().prefault('a4'), 'a4, letter, legal, a3, a5, or such as 200x250mm'),
  margin: flag(field.margin().prefault('6.35mm'), 'One length, or top and bottom, then sides'),
  marks: flag(field.oneOf(['lines', 'corners', 'none']).default('lines'), 'lines, corners or none'),
  ink: flag(
    field.oneOf(['full', 'low']).default('full'),
    'full, or low: black outlines to colour in',
  ),
  backs: flag(field.oneOf(['none', 'duplex', 'fold']).default('none'), 'none, duplex or fold'),
  flip: flag(field.oneOf(['long', 'short']).default('long'), 'Duplex on the long or short edge', {
    needs,
  }),
  backShift: flag(field.shift().prefault('0mm,0mm'), 'Move duplex backs right,down', { needs }),
  sets: flag(field.whole(1, LIMITS.sets).default(1), 'Numbered sets, each on fresh sheets'),
};

export type Print = Values<typeof PRINT_KEYS>;

/** What every piece of a kit follows, without asking. */
export const FOR_EVERY_PIECE = {
  font: COMMON_KEYS.font,
  print: pick(PRINT_KEYS, 'paper', 'margin', 'ink', 'sets'),
};

/** What layout follows for cut-outs, and for those that have a back. */
export const CUT_OUT = { print: pick(PRINT_KEYS, 'marks') };
export const CUT_OUT_WITH_BACK = { print: pick(PRINT_KEYS, 'marks', 'backs', 'flip', 'backShift') };
