import fc from 'fast-check';
import { expect, test } from 'vitest';
import { characterCount, characters, cleanText } from '../../src/base/text.js';

const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units) });

test('a letter with its accents counts as one character', () => {
  expect(['', 'CH', 'e\u0323\u0302', '\u0301\u0302a', '𐐀𐐨'].map(characterCount)).toEqual([
    0, 2, 1, 2, 2,
  ]);
});

test('counting characters agrees with listing them', () => {
  fc.assert(
    fc.property(textOf('a', 'Ж', '𐐀', ' ', '\n', '\u0301', '\u{1d167}'), (text) => {
      expect(characterCount(text)).toBe(characters(text).length);
    }),
  );
});

test('any spacing between words becomes one plain space', () => {
  fc.assert(
    fc.property(textOf('a', 'b', ' ', '\t', '\n', '\u00a0', '\u2003'), (text) => {
      expect(cleanText(text)).toBe((text.match(/[ab]+/g) ?? []).join(' '));
    }),
  );
});
