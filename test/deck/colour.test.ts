import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDeck } from 'letterdeck';
import { hueFrom } from '../../src/theme/hue.js';
import { folderWith } from '../support/cli.js';
import { brief, pdfOf, picturesOf, refusal } from '../support/print.js';

const greyOf = (colour) =>
  [0.299, 0.587, 0.114].reduce(
    (sum, share, at) => sum + share * Number.parseInt(colour.slice(1 + 2 * at, 3 + 2 * at), 16),
    0,
  );

test("a deck's colour is on its backs and its box as given, and tints its panels", async () => {
  const shareOn = async (piece, page, colour, wanted) => {
    const pdf = await pdfOf('alphabet-runner', piece, {
      colour,
      cards: { suits: ['hearts'] },
      print: { backs: 'duplex' },
    });
    const pixels = (await picturesOf(pdf, 100))[page].data.toString('hex').match(/.{8}/g);
    return pixels.filter((pixel) => `#${pixel}` === `${wanted}ff`).length / pixels.length;
  };
  for (const [piece, page, wanted] of [
    ['cards', 1, '#008080'],
    ['box', 0, '#008080'],
    ['cards', 0, hueFrom('#008080').mid],
  ]) {
    expect(await shareOn(piece, page, 'Teal', wanted)).toBeGreaterThan(0.05);
    expect(await shareOn(piece, page, undefined, wanted)).toBeLessThan(0.001);
  }
});

test('whatever the colour, what is printed in it and on it can be read in grey', () => {
  const colours = fc
    .integer({ min: 0, max: 0xffffff })
    .map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`);
  const property = fc.property(colours, (colour) => {
    const { strong, mid, pale, badge, onBadge } = hueFrom(colour);
    expect([strong, mid, pale].join('')).toMatch(/^(#[\da-f]{6}){3}$/);
    expect(Math.min(greyOf(mid), greyOf(pale)) - greyOf(strong)).toBeGreaterThan(100);
    expect(Math.abs(greyOf(badge) - greyOf(onBadge))).toBeGreaterThan(100);
  });
  fc.assert(property, { numRuns: 300, examples: [['#ffffff'], ['#000000'], ['#ffff00']] });
});

test('color is taken for colour in a file, a flag and a setting, and the usual one wins', async () => {
  const folder = folderWith({
    'a.yaml': 'name: X\nletters: A B\ncolor: "#088"',
    'b.yaml': 'name: X\nletters: A B\ncolour: red',
  });
  const wanted = await pdfOf({ name: 'X', letters: 'A B', colour: '#008888' }, 'tiles');
  for (const line of ['a.yaml', 'b.yaml --color #008888'])
    expect(folder.run(`tiles ${line} -o -`).bytes.equals(wanted)).toBe(true);
  expect((await pdfOf(folder.path('b.yaml'), 'tiles', { color: '#088' })).equals(wanted)).toBe(
    true,
  );
  expect((await pdfOf(folder.path('a.yaml'), 'tiles', { colour: 'red' })).equals(wanted)).toBe(
    false,
  );
});

test.each([
  ['color: purpel', /deck:2:8: color: "purpel" is not a colour\n.*did you mean purple/],
  ['colour: #1c62c4', /colour: is empty\n.*in quotes/],
  ['colour: constructor', /is not a colour/],
])('%s is refused', async (line, message) => {
  expect((await refusal(parseDeck(`letters: A B\n${line}`))).message).toMatch(message);
});

test('a map of words may still hold the word colour', async () => {
  expect(brief(await parseDeck('colour:\ncolor:\nshape:\n', { fileName: 'words.yaml' }))).toBe(
    'colour×1 color×1 shape×1',
  );
});
