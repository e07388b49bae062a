// Part-used sheets, backs by hand and cutting machines, on the page.
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { fragmentOf } from '../../src/page/model/link.js';
import { startIn } from '../../src/page/state/state.js';
import { TASKS } from '../../src/page/worker/tasks.js';
import { folderWith } from '../support/cli.js';
import { readPdf } from '../support/read-pdf.js';
import { openTab, withoutABrowser } from '../support/session.js';

withoutABrowser();

const WORDS = 'cat\ndog\nowl';
const command = (flags) =>
  folderWith({ 'Flashcards.txt': WORDS }).run(`cards Flashcards.txt -o - ${flags}`).bytes;
const isPrinted = async (tab, flags) => command(flags).equals((await tab.make()).bytes);
const startOf = (tab) => startIn(tab.session.now);

async function flashcards(settings, words = WORDS) {
  const tab = await openTab();
  await tab.choose('flashcards');
  await tab.type(words);
  for (const [name, value] of Object.entries(settings)) await tab.set(`print.${name}`, value);
  return tab;
}

describe('the first free place', () => {
  const onLabels = () => flashcards({ stock: 'avery-5160', start: 29 });

  test("gives the command's PDF, and the sheet's own grid", async () => {
    const tab = await onLabels();
    expect(await isPrinted(tab, '--stock avery-5160 --start 29')).toBe(true);
    expect(await tab.preview()).toMatchObject({
      stock: { columns: 3, rows: 10 },
      sheets: { count: 2 },
    });
  });

  test.each([
    ['avery-5371', '--stock avery-5371'],
    [undefined, '--paper a4'],
  ])('goes when the stock becomes %s, and is back with one Undo', async (stock, flags) => {
    const tab = await onLabels();
    await tab.set('print.stock', stock);
    expect([startOf(tab), await isPrinted(tab, flags)]).toEqual([1, true]);
    await tab.undo();
    expect([tab.deck().patch.print.stock, startOf(tab)]).toEqual(['avery-5160', 29]);
  });

  test('is undone and redone in its turn among other changes', async () => {
    const tab = await onLabels();
    await tab.set('name', 'Pets');
    await tab.set('print.start', 4);
    const seen = [];
    for (const press of ['undo', 'undo', 'undo', 'redo', 'redo', 'redo']) {
      await tab[press]();
      seen.push(`${startOf(tab)} ${tab.deck().patch.name ? 'Pets' : '-'}`);
    }
    expect(seen).toEqual(['29 Pets', '29 -', '1 -', '29 -', '29 Pets', '4 Pets']);
  });

  test('is no fault while nothing that is ticked goes on the stock', async () => {
    const tab = await onLabels();
    await tab.set('pieces', ['trace']);
    const { errors, stock } = await tab.preview();
    expect([errors, stock]).toEqual([[], undefined]);
  });

  test('reaches no saved deck, link, later visit or other deck', async () => {
    const tab = await onLabels();
    expect(strFromU8((await tab.make('save')).bytes)).not.toContain('start');
    const { fragment } = fragmentOf(tab.deck(), (await tab.preview()).setup);
    expect(fragment).toBe('make=flashcards&print.stock=avery-5160');
    expect((await TASKS.openLink(`${fragment}&print.start=31`)).patch.print).toEqual({
      stock: 'avery-5160',
    });
    expect(await isPrinted(await openTab(tab.browser), '--stock avery-5160')).toBe(true);
    await tab.act('startList');
    expect([tab.deck().patch.print.stock, startOf(tab)]).toEqual(['avery-5160', 1]);
  });

  test("that a file names holds on that file's own grid alone", async () => {
    const stock = '{ paper: a4, size: 40x50mm, columns: 4, rows: 5 }';
    const files = {
      'own.yaml': `letters: [a, b]\ncards: {}\nprint: { stock: ${stock}, start: 18 }`,
    };
    const tab = await openTab();
    await tab.open(files);
    expect((await tab.preview()).stock).toMatchObject({ columns: 4, rows: 5 });
    expect(
      folderWith(files)
        .run('kit own.yaml -o -')
        .bytes.equals((await tab.make()).bytes),
    ).toBe(true);
    for (const other of ['avery-5371', '']) {
      await tab.set('print.stock', other);
      expect([startOf(tab), (await tab.preview()).errors]).toEqual([1, []]);
    }
  });
});

describe('backs by hand', () => {
  const MANY = Array.from({ length: 20 }, (_, at) => `w${at}\tb${at}`);
  const byHand = (more) =>
    flashcards({ backs: 'manual', ...more }, ['Front\tBack', ...MANY].join('\n'));

  test.each([
    ['turned', [1, 2, 1, 2]],
    ['unturned', [1, 2, 2, 1]],
  ])('%s, each page is captioned with the sheet that it is on', async (refeed, order) => {
    const tab = await byHand({ refeed });
    const { sheets, warnings } = await tab.preview();
    expect(sheets.pages.map(({ place }) => place)).toEqual(
      order.map((sheet, at) => `${sheet} of 2, ${at < 2 ? 'front' : 'back'} (page ${at + 1})`),
    );
    const pages = await readPdf((await tab.make()).bytes);
    expect(pages.map(({ text }) => (/\b[wb]19\b/.test(text) ? 2 : 1))).toEqual(order);
    expect([sheets.count, sheets.flip]).toEqual([2, undefined]);
    expect(sheets.advice[0].message).toMatch(/pages 1 to 2.*pages 3 to 4/);
    expect(warnings).not.toContainEqual(sheets.advice[0]);
  });

  test("the way that the stack goes back in is the printer's, for every deck and visit", async () => {
    const tab = await byHand({ refeed: 'unturned' });
    expect(tab.deck().patch.print).toEqual({ backs: 'manual' });
    const later = await openTab(tab.browser);
    await later.choose('abc');
    expect((await later.preview()).errors).toEqual([]);
    await later.set('print.backs', 'manual');
    expect((await later.preview()).sheets.advice[0].message).toContain('the same side up');
  });

  test("a Silhouette's instructions have it too", async () => {
    const files = unzipSync((await (await byHand({ cutter: 'silhouette' })).make()).bytes);
    expect(strFromU8(files['instructions.txt'])).toMatch(
      /: The same side up”.*Turn the whole stack over/s,
    );
  });
});

