// A letter's keyword, in which cards mark that letter.
import { expect, test } from 'vitest';
import { markedKeyword } from '../../src/pieces/faces/keywords.js';
import { pagesOf } from '../support/print.js';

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
