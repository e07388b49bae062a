import { expect, test } from 'vitest';
import { ParseError, parseLength, parseLengths, parseSize } from '../../src/base/lengths.js';
import { parseNumber } from '../../src/base/numbers.js';

test.each([
  ['24mm', 24],
  ['24 MM', 24],
  ['2.4cm', 24],
  ['0.75in', 19.05],
  ['3/4in', 19.05],
  ['¾ inch', 19.05],
  ['1¼in', 31.75],
  ['1"', 25.4],
  ['-1.5mm', -1.5],
  ['0', 0],
])('%s is %d mm', (text, length) => expect(parseLength(text)).toBeCloseTo(length, 9));

test.each(['24', '', 'mm', '24pt', '1/0in', '2,4cm', '1e3mm'])('"%s" is not a length', (text) => {
  expect(parseLength(text)).toBeInstanceOf(ParseError);
});

test('a size shares its last unit, and a pair needs both', () => {
  expect(parseSize('47x70mm')).toEqual({ width: 47, height: 70 });
  expect(parseSize('47mm × 7cm')).toEqual({ width: 47, height: 70 });
  expect(parseSize('47x70')).toEqual(new ParseError('has no unit'));
  expect(parseLengths('17mm, 1cm')).toEqual([17, 10]);
  expect(parseLengths('17mm 1cm')).toEqual([17, 10]);
  expect(parseLengths('1,5mm')).toBeInstanceOf(ParseError);
});

test('a pair may have a bare 0, unless that could be the start of a decimal', () => {
  expect(['0,0', '2mm,0', '0, 5mm'].map(parseLengths)).toEqual([
    [0, 0],
    [2, 0],
    [0, 5],
  ]);
  for (const text of ['0,5mm', '-0,05in']) expect(parseLengths(text)).toBeInstanceOf(ParseError);
});

test.each([
  ['3,0', 3],
  ['+3.5', 3.5],
  ["'3", 3],
  ['="3"', 3],
  ['1 200', 1200],
  ['1,200.00', 1200],
  ['1.200,0', 1200],
  ['−2', -2],
  ['0,500', 0.5],
  [2.9999999999999996, 3],
])('the cell %s is %d', (cell, number) => expect(parseNumber(cell)).toBe(number));

test.each(['1,200', '1.200', 'two', '', '7%', '0x10', Infinity])(
  'the cell "%s" is not guessed at',
  (cell) => {
    expect(parseNumber(cell)).toBeInstanceOf(ParseError);
  },
);
