// A letter's keyword, in which cards mark that letter.
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadDeck } from 'letterdeck';
import { builtInPictureFor } from '../../src/engine/index.js';
import { markedKeyword } from '../../src/deck/keywords.js';
import { worldWith } from '../support/passages.js';
import { pagesOf, pdfOf, template } from '../support/print.js';

const faceOf = (letter, caption) => ({ letter, caption, picture: '1 dot' });

test.each([
  ['sh', 'ship', '**sh**ip'],
  ['x', 'fox', 'fo**x**'],
  ['A', 'apple', '**a**pple'],
  ['e', 'elephant', '**e**lephant'],
  ['a-e', 'snake', 'sn**a**k**e**'],
  ['a', 'banana', undefined],
  ['c', 'kite', undefined],
  ['s', 'the sun', undefined],
  ['ب', 'بطة', undefined],
])('%s in %s is %s', (letter, caption, marked) => {
  expect(markedKeyword({ ...faceOf(letter, caption), choices: [letter] })).toBe(marked);
});

test('a sound is large and over its keyword, which is marked only if all of the set can be', async () => {
  const textsOf = async (last) =>
    (await pagesOf({ letters: [faceOf('ck', 'duck'), faceOf('ee', 'bee'), last] }, 'cards'))[0]
      .texts;
  const [sound, ...keyword] = await textsOf(faceOf('igh', 'light'));
  expect([sound, ...keyword.slice(0, 2)].map(({ text }) => text)).toEqual(['ck', 'du', 'ck']);
  expect(sound.size).toBeGreaterThan(14);
  expect(keyword[0].y - sound.y).toBeGreaterThan(30);
  expect((await textsOf(faceOf('igh', 'lamp')))[1].text).toBe('duck');
});

describe('phonics', () => {
  const deck = parse(template('phonics'));

  test('has a keyword that holds each sound, and a picture that looks like no other', async () => {
    for (const { letter, caption } of deck.letters)
      expect(caption).toMatch(new RegExp(letter.replace('-', '[^aeiou]')));
    const world = worldWith({});
    const pictures = await Promise.all(
      deck.letters.map(({ picture }) => builtInPictureFor(picture, world)),
    );
    expect(new Set(pictures.map(({ outlineLook }) => outlineLook)).size).toBe(67);
    expect(template('phonics')).toContain('model-labelled');
  });

  test('has each keyword on its card, with the sound marked', async () => {
    const [page] = await pagesOf('phonics', 'cards', { groups: ['phase 5'] });
    expect(page.texts.slice(0, 4).map(({ text }) => text)).toEqual(['ay', 'cr', 'ay', 'on']);
  });

  test.each(['tiles', 'bingo', 'dominoes', 'loop', 'dice', 'strip', 'spell'])(
    'prints its %s as if it had no keywords',
    async (piece) => {
      const letters = deck.letters.map(({ letter, group }) => ({ letter, group }));
      const bare = await pdfOf({ ...deck, letters }, piece);
      expect(bare.equals(await pdfOf(deck, piece))).toBe(true);
    },
  );

  test('has no note about its keywords in another language', async () => {
    expect((await loadDeck('phonics', { settings: { language: 'de' } })).notices).toEqual([]);
  });

  test('gives a game its pictures when it is to match them', async () => {
    const [page] = await pagesOf('phonics', 'dominoes', {
      match: 'picture',
      cards: { size: '62x87mm' },
      groups: ['phase 2'],
    });
    expect(page.text).toMatch(/_[a-z]/);
  });

  test('leaves two gaps in the keyword of a split digraph', async () => {
    const pages = await pagesOf('phonics', 'pairs', { groups: ['phase 5'] });
    expect(pages.map(({ text }) => text).join()).toContain('sn_k_');
  });
});
