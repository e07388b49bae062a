import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardsOf } from '../support/cards.js';

const oneOf = (words) => fc.constantFrom(...words.split('|'));
const sentence = (words, gap, ends, most) =>
  fc
    .tuple(fc.array(oneOf(words), { minLength: 1, maxLength: most }), oneOf(ends))
    .map(([some, end]) => some.join(gap) + end);
const sentences = fc.oneof(
  sentence(
    'I|have|a|well-known|(small)|dog,|Who|is|“it”|7 × 10|12 + 9 = 21|km/h|Mr.|Wohnzimmer',
    ' ',
    '.|?|!|…|',
    9,
  ),
  sentence('où|est|« le chat »|dit-il|bien ;|100 %', ' ', ' ?| !|.', 7),
  sentence('我们|明天|公园，|图书馆|的|“好”|（一）|Lego|3个', '', '。|？|！', 9),
  sentence(
    'わたしは|がっこう|へ|、|「ねこ」|チョコレート|ちょっと|行きます',
    '',
    '。|！',
    8,
  ).filter((text) => !text.startsWith('、')),
  sentence('저는|학교에|갑니다,|3개', ' ', '.|?', 7),
);
const texts = fc
  .array(fc.tuple(sentences, fc.constantFrom(' ', ' ', '\n')), { minLength: 1, maxLength: 2 })
  .map((parts) => parts.flat().join('').trim())
  .filter((text) => text.length <= 200);
const sizes = fc.constantFrom([70, 47], [47, 70], [127, 76], [190, 60]);
const CLOSING = /^[\p{Pe}\p{Pf}.,;:!?%…，。、！？]/u;

test("a card's lines, joined again, are its text, and none starts with closing punctuation", async () => {
  const property = fc.asyncProperty(
    fc.uniqueArray(texts, { minLength: 1, maxLength: 6 }),
    sizes,
    async (letters, size) => {
      const cards = await cardsOf(
        { letters: letters.map((letter) => ({ letter })), han: 'japanese' },
        {},
        size,
      );
      expect(cards).toHaveLength(letters.length);
      for (const [at, { written, texts: parts }] of cards.entries()) {
        let rest = letters[at];
        for (const line of written) {
          // A break takes the place of one space or typed break, or of nothing.
          expect(rest.slice(0, line.length)).toBe(line);
          rest = rest.slice(line.length).replace(/^[ \n]/, '');
          expect(line).not.toMatch(CLOSING);
          expect(line).not.toMatch(/[×+=]$|^[×+=]/);
        }
        expect([rest, parts.filter(({ isClipped }) => isClipped)]).toEqual(['', []]);
      }
      expect(new Set(cards.map(({ points }) => points)).size).toBeLessThanOrEqual(3);
    },
  );
  await fc.assert(property, { numRuns: 100 });
});

const word = (minLength, maxLength) =>
  fc.string({
    unit: fc.constantFrom(...Array.from('aeiomwlntrsdgp')),
    minLength,
    maxLength,
    size: 'max',
  });

test('one more long word makes no other word smaller by more than one size', async () => {
  const property = fc.asyncProperty(
    fc.uniqueArray(fc.oneof(word(2, 7), word(2, 7), word(8, 22)), { minLength: 1, maxLength: 12 }),
    word(12, 60),
    sizes,
    async (letters, long, size) => {
      fc.pre(!letters.includes(long));
      const sizesOf = async (some) =>
        (await cardsOf({ letters: some }, {}, size)).map(({ points }) => points);
      const [before, after] = [await sizesOf(letters), await sizesOf([...letters, long])];
      const ladder = (all) => [...new Set(all)].toSorted((a, b) => b - a);
      expect(ladder(after).length).toBeLessThanOrEqual(3);
      for (const [at, points] of before.entries()) {
        const [from, to] = [ladder(before).indexOf(points), ladder(after).indexOf(after[at])];
        expect(to - from).toBeLessThanOrEqual(1);
        // A size for the shortest words is never much less than it was, except to keep another over 9 pt.
        const isKept = from === 0 && Math.min(...after) >= 9;
        expect(after[at] / points).toBeGreaterThanOrEqual(isKept ? 0.59 : 0);
      }
    },
  );
  await fc.assert(property, { numRuns: 100 });
});
