// The keys that belong to no one piece.
import * as z from 'zod';
import { msg, setting } from '../base/diagnostics.js';
import { formatList } from '../base/format.js';
import { HAN_FORMS } from '../base/languages.js';
import { ParseError } from '../base/lengths.js';
import { LIMITS } from '../base/limits.js';
import { parseSums } from '../base/sums.js';
import { LIST_KINDS, ROLES } from '../base/traits.js';
import { ALPHABET_CODES } from '../words/alphabets.js';
import { colour, groupColours } from './colour.js';
import * as field from './fields.js';
import { key, pick, type KeyMeta, type Values, type When } from './keys.js';
import { alphabet, language } from './word-keys.js';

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

const sums = z
  .union([field.text(), field.list(field.text(), LIMITS.sumLines)])
  .transform((written, context) => {
    const all = parseSums([written].flat().join(', '));
    return all instanceof ParseError ? field.refuse(context, all.reason, all.hint) : all;
  });

const version = z.preprocess(
  field.asNumber,
  z.literal(1, { error: '1, or get a newer letterdeck' }),
);
const groupNames = z.array(field.text(LIMITS.faceCharacters), {
  error: 'the names of the groups to print, or all; each letter says its own, as in group: pets',
});
const groups = field.listOrLine(groupNames.min(1).max(LIMITS.rows), /,/);
const logo = z.string({ error: 'the path of a picture, or the name of a built-in one' }).min(1);
const font = z.string({ error: 'the path of a font file' }).min(1);

const headings = z.record(z.string(), z.enum(ROLES, { error: formatList(ROLES, 'or') }), {
  error: 'such as { Name: letter, Cost: field }',
});

const USUAL_PLAYERS = 4;

const hasFaces: KeyMeta['when'] = ({ allFaces }) => allFaces.length > 0;

export const hasPatternedBacks: When<{ print: { backs?: string } }> = ({ print }, run) =>
  run.isSingles || (print.backs ?? 'none') !== 'none';

