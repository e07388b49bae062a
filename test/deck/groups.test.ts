// Groups and colours, as they are printed.
import { expect, test } from 'vitest';
import { parseDeck } from 'letterdeck';
import { isTooPale, lookAlike } from '../../src/base/colour.js';
import { GROUP_COLOURS } from '../../src/deck/groups.js';
import { folderWith } from '../support/cli.js';
import { pagesOf, refusal } from '../support/print.js';
import { piecesOn, readPdf } from '../support/read-pdf.js';

const BLUE = '#1c62c4';
const RED = '#c62839';
const inGroups = (count) =>
  Array.from({ length: count }, (_, at) => ({ letter: `n${at}`, group: `g${at}` }));

async function coloursOf(deck, piece = 'tiles') {
  const [{ texts }] = await pagesOf(deck, piece);
  return Object.fromEntries(texts.map(({ text, colour }) => [text, colour]));
}

test("a row's colour beats its group's, which beats a preset's, which beats one that is picked", async () => {
  const letters = [
    { letter: 'a', group: 'One', color: 'purple' },
    { letter: 'e', group: 'one' },
    { letter: 'i', group: 'two' },
    { letter: 'b', group: 'two' },
    { letter: '7', group: 'two' },
  ];
  expect(await coloursOf({ letters, colors: 'montessori,one=green' })).toMatchObject({
    a: '#800080',
    e: '#008000',
    i: BLUE,
    b: RED,
    7: expect.toBeOneOf(GROUP_COLOURS),
  });
});

test("a deck's own group of vowels is the only one", async () => {
  const letters = [{ letter: 'y', group: 'Vowels' }, 'ea'];
  expect(await coloursOf({ letters, colours: 'vowels=teal' })).toMatchObject({
    y: '#008080',
    ea: '#1d2433',
  });
});

test('montessori knows the usual vowels, unless the deck lists its own', async () => {
  const deck = { letters: 'é y igh qu и й', colours: 'montessori' };
  expect(await coloursOf(deck)).toMatchObject({
    é: BLUE,
    y: RED,
    igh: BLUE,
    qu: RED,
    и: BLUE,
    й: RED,
  });
  expect(await coloursOf({ ...deck, vowels: 'y' })).toMatchObject({ é: RED, y: BLUE });
});

test.each([
  ['cards', 'n'],
  ['tiles', 'n'],
  ['strip', 'Nn'],
  ['scores', 'n'],
  ['spell', 'n'],
])('%s follow the colour', async (piece, text) => {
  const deck = { letters: [{ letter: 'n', value: 1, colour: 'teal' }], players: 1 };
  const [{ texts }] = await pagesOf(deck, piece);
  expect(texts.filter((one) => one.text === text).map(({ colour }) => colour)).toContain('#008080');
});

test('the colours that are picked can be read, and told apart by a colour-blind child', async () => {
  expect([
    lookAlike('#b05030', '#5a7d2d'),
    lookAlike('#b05030', BLUE),
    isTooPale('#ffd700'),
  ]).toEqual([true, false, true]);
  const printed = await coloursOf({ letters: inGroups(8) });
  const colours = inGroups(8).map(({ letter }) => printed[letter]);
  const alike = colours.flatMap((one, at) =>
    colours
      .slice(0, at)
      .filter((other) => lookAlike(one, other))
      .map((other) => [one, other]),
  );
  expect([colours.filter(isTooPale), alike]).toEqual([[], []]);
  const beside = await coloursOf({ letters: inGroups(2), colours: { g1: '#0a40b0' } });
  expect(lookAlike(beside.n0, beside.n1)).toBe(false);
});

test.each([
  ['tiles', 24, 24],
  ['cards', 47, 70],
])('in black alone, each group of %s has a shape of its own', async (piece, ...size) => {
  const letters = [...inGroups(11), { letter: 'a' }];
  const [page] = await pagesOf(
    { letters, vowels: 'a', tiles: { line: false }, print: { ink: 'low', turn: false } },
    piece,
  );
  const shapes = piecesOn(page, ...size)
    .slice(0, 12)
    .map(({ paths }) => {
      const signs = paths.filter((one) => Math.max(one.width, one.height) < 4);
      expect(signs).toHaveLength(1);
      const [{ width, height, corners }] = signs;
      return `${corners} ${(width / height).toFixed(2)}`;
    });
  expect(new Set(shapes).size).toBe(12);
});

test.each([
  [
    {
      letters: [
        { letter: 'a', colour: 'yellow' },
        { letter: 'b', colour: 'yellow' },
      ],
    },
    /colour: yellow is too pale to read/,
  ],
  [{ letters: 'a b', colours: { vowels: '#fdd' } }, /colours.vowels: #ffdddd is too pale/],
  [{ letters: inGroups(1), colours: 'vowel=blue' }, /no group "vowel"; did you mean vowels/],
  [{ letters: inGroups(9) }, /9 groups are too many/],
])('%j gets one note', async (deck, note) => {
  expect((await parseDeck(deck)).notices).toEqual([expect.stringMatching(note)]);
});

test.each([
  ['montesori', 'did you mean montessori?'],
  ['vowels=bleu', 'did you mean blue?'],
  [{ vowels: 'bleu' }, 'did you mean blue?'],
  ['', 'write montessori'],
])('colours of %j are refused', async (colours, hint) => {
  expect((await refusal(parseDeck({ letters: 'a b', colours }))).message).toContain(hint);
});

test('--group prints some groups alone, in the colour and at the size that they have in the whole set', async () => {
  const folder = folderWith();
  const wordsOf = async (flags) =>
    (await readPdf(folder.run(`cards dolch -o - ${flags}`).bytes))
      .flatMap((page) => piecesOn(page, 65.5, 43.8))
      .map(({ texts: [{ text, size, colour }] }) => `${text} ${size.toFixed(2)} ${colour}`);
  const all = await wordsOf('--no-turn');
  expect(await wordsOf('--no-turn --group Primer,first')).toEqual(all.slice(40, 133));
  const lettersOf = (line) =>
    JSON.parse(folder.run(`check ${line} --json`).stdout)
      .letters.map(({ letter }) => letter)
      .join(' ');
  expect(lettersOf('abc --group vowels')).toBe('Aa Ee Ii Oo Uu');
  expect(lettersOf('phonics --group phase-5')).toMatch(/^ay ou .* u-e$/);
  expect(folder.run('kit kidscrabble --group vowels --players 2 --dry-run').stderr).toMatch(
    /15 tiles[^]*the rules/,
  );
  expect(folder.run('cards dolch --group primmer')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('did you mean primer?'),
  });
});
