// Sums on the page are chosen by tapping, are never lost, and print what the command does.
import { expect, test } from 'vitest';
import { parseSums } from '../../src/base/sums.js';
import { fragmentOf } from '../../src/page/model/link.js';
import { REACHES, TABLES, sumsChoiceIn, sumsOf, writtenSums } from '../../src/page/model/sums.js';
import { TASKS } from '../../src/page/worker/tasks.js';
import { folderWith } from '../support/cli.js';
import { openTab, withoutABrowser } from '../support/session.js';

withoutABrowser();

const pdfOf = async (tab) => Buffer.from((await tab.make()).bytes);
const command = (piece, sums) =>
  folderWith().run([piece, '--sums', sums, '--paper', 'a4', '-o', '-']).bytes;

async function withSums(sums) {
  const tab = await openTab();
  await tab.choose('sums');
  await tab.set('sums', sums);
  return tab;
}

test.each(REACHES)('up to %i is every sum with no number or answer over that', (most) => {
  const [added, taken] = ['+', '−'].map((sign) =>
    parseSums(writtenSums({ sign, numbers: [most] })),
  );
  const largest = (sums) => Math.max(...sums.flatMap(({ first, answer }) => [first, answer]));
  expect([largest(added), largest(taken)]).toEqual([most, most]);
  expect([added.length, taken.length]).toEqual([(most * (most - 1)) / 2, (most * (most + 1)) / 2]);
});

test.each(['×', '÷'])('each table of %s has twelve sums, and is shown as ticked', (sign) => {
  for (const numbers of [[], [1], [2, 11, 12], TABLES]) {
    const text = writtenSums({ sign, numbers });
    expect(sumsChoiceIn(text)).toEqual({ sign, numbers });
    expect(parseSums(text).length ?? 0).toBe(12 * numbers.length);
  }
});

test.each(['cards', 'tiles', 'bingo', 'pairs', 'dominoes', 'loop', 'dice'])(
  "%s are the command's bytes",
  async (piece) => {
    const sums = writtenSums({ sign: '×', numbers: [3, 4] });
    const tab = await withSums(sums);
    await tab.set('pieces', [piece]);
    expect((await pdfOf(tab)).equals(command(piece, sums))).toBe(true);
  },
);

test('they outlast undo, a reload, Save, a link and a backup', async () => {
  const tab = await withSums('7 x 1 to 10');
  await tab.set('sums', '×');
  expect((await tab.preview()).errors[0].hints).toEqual(['tick at least one table']);
  await tab.undo();
  const [saved, backup] = [await tab.make('save'), await tab.backUp()];
  const expected = command('cards', '7 x 1 to 10');
  expect((await pdfOf(await openTab(tab.browser))).equals(expected)).toBe(true);
  for (const { name, bytes } of [saved, backup]) {
    const other = await openTab();
    await other.open({ [name]: bytes });
    await other.choose('sums');
    expect([name, (await pdfOf(other)).equals(expected)]).toEqual([name, true]);
    const { fragment } = fragmentOf(other.deck(), (await other.preview()).setup);
    expect(sumsOf(await TASKS.openLink(fragment))).toBe('7 x 1 to 10');
  }
});

test('any deck file with sums opens as Sums, and its title follows a change', async () => {
  const tab = await openTab();
  await tab.open({ 'week.yaml': 'sums: [7 x 1..3, 20 - 5]\ncolour: teal\ndominoes: {}' });
  expect([tab.deck().product, sumsOf(tab.deck())]).toEqual(['sums', '7 x 1..3, 20 - 5']);
  await tab.set('sums', '8 × 1..12');
  expect((await tab.preview()).sheets).toMatchObject({
    title: 'The 8 times table',
    contents: [expect.stringContaining('12 dominoes')],
  });
});

test('a list that is opened leaves the sums as they are', async () => {
  const tab = await withSums('7 × 1..12');
  await tab.open({ 'pets.txt': 'cat\ndog' });
  expect(tab.deck().product).toBe('flashcards');
  await tab.choose('sums');
  expect([sumsOf(tab.deck()), tab.rows()]).toEqual(['7 × 1..12', undefined]);
});
