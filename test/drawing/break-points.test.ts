import { expect, test } from 'vitest';
import { wordsIn } from '../../src/type/break-points.js';

const marked = (text) =>
  wordsIn(text)
    .map(({ text: word, gap }) => word + gap)
    .join('|');

test.each([
  'a |well-|known |face',
  'Schüler/|Schülerinnen',
  'a |T-shirt |at |30 km/h',
  'use |--back-shift |once',
  'What |is |12 × 12?',
  '7 x 8 = 56 |and |20 - 11',
  '☐ + 2 = 6',
  '3 + _ = 7',
  '5 cm + 3 cm =',
  '(3 + 4) × 2',
  '1 1/2 |cups',
  '£2.50 + £1',
  '∠ABC = 90°',
  'AB ⊥ CD',
  'cat |= |Katze',
  '« Quoi ? » |dit-il',
  '图书馆',
  '我们|明天|下午|去|公园，|好不好？',
  '「はい。」',
  'わたしは |がっこうへ |いきます。',
  '私は|毎朝|学校へ|行きます。',
  '사과 |3개 |주세요.',
  'โรงเรียน',
  'ฉัน|ชอบ|กิน|ข้าว|ทุก|วัน',
])('%s', (expected) => {
  expect(marked(expected.replaceAll('|', ''))).toBe(expected);
});

test.each([
  ['I have 7. Who has 8?', ['7.']],
  ['Stop! Look. Is it safe?', ['Stop!', 'Look.']],
  ['Mr. Smith and K. Jones', []],
  ['1. Open it', []],
  ['10 a.m. on Monday', []],
  ['यह घर है। वह पेड़ है।', ['है।']],
  ['起きます。それから', ['起きます。']],
])('in %s, sentences end at %j', (text, ends) => {
  const found = wordsIn(text).filter((word) => word.ends === 'sentence');
  expect(found.map((word) => word.text)).toEqual(ends);
});
