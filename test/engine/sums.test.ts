// Sums in place of letters: how they are typed, and that every answer is right.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDeck } from '../../dist/index.js';
import { folderWith } from '../support/cli.js';
import { upTo } from '../support/games.js';
import { refusal } from '../support/print.js';

const listed = ({ letters }) => letters.map(({ letter, back }) => `${letter} = ${back}`);
const sumsIn = async (sums, settings = {}) => listed(await parseDeck({ sums, ...settings }));

test.each([
  [['7x2..3', '7 X 2-3', '7*2 to 3', '7·2…3', '7 times 2–3', '٧ × ٢..٣'], '7 × 2 = 14, 7 × 3 = 21'],
  [['7x2, 7x3, 7x2..3', ['7 × 2', '7 × 3 ='], '７×２；７×３'], '7 × 2 = 14, 7 × 3 = 21'],
  [['8-9+1', '8..9 plus 1'], '8 + 1 = 9, 9 + 1 = 10'],
  [['2-1..3', '2 - 1-3', '2–1 to 3', '2−1-3', '2 take away 1..3'], '2 − 1 = 1, 2 − 2 = 0'],
  [['10-3', '10 minus 3'], '10 − 3 = 7'],
  [['6/0..2', '6 : 0-2', '6 divided by 0..2'], '6 ÷ 1 = 6, 6 ÷ 2 = 3'],
  [['9..5 ÷ 3'], '9 ÷ 3 = 3, 6 ÷ 3 = 2'],
])('%j are %s', async (ways, expected) => {
  for (const way of ways) expect([way, (await sumsIn(way)).join(', ')]).toEqual([way, expected]);
});

test.each([
  ['1-10-5', 'a dash could be a range or a minus'],
  ['7 x 12-1', 'a dash could be a range or a minus'],
  ['3 + 4 - 5', 'two dots'],
  ['1-12', 'never below zero'],
  ['7 x 2, 7 / 2', '"7 / 2" gives no sums'],
  ['7 / 0', 'nothing is divided by zero'],
  ['1.5 + 2', 'is not a sum'],
  ['2, 5 x 1..12', '"2" is not a sum'],
  [['7 x 1..3', '8 y 2'], '"8 y 2" is not a sum'],
  ['1 + 0..5000', 'the limit of 5,000'],
  ['0..1000000 / 0..1000000', 'the limit of 5,000'],
  ['1000001 + 1', 'the limit of 1,000,000'],
])('%j is refused', async (sums, said) => {
  expect((await refusal(parseDeck({ sums }))).message).toContain(said);
});

test('the limits themselves are taken', async () => {
  expect(await sumsIn('1000000 x 995001..1000000')).toHaveLength(5000);
});

test('any ranges give every sum that has a whole answer of 0 or more, and no other', async () => {
  const range = fc.tuple(fc.nat(30), fc.nat(30));
  const numbersIn = (ends) =>
    upTo(31).filter((n) => n >= Math.min(...ends) && n <= Math.max(...ends));
  // Each is checked backwards, or by counting.
  const isRight = {
    '+': (a, b, answer) => answer - b === a,
    '−': (a, b, answer) => answer + b === a,
    '×': (a, b, answer) => 'x'.repeat(a).repeat(b).length === answer,
    '÷': (a, b, answer) => b > 0 && answer * b === a,
  };
  const signs = fc.constantFrom(...Object.keys(isRight));
  await fc.assert(
    fc.asyncProperty(range, signs, range, async (firsts, sign, seconds) => {
      const expected = numbersIn(firsts).flatMap((a) =>
        numbersIn(seconds).flatMap((b) => {
          const answer = upTo(901).find((one) => isRight[sign](a, b, one));
          return answer === undefined ? [] : `${a} ${sign} ${b} = ${answer}`;
        }),
      );
      const found = await sumsIn(`${firsts.join('..')} ${sign} ${seconds.join('..')}`).catch(
        ({ message }) => (message.includes('gives no sums') ? [] : [message]),
      );
      expect(found.toSorted()).toEqual(expected.toSorted());
    }),
    { numRuns: 60 },
  );
});

test.each([
  [{ sums: '7 x 1..12' }, 'The 7 times table'],
  [{ sums: '1..12 x 7' }, 'The 7 times table'],
  [{ sums: '6..7 x 1..12' }, 'Times tables'],
  [{ sums: '9 - 1..5' }, 'Taking away'],
  [{ sums: '1 + 1, 2 x 2' }, 'Sums'],
  [{ sums: '1 + 1', name: 'Owls' }, 'Owls'],
])('%j is called %s', async (deck, name) => {
  expect((await parseDeck(deck)).name).toBe(name);
});

test("digits and signs are the deck's own", async () => {
  expect(await sumsIn('7 x 8', { language: 'ar-EG' })).toEqual(['٧ × ٨ = ٥٦']);
  const words = { sumsTimes: '·', sumsDividedBy: ':' };
  expect(await sumsIn('7 x 8, 8 / 2', { words })).toEqual(['7 · 8 = 56', '8 : 2 = 4']);
});

test("a deck's text is known by its sums, and another program's list of that name is a list", async () => {
  expect(listed(await parseDeck('sums: 7 x 8'))).toEqual(['7 × 8 = 56']);
  const { letters } = await parseDeck('{"sums": ["1 + 1", "half of 6"]}');
  expect(letters.map(({ letter }) => letter)).toEqual(['1 + 1', 'half of 6']);
});

const FILES = {
  'sums.yaml': 'sums: 7 x 8',
  'both.yaml': 'sums: 7 x 8\nletters: a b',
  'welsh.yaml': 'alphabet: cy',
  'list.txt': 'cat\ndog',
};

test.each([
  ['--sums 1+1 --sums 2+2', '1 + 1'],
  ['sums.yaml --sums 1+1', '1 + 1'],
  ['welsh.yaml --sums 1+1', '1 + 1'],
  ['numbers --sums 1+1', '1 + 1'],
  ['sums.yaml --letters q', 'q'],
  ['sums.yaml --alphabet cy', 'A'],
])('check %s starts with %s', (line, first) => {
  const { stdout } = folderWith(FILES).run(`check ${line} --json`);
  expect(JSON.parse(stdout).letters[0].letter).toBe(first);
});

test.each([
  ['cards both.yaml', 'leave one out'],
  ['cards list.txt --sums 1+1', 'leave out the list, or the sums'],
  ['cards --letters a --sums 1+1', 'leave out the letters, or the sums'],
  ['cards --alphabet cy --sums 1+1', 'leave out the alphabet'],
  ['init numbers --sums 1+1', 'name only the file to write'],
  ['cards sums.yaml --only 7x9', 'name a sum'],
])('%s says what to do', (line, hint) => {
  const { status, stderr } = folderWith(FILES).run(line);
  expect([status > 0, stderr]).toEqual([true, expect.stringContaining(hint)]);
});

test('init keeps the sums as they were typed, and its file prints the same', () => {
  const folder = folderWith();
  folder.run('init --sums "7 x 1..12" mine.yaml');
  folder.run('init mine.yaml again.yaml');
  expect(String(folder.read('again.yaml'))).toMatch(/^sums: 7 x 1\.\.12$/m);
  const { bytes } = folder.run('loop --sums "7 x 1..12" -o -');
  expect([bytes.length > 0, folder.run('loop again.yaml -o -').bytes.equals(bytes)]).toEqual([
    true,
    true,
  ]);
});