// prettier-ignore
export const COMMON_KEYS = {
  $schema: z.string().optional().describe('Where editors find the JSON Schema'),
  version: field.typed<1>()(version).optional().describe('The deck format'),
  headings: headings.optional().describe("For a design: the role that each of a list's headings had"),
  name: key(field.text(LIMITS.nameCharacters).optional(), "The title; else the file's name, if it reads as one", {
    flag: 'name', label: 'Title', panel: 'first',
  }),
  madeFrom: field.text(LIMITS.nameCharacters).optional().describe("Stands for the file's name. For a title of your own, add a name"),
  players: key(field.typed<number | string[]>()(players).default(USUAL_PLAYERS), 'How many, or their names: Ann,Ben', {
    flag: 'players', repeated: 'refused', sample: '[Ann, Ben]',
    label: 'Players', panel: 'first', widget: 'players',
  }),
  case: key(field.oneOf(['upper', 'lower', 'both']).optional(), 'upper, lower or both; as written unless set', {
    flag: 'case', sample: 'upper', when: hasFaces,
    label: 'Case', panel: 'look', valueLabels: { '': 'As typed', upper: 'ABC', lower: 'abc', both: 'Aa Bb' },
  }),
  colour: key(colour().optional(), 'Of backs, box and panels: teal, or "#1c62c4"', {
    flag: 'colour', sample: 'teal', label: 'Colour', panel: 'look', widget: 'colour',
  }),
  logo: key(logo.optional(), 'On patterned backs and the box: a file, or a name', {
    flag: 'logo', repeated: 'refused', sample: 'owl', needs: msg`patterned backs, as from ${setting('print.backs', 'duplex')}`,
    when: hasPatternedBacks, label: 'Logo', panel: 'look', widget: 'picture',
  }),
  alphabet: key(alphabet.optional(), "A language's letters, vowels and words, such as cy", {
    flag: 'alphabet',
    label: 'Or an alphabet', panel: 'letters', widget: 'menu', choices: ALPHABET_CODES, valueLabels: { '': 'None' },
  }),
  sums: key(sums.optional(), 'In place of letters, with answers: "7 x 1..12"', {
    flag: 'sums', repeated: 'adds', label: 'Sums', panel: 'letters', widget: 'sums',
  }),
  language: key(language.optional(), 'Of the fixed words, and of case, such as de', {
    flag: 'language', sample: 'en',
    label: 'Language of the sheets', panel: 'Wording', widget: 'menu',
    help: 'The translations are model-translated, and no native speaker has checked them.',
  }),
  vowels: key(vowels.default([]), 'Letters to print in a second colour', {
    flag: 'vowels', repeated: 'refused', sample: 'A E I O U', when: hasFaces,
    label: 'Vowels', panel: 'Letters', help: 'These letters get a second colour.',
  }),
  colours: key(groupColours().default({}), 'montessori, or by group: vowels=blue,nouns=green', {
    flag: 'colours', repeated: 'refused', sample: '{ vowels: blue, consonants: red }', when: hasFaces,
    label: 'Colours of groups', panel: 'Letters', widget: 'colours',
  }),
  symbols: key(field.yesOrNo().default(true), '--no-symbols leaves off those of groups and players', {
    flag: 'symbols', sample: 'false', label: 'Symbols for groups and players', panel: 'Letters',
    help: 'They are for children who can’t read yet, and for printers with no colour.',
    when: ({ allFaces, vowels: listed, colours }) => allFaces.some(({ group }) => group) || listed.length + Object.keys(colours).length > 0,
  }),
  findPictures: key(field.yesOrNo().default(false), 'Give each everyday word its picture', {
    flag: 'find-pictures', sample: 'true', label: 'Find pictures for everyday words', panel: 'Letters', when: (deck) => deck.lacksPictures,
  }),
  listOf: key(field.oneOf(LIST_KINDS).optional(), 'translations, names or words; as its headings say unless set', {
    flag: 'list-of', sample: 'translations', needs: msg`a list with backs and ${setting('findPictures')}, or one of names`,
    alsoWhen: ({ allFaces, lacksPictures }) => allFaces.some(({ back, picture }) => back && (picture ?? lacksPictures)),
    label: 'This is a list of', panel: 'Letters', widget: 'menu',
    valueLabels: { translations: 'Words and their translations', names: 'The players’ names', words: 'Something else' },
  }),
  font: key(font.optional(), 'A TTF, OTF, WOFF or TTC file for the letters', {
    flag: 'font', repeated: 'refused', sample: 'my-font.ttf', label: 'Font', panel: 'Letters', widget: 'font',
  }),
  han: key(field.oneOf(HAN_FORMS).optional(), 'Forms of 字: simplified, traditional, japanese or korean', {
    flag: 'han', sample: 'japanese', needs: 'Chinese characters', label: 'Forms of Chinese characters', panel: 'look',
    when: (_, { text }) => /\p{sc=Han}/u.test(text),
    valueLabels: { '': 'Automatic', simplified: 'Simplified Chinese', traditional: 'Traditional Chinese' },
  }),
  groups: key(field.typed<string[]>()(groups).optional(), 'Print only these groups, or all', {
    flag: 'group', repeated: 'adds', sample: '[vowels]', label: 'Only these groups',
  }),
  match: key(field.oneOf(['back', 'picture', 'case', 'same']).optional(), 'What goes with a word: back, picture, case or same', {
    flag: 'match', sample: 'same', label: 'Each word goes with', panel: 'look', widget: 'menu',
    valueLabels: { '': 'Automatic', back: 'Its back', picture: 'Its picture', case: 'Its other case', same: 'Itself' },
  }),
  shuffle: key(field.whole(1, 999_999).default(1), 'Another number gives another deal', {
    flag: 'shuffle', sample: '2', label: 'Shuffle', panel: 'Games', help: 'Another number gives another deal.',
  }),
};

export const LANGUAGE = pick(COMMON_KEYS, 'alphabet', 'language');
export const CASING = { ...LANGUAGE, ...pick(COMMON_KEYS, 'case') };
export const COLOUR = pick(COMMON_KEYS, 'colour');
export const LOGO = pick(COMMON_KEYS, 'logo');
/** What gives each face its colour and its group's symbol. */
export const GROUPING = { ...LANGUAGE, ...pick(COMMON_KEYS, 'vowels', 'colours', 'symbols') };
/** For a piece that shows the faces, with their pictures. */
export const FACES = { ...CASING, ...GROUPING, ...pick(COMMON_KEYS, 'findPictures') };
export const PLAYERS = pick(COMMON_KEYS, 'players', 'symbols');
/** For a piece that can take its players from a class list. */
export const CLASS = { ...PLAYERS, ...CASING, ...pick(COMMON_KEYS, 'listOf') };
export const MATCH = { ...CASING, ...pick(COMMON_KEYS, 'match') };
export const SHUFFLE = pick(COMMON_KEYS, 'shuffle');

export type Language = Values<typeof LANGUAGE>;
export type Casing = Values<typeof CASING>;
export type Colour = Values<typeof COLOUR>;
export type Logo = Values<typeof LOGO>;
export type Grouping = Values<typeof GROUPING>;
export type Players = Values<typeof PLAYERS>;
export type Class = Values<typeof CLASS>;
export type Matching = Values<typeof MATCH>;
