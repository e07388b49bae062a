// Every remedy that a fault offers changes the result: first in the page's worker, for every fault that a
// sweep of its controls can raise, and then on the page itself.
import { expect, test } from 'vitest';
import { blankDeck, withKey } from '../../src/page/model/deck.js';
import { jobOf } from '../../src/page/model/job.js';
import { PRODUCTS } from '../../src/page/model/products.js';
import { preview } from '../../src/page/worker/preview.js';
import { STOCKS } from '../../src/settings/stock.js';
import { LIST, newDeck, openPage } from '../support/page.js';
import { withoutABrowser } from '../support/session.js';

withoutABrowser();

/** What a person might try in each control that a remedy leads to. */
const TRIES = {
  'print.paper': ['a3', '1200x1200mm'],
  'print.margin': ['3mm'],
  'print.stock': [''],
  'print.bleed': ['0mm'],
  'print.radius': ['0mm'],
  'print.gap': ['0mm'],
  'print.turn': ['true'],
  'print.backs': ['none'],
  'print.sets': ['1'],
  'cards.size': ['20mm', 'poker'],
  'tiles.size': ['10mm', '48mm'],
  'tiles.each': ['10'],
  'box.depth': ['1mm'],
  'racks.holds': ['1', '12'],
  'board.columns': ['100'],
  'board.rows': ['100'],
  'board.lettered': ['false'],
};

const TROUBLES = [
  {},
  { 'cards.size': '300x400mm', 'tiles.size': '300mm' },
  { 'cards.size': 'page', 'print.backs': 'fold' },
  { 'cards.size': '250x100mm', 'print.turn': 'false' },
  { 'box.depth': '200mm', 'racks.holds': '30' },
  { 'print.radius': '40mm', 'print.bleed': '20mm' },
  { 'print.margin': '90mm' },
  { 'board.columns': '2', 'board.rows': '2' },
];
const PAPERS = [
  {},
  { 'print.paper': 'a5' },
  { 'print.paper': '60x60mm' },
  ...Object.keys(STOCKS)
    .slice(0, 3)
    .map((stock) => ({ 'print.stock': stock })),
];
const EVERY_PIECE = ['cards', 'tiles', 'scores', 'box', 'racks', 'strip', 'board', 'spell'];

async function errorsOf(product, pieces, all) {
  const entries = Object.entries({ ...all, pieces });
  const isPrinter = ([name]) => /paper|margin/.test(name);
  const deck = entries
    .filter((one) => !isPrinter(one))
    .reduce((some, one) => withKey(some, ...one), blankDeck(product, ''));
  const job = jobOf(deck, Object.fromEntries(entries.filter(isPrinter)));
  return (await preview({ job, revision: 0 })).errors;
}

test.each([
  ['alphabet-runner', ['cards', 'scores', 'rules', 'box']],
  ['kidscrabble', ['tiles', 'rules', 'racks', 'board']],
  ['flashcards', EVERY_PIECE],
])('in %s, each remedy of each fault changes that fault', async (id, pieces) => {
  const product = PRODUCTS.find((one) => one.id === id);
  const useless = [];
  let offered = 0;
  for (const settings of PAPERS.flatMap((paper) => TROUBLES.map((one) => ({ ...one, ...paper })))) {
    for (const error of await errorsOf(product, pieces, settings)) {
      expect(error.code).not.toBe('internal');
      // With the other pieces left out, the sweep is several times quicker.
      const piece = pieces.find(
        (one) => one === error.place?.path?.[0] && error.place.path.length === 1,
      );
      const fewer = piece && !settings['print.stock'] ? [piece] : pieces;
      const isStillThere = (errors) =>
        errors.some(
          (one) =>
            JSON.stringify([one.place, one.message]) ===
            JSON.stringify([error.place, error.message]),
        );
      for (const { key, value } of error.fixes) {
        const tries =
          key === 'pieces'
            ? [[value, {}]]
            : (value ? [value] : (TRIES[key] ?? [])).map((one) => [fewer, { [key]: one }]);
        let works = false;
        for (const [some, changes] of tries)
          works ||= !isStillThere(await errorsOf(product, some, { ...settings, ...changes }));
        if (!works)
          useless.push(`${key} for ${piece ?? error.code} with ${JSON.stringify(settings)}`);
        offered++;
      }
    }
  }
  expect([useless, offered > 100]).toEqual([[], true]);
});

