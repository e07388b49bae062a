// Each file in fixtures/lists stands for a kind of list. expected.json says what it must give.
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadDeck } from 'letterdeck';
import { fixture, refusal } from '../support/print.js';
import { checkedOutcome } from '../support/readings.js';

const EXPECTED = JSON.parse(readFileSync(fixture('lists/expected.json'), 'utf8'));
const having = (key) => Object.entries(EXPECTED).filter(([, expected]) => key in expected);
const read = (fileName, options) =>
  checkedOutcome(readFileSync(fixture(`lists/${fileName}`)), { fileName, ...options });

test('every file has its expected result', () => {
  const files = readdirSync(fixture('lists')).filter((name) => name !== 'expected.json');
  expect(files.toSorted()).toEqual(Object.keys(EXPECTED).toSorted());
});

test.each(having('letters'))('%s is read rightly', async (fileName, expected) => {
  const { letters, backs, flags: [flag, value] = [], encoding, sure, anyReading } = expected;
  const given = {
    '--case': { settings: { case: value } },
    '--columns': { columns: value?.split(',') },
  };
  const outcome = await read(fileName, { encoding, ...given[flag] });
  const offered = outcome.results.map((spelt, at) => [spelt, backs && outcome.backs[at]]);
  expect(anyReading ? offered : offered.slice(0, 1)).toContainEqual([
    letters.replaceAll(/×1(?!\d)(?=$|[ =])/g, ''),
    backs,
  ]);
  expect(Boolean(sure && outcome.isAsked)).toBe(false);
});

test.each(having('encoding'))('%s is refused until its encoding is named', async (fileName) => {
  expect((await refusal(read(fileName))).message).toMatch(/not UTF-8\n.*"CSV UTF-8".*encoding: /);
});

test.each(having('refused'))('%s is refused, with the cause', async (fileName, { refused }) => {
  const { message } = await read(fileName).catch((error) => error);
  for (const words of refused) expect(message).toContain(words);
});

const fault = (fileName) =>
  checkedOutcome(readFileSync(fixture(`faults/${fileName}`)), { fileName });

test('a picture with no word is a face', async () => {
  const { letters } = await loadDeck(fixture('faults/pictures-only.csv'));
  expect(letters[0]).toEqual({ letter: '_', count: 1, picture: 'cat', back: 'chat' });
});

test('a page with two kinds of table asks, and names both', async () => {
  const { message } = await fault('counts-and-scores.md');
  expect(message).toContain('several lists: "Tiles in the bag" and "Scores"');
});

test('the words of all the weeks in a JSON file come first', async () => {
  expect((await fault('weeks.json')).results[0]).toBe('rain | play | tree | leaf');
});

test('cards parted by bars, with lines of HTML in quotes, are offered as fronts and backs', async () => {
  const { results, backs } = await fault('anki-bars.txt');
  expect([results[0], backs[0].at(-1)]).toEqual([
    'About this deck | Good morning | Thank you | See you soon',
    'A presto',
  ]);
});

test("money in the computer's own currency is refused, and money that names its own is not", async () => {
  const { faults } = await refusal(fault('money.xlsx'));
  expect(faults.map(({ place }) => /row (\d)/.exec(place)[1])).toEqual(['3', '4', '5']);
});
