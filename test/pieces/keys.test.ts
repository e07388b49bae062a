// The type checker stops a piece from reading a key that it doesn't declare. This holds the reverse.
import { expect, test } from 'vitest';
import { parseDeck } from 'letterdeck';
import { FLAG_KEYS } from '../../src/cli/flags.js';
import { settingsSchema } from '../../src/engine/schema.js';
import { metaOf } from '../../src/settings/keys.js';
import { folderWith } from '../support/cli.js';
import { blockFont } from '../support/fonts.js';
import { numbered } from '../support/inputs.js';
import { pdfOf } from '../support/print.js';

const common = {
  letters: [
    { letter: 'i', value: 1, count: 9 },
    { letter: 'n', value: 2 },
  ],
  case: 'upper',
  players: 1,
  rules: [{ word: 'in' }, { contents: true }],
  board: { columns: 2, rows: 2 },
  print: { backs: 'duplex' },
};
const DECKS = [
  common,
  { ...common, scores: { style: 'gates' } },
  { ...common, scores: { style: 'gates' }, cards: {} },
  { ...common, scores: { style: 'pad' }, racks: {} },
  { letters: 'I N', rules: [{ contents: true }], players: 1 },
  { ...common, letters: 'i n ightful', cards: {} },
  { ...common, vowels: 'i', colours: 'montessori' },
  { ...numbered(40), rules: [{ contents: true }], board: {} },
  { ...common, letters: [{ letter: 'i', group: 'a' }, { letter: 'n' }], cards: {} },
  { ...common, scores: {} },
  { letters: [{ letter: 'cat', picture: 'cat' }], rules: [{ word: 'cat' }], cards: {} },
  { letters: ['shout'], spell: { word: 'hide' }, rules: [{ contents: true }] },
  { letters: ['Ann', 'Ben'], listOf: 'names', rules: [{ contents: true }], racks: {} },
  { letters: 'A B Ch', rules: [{ contents: true }], players: 1 },
];

const GAMES = ['bingo', 'pairs', 'dominoes', 'loop', 'dice'];
const pictured = 'ant bee cat dog eel fox goat hen owl pig'
  .split(' ')
  .map((letter, at) => ({ letter, picture: `${at} dots` }));
const GAME_DECKS = [
  { letters: 'A b c d e f g h i j k l m n o p r', print: { backs: 'duplex' } },
  { letters: pictured.map((face) => ({ ...face, group: 'animals' })) },
  { letters: 'a b c d e f g h i', vowels: 'i' },
];

const OTHER_VALUES = {
  match: 'same',
  shuffle: 2,
  listOf: 'words',
  'spell.sounds': true,
  'spell.word': 'faint',
  'bingo.grid': 3,
  'bingo.free': true,
  'bingo.games': 2,
  'pairs.threePart': true,
  'dice.size': '30mm',
  name: 'Other',
  colour: 'teal',
  alphabet: 'cy',
  language: 'de',
  case: 'lower',
  players: 2,
  vowels: 'n',
  colours: 'vowels=green',
  symbols: false,
  logo: 'owl',
  'cards.shows': 'word',
  'cards.look': 'plain',
  'tiles.line': false,
  'tiles.wide': true,
  'cards.size': '50x60mm',
  'cards.each': 2,
  'cards.suits': 'hearts,clubs',
  'cards.corners': 4,
  'tiles.size': '20mm',
  'tiles.each': 2,
  'tiles.blanks': 9,
  'tiles.values': false,
  'scores.style': 'gates',
  'scores.gates': 9,
  'scores.rounds': 3,
  'scores.cells': 'stars',
  'scores.categories': 'Birds,Eggs',
  'scores.playerColumns': 'Word,Points',
  'box.depth': '20mm',
  'racks.holds': 5,
  'board.columns': 3,
  'board.rows': 3,
  'board.lettered': false,
};

// These are held in commands.test.ts, fonts.test.ts, scripts.test.ts, finding.test.ts and selection.test.ts.
const keys = FLAG_KEYS.filter(
  ({ path }) => !['print', 'font', 'han', 'findPictures', 'pieces', 'groups'].includes(path[0]),
);

test.each(keys)('$name changes each piece that declares it', async ({ name, path, pieces }) => {
  const settings = path.reduceRight((value, step) => ({ [step]: value }), OTHER_VALUES[name]);
  const changes = async (piece) => {
    // Letters that have values take no other alphabet.
    const decks =
      name === 'pairs.threePart' ? GAME_DECKS.slice(1) : GAMES.includes(piece) ? GAME_DECKS : DECKS;
    for (const deck of decks.filter(
      ({ letters }) => name !== 'alphabet' || !Array.isArray(letters),
    ))
      if (!(await pdfOf(deck, piece)).equals(await pdfOf(deck, piece, settings))) return true;
    return false;
  };
  expect(pieces).not.toEqual([]);
  // The printer test is no piece of a deck, and has its language held in translations.test.ts.
  for (const piece of pieces.filter((one) => one !== 'calibrate'))
    expect([piece, await changes(piece)]).toEqual([piece, true]);
});

test('every sample that init offers can be used as it stands', async () => {
  const folder = folderWith({ 'a.txt': 'A\nE', 'my-font.ttf': blockFont('A') });
  folder.run('init a.txt');
  const offered = Object.entries(settingsSchema.shape).filter(([, key]) => metaOf(key).sample);
  const text = String(folder.read('a.yaml')).replaceAll(/^# (?=[a-z][a-zA-Z]+: )/gm, '');
  for (const [name] of offered) expect(text).toContain(`\n${name}: `);
  expect((await parseDeck(text, { fileName: folder.path('a.yaml') })).letters).toHaveLength(2);
});

test.each([
  ['kit only-scores.yaml --each 8', ''],
  ['scores only-scores.yaml --blanks 8', ''],
  [
    'scores only-scores.yaml --each 8 --gates 3',
    '--each changes nothing here: it is for cards, tiles, rules and box',
  ],
  [
    'scores only-scores.yaml --rounds 3',
    '--rounds changes nothing here: it is for scores and rules, with --style table, pad, chart or survey, in a deck with no categories',
  ],
  ['kit kidscrabble --suits hearts', '--suits changes nothing here: it is for cards and box'],
  [
    'check only-scores.yaml --tile-size 1in',
    '--tile-size changes nothing here: it is for tiles, rules, racks, strip, board and spell',
  ],
])('%s says truly whether its flags count', (line, note) => {
  const folder = folderWith({ 'only-scores.yaml': 'letters: A B C\nscores:' });
  const { status, stderr } = folder.run(
    line.startsWith('check') ? line : `${line} --dry-run --quiet`,
  );
  expect([status, stderr]).toEqual([0, note && `note: ${note}\n`]);
});