test('keys that share a sheet are counted once, and captioned as no one game', async () => {
  const tab = await openTab();
  await tab.choose('word-games');
  await tab.set('pieces', ['bingo', 'dominoes', 'loop']);
  const { count, pages } = (await tab.preview()).sheets;
  expect(await readPdf((await tab.make()).bytes)).toHaveLength(count);
  expect(pages.filter(({ piece }) => !piece)).toEqual([{ place: '1 of 1' }]);
});

describe('a cutting machine', () => {
  test("a Silhouette's zip has the command's PDF and DXF, and says what to do", async () => {
    const tab = await flashcards({ cutter: 'silhouette' });
    const { name, bytes } = await tab.make();
    const { 'instructions.txt': text, ...files } = unzipSync(bytes);
    const stem = 'flashcards-cat-dog-owl';
    const folder = folderWith({ 'Flashcards.txt': WORDS });
    folder.run(`cards Flashcards.txt --cutter silhouette -o ${stem}.pdf`);
    expect([name, ...Object.keys(files)]).toEqual([
      `${stem}-silhouette.zip`,
      `${stem}.pdf`,
      `${stem}-sheet-1.dxf`,
    ]);
    for (const [file, own] of Object.entries(files))
      expect([file, readFileSync(folder.path(file)).equals(own)]).toEqual([file, true]);
    expect(strFromU8(text)).toMatch(/15\.9 mm from each edge.*never tried.*sheet-1\.dxf/s);
    expect(Buffer.from((await tab.make('print')).bytes).equals(files[`${stem}.pdf`])).toBe(true);
  });

  test("a Cricut's has PNGs of the width that it says, and a PDF of only what isn't cut", async () => {
    const tab = await flashcards({ cutter: 'cricut' });
    await tab.set('pieces', ['cards', 'trace']);
    const { 'instructions.txt': text, ...files } = unzipSync((await tab.make()).bytes);
    const [pdf, png, other] = Object.values(files);
    const { width, density, hasAlpha } = await sharp(png).metadata();
    const [, inches] = /([\d.]+) in /.exec(strFromU8(text));
    expect([density, hasAlpha, other]).toEqual([300, true, undefined]);
    expect(width / density).toBeCloseTo(Number(inches), 2);
    const { pages } = (await tab.preview()).sheets;
    expect(await readPdf(pdf)).toHaveLength(pages.filter(({ piece }) => piece === 'trace').length);
  });

  test("a Cricut's sheets are not opened to print", async () => {
    const tab = await flashcards({ cutter: 'cricut' });
    expect(await tab.make('print')).toBeUndefined();
    expect(tab.session.now.notice.errors[0].hints).toEqual(['download the zip']);
  });

  test('with nothing for it to cut, the download is a PDF', async () => {
    const tab = await flashcards({ cutter: 'cricut' });
    await tab.set('pieces', ['trace']);
    expect((await tab.preview()).sheets.cutter).toBeUndefined();
    expect((await tab.make()).name).toMatch(/\.pdf$/);
  });

  test.each([
    [{ stock: 'avery-5371', cutter: 'silhouette' }],
    [{ backs: 'fold', cutter: 'silhouette' }],
    [{ margin: '20mm', cutter: 'silhouette' }],
    [{ backs: 'manual', cutter: 'cricut' }],
    [{ bleed: '2mm', cutter: 'cricut' }],
    [{ landscape: 'true', cutter: 'cricut' }],
    [{ paper: 'a3', cutter: 'cricut' }],
    [{ cutter: 'cricut' }, 'Front,Back\ncat,chat'],
  ])('%j has two buttons, and either mends it', async (settings, words) => {
    const tab = await flashcards(settings, words);
    const [{ hints }] = (await tab.preview()).errors;
    const buttons = hints.flat().filter(({ value }) => value !== undefined);
    expect(buttons).toHaveLength(2);
    for (const { key, value } of buttons) {
      await tab.set(key, value);
      expect([key, (await tab.preview()).errors]).toEqual([key, []]);
      await tab.undo();
    }
  });
});

test('a reprint by hand keeps its own steps in view, where any other gives way to the deck', async () => {
  const left = [];
  for (const backs of ['manual', 'duplex']) {
    const tab = await flashcards({ backs });
    tab.session.set({ reprint: 'cat' });
    await tab.make();
    left.push(tab.session.now.reprint);
  }
  expect(left).toEqual(['cat', '']);
});
