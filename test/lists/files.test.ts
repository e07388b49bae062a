// Each file in fixtures/lists stands for a kind of list. expected.json says what it must give.
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadDeck } from 'letterdeck';
import { fixture, refusal } from '../support/print.js';
import { checkedOutcome, spelt } from '../support/readings.js';

const EXPECTED = JSON.parse(readFileSync(fixture('lists/expected.json'), 'utf8'));
const having = (key) => Object.entries(EXPECTED).filter(([, expected]) => key in expected);
const read = (fileName, options) =>
  checkedOutcome(readFileSync(fixture(`lists/${fileName}`)), { fileName, ...options });

test('every file has its expected result', () => {
  const files = readdirSync(fixture('lists')).filter((name) => name !== 'expected.json');
  expect(files.toSorted()).toEqual(Object.keys(EXPECTED).toSorted());
});

const SAID = ['letters', 'backs', 'captions', 'total', 'pictures'];
const STATED = Object.entries(EXPECTED).filter(([, expected]) => !expected.refused);

/** A reading in the terms of expected.json, as far as `expected` goes. */
function summary(letters, expected) {
  const textsOf = (role) => letters.flatMap((face) => face[role] ?? []);
  const all = {
    letters: spelt(letters),
    backs: textsOf('back'),
    captions: textsOf('caption'),
    total: letters.reduce((sum, { count }) => sum + count, 0),
    pictures: textsOf('picture').length,
  };
  const { everyRow = [], backCaptionsStart = [] } = expected;
  return {
    ...Object.fromEntries(SAID.filter((key) => key in expected).map((key) => [key, all[key]])),
    lacks: [
      ...everyRow.filter((text) => !JSON.stringify(letters).includes(text)),
      ...backCaptionsStart.filter((text, at) => !letters[at]?.backCaption?.startsWith(text)),
    ],
  };
}

test.each(STATED)('%s is read rightly', async (fileName, expected) => {
  const { flags: [flag, value] = [], encoding, sure, anyReading } = expected;
  const given = {
    '--case': { settings: { case: value } },
    '--columns': { columns: value?.split(',') },
  };
  const { faces, isAsked } = await read(fileName, { encoding, ...given[flag] });
  const offered = faces.map((letters) => summary(letters, expected));
  expect(anyReading ? offered : offered.slice(0, 1)).toContainEqual({
    ...Object.fromEntries(SAID.filter((key) => key in expected).map((key) => [key, expected[key]])),
    ...(expected.letters && { letters: expected.letters.replaceAll(/×1(?!\d)(?=$|[ =])/g, '') }),
    lacks: [],
  });
  expect(Boolean(sure && isAsked)).toBe(false);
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
