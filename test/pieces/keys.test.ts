// The type checker stops a piece from reading a key that it doesn't declare. This holds the reverse.
import { expect, test } from 'vitest';
import { parseDeck } from 'letterdeck';
import { FLAG_KEYS } from '../../src/cli/flags.js';
import { settingsSchema } from '../../src/engine/schema.js';
import { metaOf } from '../../src/settings/keys.js';
import { folderWith } from '../support/cli.js';
import { blockFont } from '../support/fonts.js';
import { DECKS, GAMES, GAME_DECKS, OTHER_VALUES } from '../support/keys.js';
import { pdfOf } from '../support/print.js';

// These are held in commands.test.ts, fonts.test.ts, scripts.test.ts, finding.test.ts and selection.test.ts,
// and sums.test.ts.
const keys = FLAG_KEYS.filter(
  ({ path }) =>
    !['print', 'font', 'han', 'findPictures', 'pieces', 'groups', 'sums'].includes(path[0]),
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
    '--rounds changes nothing here: it is for scores and rules, with --style table, pad, chart, jobs or survey, in a deck with no categories',
  ],
  ['kit kidscrabble --suits hearts', '--suits changes nothing here: it is for cards and box'],
  [
    'check only-scores.yaml --tile-size 1in',
    '--tile-size changes nothing here: it is for tiles, rules, box, racks, strip, board and spell',
  ],
])('%s says truly whether its flags count', (line, note) => {
  const folder = folderWith({ 'only-scores.yaml': 'letters: A B C\nscores:' });
  const { status, stderr } = folder.run(
    line.startsWith('check') ? line : `${line} --dry-run --quiet`,
  );
  expect([status, stderr]).toEqual([0, note && `note: ${note}\n`]);
});
