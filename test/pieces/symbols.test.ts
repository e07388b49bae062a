import { expect, test } from 'vitest';
import { pagesOf } from '../support/print.js';

const letters = [
  { letter: 'b', group: 'pets' },
  { letter: 'c', group: 'farm' },
];
const DECK = { letters, players: ['Ann', 'Ben'], board: { columns: 2, rows: 2 } };

const isHeart = ({ corners, width, height }) =>
  corners >= 19 && corners <= 20 && Math.abs(width / height - 98 / 95) < 0.01;

/** The second group and the second player each have a heart. */
const symbolsOn = async (deck, piece, settings) =>
  (await pagesOf(deck, piece, settings)).flatMap(({ paths }) => paths).filter(isHeart).length;

test.each([
  ['cards', {}],
  ['cards', { cards: { look: 'playing' } }],
  ['tiles', {}],
  ['scores', {}],
  ['scores', { scores: { style: 'pad' } }],
  ['racks', {}],
  ['strip', {}],
  ['board', {}],
  ['spell', {}],
])('%s %j has symbols unless they are left off', async (piece, settings) => {
  expect(await symbolsOn(DECK, piece, settings)).toBeGreaterThan(0);
  expect(await symbolsOn(DECK, piece, { ...settings, symbols: false })).toBe(0);
});

test("a group's badge and a vowel's star go too", async () => {
  const deck = {
    letters: [
      { letter: 'a', group: 'pets' },
      { letter: 'b', group: 'toys' },
    ],
    vowels: 'a',
  };
  const found = async (symbols) => {
    const [{ text, paths }] = await pagesOf(deck, 'cards', { symbols });
    return [text.includes('pets'), paths.some(({ corners }) => corners === 11)];
  };
  expect([await found(true), await found(false)]).toEqual([
    [true, true],
    [false, false],
  ]);
});

test.each(['tally', 'five-dice', 'alphabet-runner'])(
  "%s's pad is for readers, and has none",
  async (deck) => {
    expect(await symbolsOn(deck, 'scores', { scores: { style: 'pad' } })).toBe(0);
  },
);
