// What a hint says to write must be something that its key takes.
import { expect, test } from 'vitest';
import { KEYS } from '../../src/engine/index.js';
import { STOCKS } from '../../src/settings/stock.js';

const LENGTH = String.raw`-?[\d./x]+(?:mm|cm|in)\b`;
const EXAMPLE = RegExp(`(?<![\\w.])${LENGTH}(?:,${LENGTH})?`, 'g');

function examplesFor({ schema }) {
  const hints = ['9999mm', '9999x9999mm', '9999mm,9999mm', '12', true].flatMap((wrong) =>
    JSON.stringify(schema.safeParse(wrong).error?.issues ?? [], (name, value) =>
      name === 'message' ? value.replaceAll(/".*?"/g, '') : value,
    ),
  );
  return [...new Set(hints.join().match(EXAMPLE))];
}

test('every length in a hint is taken by the key that the hint is about', () => {
  const refused = KEYS.flatMap((key) =>
    examplesFor(key)
      .filter((example) => !key.schema.safeParse(example).success)
      .map((example) => `${key.name}: ${example}`),
  );
  expect(refused).toEqual([]);
  const lengths = KEYS.filter(({ widget }) => widget === 'length');
  expect(lengths.filter((key) => examplesFor(key).length === 0)).toEqual([]);
});

test('each stock is labelled by its size and its paper', () => {
  const { valueLabels } = KEYS.find(({ name }) => name === 'print.stock');
  expect(Object.keys(valueLabels)).toEqual(['', ...Object.keys(STOCKS)]);
  expect(valueLabels).toMatchObject({
    'avery-5371': '3.5 × 2 in, 10 on Letter (Avery 5371)',
    'avery-l7160': '63.5 × 38.1 mm, 21 on A4 (Avery L7160)',
  });
});
