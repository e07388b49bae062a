import { expect, test } from 'vitest';
import { parseDeck, renderPdf } from '../../src/index.js';
import { pagesOf, pdfOf, refusal, template } from '../support/print.js';
import { readPdf } from '../support/read-pdf.js';

const textOf = (pages) =>
  pages
    .map(({ text }) => text)
    .join(' ')
    .replaceAll('\n', ' ');

test.each([
  ['alphabet-runner', ['CANNY = 2 + 1 + 8 + 8 + 13 = 32', 'Ras', 'reconstruction']],
  ['kidscrabble', ['Peyton Reese', 'island', '4, 7 and 5']],
])('the rules of %s fit two sides, with the credit and the house rules', async (deck, phrases) => {
  for (const paper of ['a4', 'letter']) {
    const pages = await pagesOf(deck, 'rules', { print: { paper } });
    expect(pages).toHaveLength(2);
    for (const phrase of [...phrases, 'unofficial', 'House rules', 'Making the game'])
      expect(textOf(pages)).toContain(phrase);
  }
});

test("changing N's value changes the sum", async () => {
  const copy = await parseDeck(
    template('alphabet-runner').replace('N/O, value: 8', 'N/O, value: 20'),
  );
  expect(textOf(await readPdf(await renderPdf(copy, { pieces: ['rules'] })))).toContain(
    'CANNY = 2 + 1 + 20 + 20 + 13 = 56',
  );
});

test('a word is spelt with the longest letters that work', async () => {
  const letters = Object.fromEntries(
    ['L', 'LL', 'LA', 'A', 'AN'].map((letter, at) => [letter, { value: at + 1 }]),
  );
  const rules = [{ word: 'llan' }, { word: 'LAN' }];
  expect(textOf(await pagesOf({ letters, rules }, 'rules'))).toMatch(
    /llan = 2 \+ 5 = 7.*LAN = 1 \+ 5 = 6/,
  );
});

test('long rules flow on with nothing lost, and text is never markup', async () => {
  const steps = Array.from(
    { length: 100 },
    (_, at) => `<b>Step</b> **${at}** {name} (ends) here\\`,
  );
  const pages = await pagesOf({ name: 'Long', letters: 'A B', rules: [{ steps }] }, 'rules');
  expect(pages.length).toBeGreaterThan(2);
  expect(pages.flatMap(({ text }) => text.match(/^<b>.*/gm))).toEqual(steps);
});

test('examples with letters that the deck lacks are faults of the rules alone', async () => {
  const deck = { letters: 'A B', rules: [{ word: 'CAB' }, { grid: ['A +Z'] }] };
  expect((await refusal(pdfOf(deck, 'rules'))).faults.map(({ place }) => place)).toEqual([
    'deck: rules[0].word',
    'deck: rules[1].grid[0]',
  ]);
  expect(await pagesOf(deck, 'tiles')).toHaveLength(1);
  expect((await refusal(pdfOf({ letters: 'A B' }, 'rules'))).message).toMatch(/rules: is missing/);
});
