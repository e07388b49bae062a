// Every key of a deck file but `letters`, defined once: flags, their help, the comments that
// `init` writes and the JSON Schema are all made from this.
import * as z from 'zod';
import * as field from './fields.js';
import type { DeckSettings, PieceName } from '../api-types.js';
import { Unreadable } from '../base/lengths.js';
import { LIMITS } from '../base/limits.js';
import { rulesSchema } from '../pieces/rules/keys.js';

export const SUITS = ['spades', 'hearts', 'clubs', 'diamonds'] as const;
export type Suit = (typeof SUITS)[number];

/** The keys that are also flags. A switch takes no value. */
export const flagKeys = z.registry<{ isSwitch: boolean }>();

function flag<Field extends z.ZodType>(
  schema: Field,
  description: string,
  isSwitch = false,
): Field {
  const described = schema.describe(description);
  flagKeys.add<z.ZodType>(described, { isSwitch });
  return described;
}

const each = flag(field.whole(1, 1000).default(1), 'Copies of every letter');

const suits = z
  .union([
    z.literal('none').transform((): Suit[] => []),
    field.listOrLine(field.list(field.oneOf(SUITS), SUITS.length, 0), /[\s,]+/),
  ])
  .refine((names) => new Set(names).size === names.length, {
    error: 'a suit is given twice',
    params: { hint: 'name each once, and use each: 2 for a double deck' },
  });

const title = field.text(60);
const note = field.text(60).optional();
const total = field.keys({ title, note });
const column = field.keys({
  title,
  note,
  kind: field.oneOf(['number', 'word', 'tick']).default('number'),
});

/** `Points` is short for `{ title: Points }`. */
function titled<Entry extends z.ZodType>(entry: Entry) {
  return z.union([entry, title.transform((written): unknown => ({ title: written })).pipe(entry)]);
}

export const SECTIONS = {
  cards: field.keys({
    size: flag(field.size(20, 1000).prefault('47x70mm'), 'Card size, such as 58x88mm'),
    each,
    suits: flag(suits.default([]), 'Any of spades,hearts,clubs,diamonds, or none'),
  }),
  tiles: field.keys({
    size: flag(field.squareSide(10, 1000).prefault('24mm'), 'Tile size, such as 20mm or 3/4in'),
    each,
    blanks: flag(field.whole(0, 1000).default(0), 'Blank tiles to add'),
    values: flag(field.yesOrNo().default(true), 'Corner values; --no-values leaves them off', true),
  }),
  scores: field.keys({
    style: flag(field.oneOf(['gates', 'table']).optional(), 'gates to trace, or a table'),
    gates: flag(field.whole(1, LIMITS.gates).optional(), 'Gates for each player'),
    rounds: flag(field.whole(1, LIMITS.rounds).default(8), 'Rows of the table'),
    columns: field
      .list(titled(column), 10)
      .prefault([{ title: 'Word', kind: 'word' }, 'Points'])
      .describe("The table's columns"),
    totals: field
      .list(titled(total), 4, 0)
      .prefault(['Game total'])
      .describe('Boxes under the table'),
  }),
  box: field.keys({
    depth: flag(field.length(0.1, 300).optional(), 'Measured height of the stack of cards'),
  }),
  racks: field.keys({
    holds: flag(field.whole(1, 30).default(7), 'Tiles that a rack holds'),
  }),
  strip: field.keys({}),
  board: field.keys({
    columns: flag(field.whole(1, 100).default(14), 'Squares across'),
    rows: flag(field.whole(1, 100).default(20), 'Squares down'),
    lettered: flag(field.yesOrNo().default(true), 'Faint letters; --no-lettered is blank', true),
  }),
  print: field.keys({
    paper: flag(field.paper().prefault('a4'), 'a4, letter, legal, a3, a5, or such as 200x250mm'),
    margin: flag(field.margin().prefault('6.35mm'), 'One length, or top and bottom, then sides'),
    marks: flag(
      field.oneOf(['lines', 'corners', 'none']).default('lines'),
      'lines, corners or none',
    ),
    ink: flag(
      field.oneOf(['full', 'low']).default('full'),
      'full, or low: black outlines to colour in',
    ),
    backs: flag(field.oneOf(['none', 'duplex', 'fold']).default('none'), 'none, duplex or fold'),
    flip: flag(field.oneOf(['long', 'short']).default('long'), 'Duplex on the long or short edge'),
    backShift: flag(field.shift().prefault('0mm,0mm'), 'Move duplex backs right,down'),
    sets: flag(field.whole(1, LIMITS.sets).default(1), 'Numbered sets, each on fresh sheets'),
  }),
};

const language = field.parsed('a language code such as en, cy or tr', (code) => {
  try {
    return /^[a-z]{2,3}(-|$)/i.test(code) && Intl.getCanonicalLocales(code)[0] ? code : notACode;
  } catch {
    return notACode;
  }
});
const notACode = new Unreadable('is not a language code');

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

export const settingsSchema = field.keys({
  $schema: z.string().optional().describe('Where editors find the JSON Schema'),
  version: z
    .literal(1, { error: '1, or get a newer letterdeck' })
    .optional()
    .describe('The deck format'),
  name: field.text(120).optional().describe("Printed on every sheet; the file's name unless set"),
  language: flag(language.optional(), 'Whose upper and lower case to use, such as tr'),
  font: flag(
    z.string({ error: 'the path of a font file' }).min(1).optional(),
    'A TTF, OTF, WOFF or TTC file for the letters',
  ),
  case: flag(
    field.oneOf(['upper', 'lower', 'both']).optional(),
    'upper, lower or both; as written unless set',
  ),
  players: flag(players.default(4), 'How many, or their names: Ann,Ben'),
  vowels: field
    .listOrLine(field.list(field.text(LIMITS.faceCharacters), LIMITS.rows, 0), /[\s,]+/)
    .default([])
    .describe('Letters to print in a second colour'),
  cards: SECTIONS.cards.prefault({}).describe('Letter cards'),
  tiles: SECTIONS.tiles.prefault({}).describe('Square letter tiles'),
  scores: SECTIONS.scores.prefault({}).describe('Blank score sheets'),
  rules: rulesSchema.optional().describe('The rules sheet, as a list of blocks'),
  box: SECTIONS.box.prefault({}).describe('A tuck box for the cards'),
  racks: SECTIONS.racks.prefault({}).describe('A folded rack for each player'),
  strip: SECTIONS.strip.prefault({}).describe('The alphabet in order, for each player'),
  board: SECTIONS.board.prefault({}).describe('A board for the tiles'),
  print: SECTIONS.print.prefault({}).describe('The paper and the printer'),
} satisfies Record<keyof DeckSettings | '$schema', z.ZodType>);

export type Settings = z.output<typeof settingsSchema>;
export type Print = Settings['print'];

/** In the order that a kit prints them. */
export const PIECE_NAMES = [
  'cards',
  'tiles',
  'scores',
  'rules',
  'box',
  'racks',
  'strip',
  'board',
] as const satisfies readonly PieceName[];
