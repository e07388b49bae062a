import { expect, test } from 'vitest';
import { parseDeck, renderPdf } from 'letterdeck';
import { folderWith } from '../support/cli.js';
import { pageCount, pointsOf, readPdf } from '../support/read-pdf.js';

const SHORT = 'cat dog sun bus fish hat pig bed fox cup hen map';
const LONG =
  'elephant butterfly crocodile umbrella strawberry helicopter kangaroo pineapple dinosaur snowman rainbow octopus';
const GAMES = ['bingo', 'dominoes', 'loop'];

async function pagesOf(letters, settings, pieces = GAMES) {
  const deck = await parseDeck({ letters, findPictures: true }, { settings });
  return readPdf(await renderPdf(deck, { pieces }));
}
const isKey = ({ text }) => /^(Game 1|Key)$/m.test(text);
const unnumbered = ({ text }) => text.replace(/sheet \d+ of \d+/, '');
const wordsIn = (pages, letters) =>
  pages
    .flatMap(({ texts }) => texts.map(({ text }) => text))
    .filter((text) => letters.split(' ').includes(text));

test.each([
  [SHORT, 'a4'],
  [SHORT, 'letter'],
  [LONG, 'a4'],
  [LONG, 'letter'],
])(
  'three games of twelve words take nine sheets, and lose nothing (%s, %s)',
  async (letters, paper) => {
    const settings = { print: { paper } };
    const together = await pagesOf(letters, settings);
    const apart = [];
    for (const game of GAMES) apart.push(...(await pagesOf(letters, settings, [game])));
    expect([apart.length, together.length]).toEqual([11, 9]);
    // What a child is handed is untouched, and the keys follow it.
    expect(together.slice(0, 8).map(unnumbered)).toEqual(
      apart.filter((page) => !isKey(page)).map(unnumbered),
    );
    expect(together.flatMap(({ text }) => /sheet \d+ of \d+/.exec(text) ?? [])).toEqual(
      ['5 of 5', '1 of 1', '1 of 2', '2 of 2'].map((place) => `sheet ${place}`),
    );
    const shared = together[8];
    expect(wordsIn([shared], letters)).toEqual(wordsIn(apart.filter(isKey), letters));
    for (const part of [
      'Bingo: for the caller',
      'Give each child',
      'Dominoes',
      'Deal out',
      'Loop cards',
      'Hand out',
    ])
      expect(shared.text).toContain(part);
    expect(Math.min(...shared.texts.map(pointsOf))).toBeGreaterThanOrEqual(6);
    expect(Math.max(...shared.texts.map(({ y, height }) => y + height))).toBeLessThan(
      shared.height - 17,
    );
  },
);

test('each set has its own shared sheet, with nothing on its back', async () => {
  const pages = await pagesOf(SHORT, { print: { sets: 2, backs: 'duplex', ink: 'low' } }, [
    'dominoes',
    'loop',
  ]);
  const keys = pages.flatMap((page, at) => (isKey(page) ? at : []));
  expect(keys).toEqual([8, 14]);
  expect(keys.map((at) => pages[at + 1].paths.length)).toEqual([0, 0]);
});

test('the command says how many sheets the file has, and a folder keeps each game whole', async () => {
  const folder = folderWith({ 'words.txt': SHORT.replaceAll(' ', '\n') });
  const line = `kit words.txt --pieces ${GAMES.join()} --json`;
  const { stdout, stderr } = folder.run(`${line} -o all.pdf`);
  expect(stderr).toContain('the file has 9 sheets in all');
  expect(JSON.parse(stdout).files.map(({ pages }) => pages)).toEqual([5, 1, 3]);
  expect(await pageCount(folder.read('all.pdf'))).toBe(9);
  const apart = folder.run(line);
  expect(apart.stderr).not.toContain('in all');
  expect(JSON.parse(apart.stdout).files.map(({ pages }) => pages)).toEqual([6, 2, 3]);
});