test.each([
  ['print.gap', '2,5', ['2.5mm']],
  ['print.gap', '2,5 mm', ['2.5mm']],
  ['print.gap', '1/8', ['1/8mm', '1/8cm', '1/8in']],
  ['print.gap', '900', []],
  ['print.backShift', '2', []],
  ['print.backShift', '-1, 2', ['-1mm,2mm']],
  ['print.backShift', '1,5 2', ['1.5mm,2mm']],
  ['print.margin', '12,5', ['12.5mm', '12mm,5mm']],
  ['print.margin', '0,5mm', ['0.5mm', '0mm,5mm']],
  ['print.paper', '8,5 x 11', ['8.5x11cm', '8.5x11in']],
  ['cards.size', '58x88', ['58x88mm']],
  ['cards.size', '5x7', ['5x7cm', '5x7in']],
])('%s of "%s" is offered as %j, which are taken', async (key, typed, expected) => {
  const product = PRODUCTS.find(({ id }) => id === 'flashcards');
  const errorsWith = (value) =>
    errorsOf(product, ['cards'], { 'print.backs': 'duplex', [key]: value });
  const [{ fixes }] = await errorsWith(typed);
  expect(fixes.flatMap(({ value }) => value ?? [])).toEqual(expected);
  for (const value of expected) expect(await errorsWith(value)).toEqual([]);
});

test('a length with no unit is mended with one press, and 0 needs none', async () => {
  const user = await newDeck('Flashcards');
  await user.unfold('More');
  const gap = '[id="at-print.gap"]';
  await user.type('Gap between pieces', '2,5');
  expect(await user.text(`${gap} button`)).toBe('2.5 mm');
  await user.press('2.5 mm');
  expect(await user.text('.fault')).toBe('');
  await user.type('Gap between pieces', '0');
  expect(await user.text(`.fault, ${gap} button`)).toBe('');
});

test("a box that a stock makes too large is a fault beside the stock, and each remedy's button works", async () => {
  const user = await newDeck('Alphabet Runner');
  await user.unfold('More');
  await user.select('Pre-cut sheets', 'avery-5388');
  const fault = user.page.locator('[id="at-print.stock"] .fault');
  expect(await fault.locator('button').allInnerTexts()).toEqual([
    'Pre-cut sheets',
    'Height of the stack',
    'Leave out Box',
  ]);
  const text = await fault.innerText();
  const focused = () => user.page.evaluate(() => document.activeElement.labels?.[0]?.textContent);
  for (const [name, use] of [
    ['Pre-cut sheets', () => user.select('Pre-cut sheets', '')],
    ['Height of the stack', () => user.type('Height of the stack', '5mm')],
  ]) {
    await user.press(name);
    await expect.poll(focused).toBe(name);
    await use();
    expect(await user.text('.fault')).not.toBe(text);
    await user.press('Undo');
  }
  await user.press('Leave out Box');
  expect([await user.text('.fault'), await user.field('Box').isChecked()]).toEqual(['', false]);
});

test('"Show me" reaches a bad cell in row 45, and its fault goes once it is mended', async () => {
  const user = await newDeck('Flashcards');
  const rows = Array.from({ length: 50 }, (_, at) => `word${at},${at === 44 ? 'lots' : 2}`);
  await user.choose('Open', { 'a.csv': ['Word,Count', ...rows].join('\n') });
  await user.unfold('See and edit');
  await user.press('Show me');
  await expect
    .poll(() => user.page.evaluate(() => document.activeElement.ariaLabel))
    .toBe('Copies, row 45');
  await user.type('Copies, row 45', '2');
  expect([await user.text('.fault'), await user.text('.desk-top p')]).toEqual([
    '',
    '100 cards of 47 × 70 mm',
  ]);
});

test("the printer test checks a margin as it is typed, and leads to the page's own controls", async () => {
  const user = await newDeck('Printer test');
  expect(await user.page.locator('.desk .note button').allInnerTexts()).toEqual([
    'Margin',
    'Move the backs',
    'The stack goes back in',
  ]);
  await user.type('Margin', '--margin 13mm,4mm');
  expect(await user.text('[id="at-print.margin"] .fault')).toMatch(/^Margin/);
});

test('words for a game stop at its rules, which can be left out; they can become flashcards', async () => {
  const user = await openPage();
  await user.press('Use my own letters');
  await user.type(LIST, 'cat dog');
  expect(await user.text('#at-pieces .fault')).toMatch(
    /^The rules can't be printed.*Leave out Rules\. ?$/,
  );
  await user.press('Leave out Rules');
  expect(await user.text('.fault')).toBe('');
  await user.unfold('Make something else');
  await user.press('Copy as Flashcards');
  expect(await user.text('.desk-top p')).toBe('2 cards of 47 × 70 mm');
  await user.pick('Alphabet Runner');
  await user.press('Back to its own letters');
  expect(await user.text('.desk-top p')).toMatch(/^56 cards/);
});

test('an example that an alphabet lacks has one offer to leave the rules out', async () => {
  const user = await newDeck('Alphabet Runner');
  await user.choose('Open', { 'greek.yaml': 'alphabet: el\ntiles: {}\nrules: [{ word: CAB }]' });
  expect(await user.text('.fault')).toMatch(
    /can't spell "CAB".*Or print the rest: Leave out Rules\. ?$/,
  );
  await user.press('Leave out Rules');
  expect(await user.text('.fault')).toBe('');
});
