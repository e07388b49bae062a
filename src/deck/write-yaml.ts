// Writes a deck as YAML to edit, with comments that teach the format.
import { Document, isMap, isScalar, isSeq } from 'yaml';
import type { Deck } from './deck.js';
import { SIMPLE_KEYS } from './keys.js';
import { settingsSchema } from './schema.js';

const LETTERS_NOTE = ` Written order is alphabet order. count is 1 unless given, and value may be left out.
 CH is one letter, B/C is a choice of two, and _ is a blank.`;

/** Shown for each key that the deck doesn't have. */
const EXAMPLES = {
  language: 'en',
  case: 'upper',
  font: 'my-font.ttf',
  players: '[Ann, Ben]',
  vowels: 'A E I O U',
  cards: '{ size: 47x70mm, each: 1, suits: [spades, hearts, clubs, diamonds] }',
  tiles: '{ size: 24mm, each: 1, blanks: 0, values: true }',
  scores: '{ style: table, rounds: 8 }',
  rules: '[{ heading: How to play }, { steps: [Take seven tiles., Make a word.] }]',
  box: '{ depth: 30mm }',
  racks: '{ holds: 7 }',
  strip: '{}',
  board: '{ columns: 14, rows: 20, lettered: true }',
  print: '{ paper: a4, margin: 6.35mm, marks: lines, ink: full, backs: none }',
};

/** `written` holds the settings as their file had them, so that defaults stay defaults. */
export function toYaml(deck: Deck, written: Record<string, unknown>): string {
  const { $schema: _, ...settings } = written;
  const letters = deck.letters.map(({ letter, value, count }) => ({ letter, value, count }));
  const document = new Document(
    { name: deck.name, letters, ...settings },
    { aliasDuplicateObjects: false },
  );
  const descriptions = new Map(
    Object.entries(settingsSchema.shape).map(([key, { description }]) => [key, description]),
  );

  for (const { key, value } of isMap(document.contents) ? document.contents.items : []) {
    if (!isScalar(key)) continue;
    const name = String(key.value);
    key.spaceBefore = true;
    key.commentBefore = name === 'letters' ? LETTERS_NOTE : ` ${descriptions.get(name)}`;
    if (name === 'letters' && isSeq(value))
      for (const row of value.items) if (isMap(row)) row.flow = true;
    for (const inner of isMap(value) ? value.items : []) {
      const simple = SIMPLE_KEYS.find((known) => known.name === `${name}.${String(inner.key)}`);
      if (simple && isScalar(inner.value)) inner.value.comment = ` ${simple.description}`;
    }
  }
  const unused = Object.entries(EXAMPLES)
    .filter(([key]) => !(key in settings))
    .map(([key, example]) => `\n# ${descriptions.get(key)}\n# ${key}: ${example}\n`);
  const invitation =
    '\n# Take the # from before a key to use it. `letterdeck kit` prints the pieces that have a\n# section here; with none, it prints cards, tiles and scores.\n';
  return (
    document.toString({ lineWidth: 0 }) + (unused.length > 0 ? invitation + unused.join('') : '')
  );
}
