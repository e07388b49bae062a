// A design on the page stays with its deck, and prints what the command does.
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { TASKS } from '../../src/page/worker/tasks.js';
import { folderWith } from '../support/cli.js';
import { photo } from '../support/photos.js';
import { fixture } from '../support/print.js';
import { readPdf } from '../support/read-pdf.js';
import { openTab, withoutABrowser } from '../support/session.js';

withoutABrowser();

const filesOf = (...names) =>
  Object.fromEntries(names.map((name) => [name, readFileSync(fixture(`designs/${name}`))]));
const RIVER = filesOf('river.csv', 'river.yaml');
const pdfOf = async (tab) => Buffer.from((await tab.make()).bytes);

async function opened(...drops) {
  const tab = await openTab();
  await tab.choose('flashcards');
  for (const files of drops) await tab.open(files);
  return tab;
}

async function withOwnPictures() {
  return opened({
    'a.csv': 'Name,Kind,Age,Motto\nAnn,owl,old,Wise\nBen,owl,young,Brave',
    'a.yaml': `front: { column: [{ picture: logo.jpg }, { picture: 'art/{Kind}-{Age}.jpg' }, { text: '{Name}: {Motto}' }] }`,
    'fox-old.jpg': await photo(4, 60, 40),
    'logo.jpg': await photo(1, 60, 40),
    'owl-old.jpg': await photo(2, 60, 40),
    'owl-young.jpg': await photo(3, 60, 40),
  });
}

test.each([
  ['together', [RIVER]],
  ['after its list', [filesOf('river.csv'), filesOf('river.yaml')]],
  ['before its list', [filesOf('river.yaml'), filesOf('river.csv')]],
])("a design that is opened %s gives the command's bytes", async (_, drops) => {
  const { bytes } = folderWith(RIVER).run('cards river.csv --design river.yaml --paper a4 -o -');
  expect((await pdfOf(await opened(...drops))).equals(bytes)).toBe(true);
});

test.each([
  ['framed', 'game.csv'],
  ['game', 'game.csv'],
  ['quiz', 'quiz.csv'],
  ['clues', 'clues.csv'],
  ['photo', 'game.csv'],
])("the %s look gives the command's bytes", async (look, name) => {
  const tab = await opened(filesOf(name));
  await tab.set('cards.look', look);
  const { bytes } = folderWith(filesOf(name)).run(`cards ${name} --look ${look} --paper a4 -o -`);
  expect((await pdfOf(tab)).equals(bytes)).toBe(true);
});

test.each(['', 'framed'])(
  'with the look "%s", a design and its pictures outlast an edit, a reload, Save and a backup',
  async (look) => {
    const tab = await withOwnPictures();
    await tab.inRow(0, 'setCells', { cells: { letter: 'Anna' } });
    const designed = await pdfOf(tab);
    const [page] = await readPdf(designed);
    expect([page.images.length, page.text]).toEqual([4, expect.stringContaining('Wise')]);
    await tab.set('cards.look', look);
    const inView = await pdfOf(tab);
    expect(inView.equals(designed)).toBe(look === '');

    const [saved, backup] = [await tab.make('save'), await tab.backUp()];
    expect(Object.keys(unzipSync(saved.bytes)).toSorted().join(' ')).toBe(
      'a.yaml art/owl-old.jpg art/owl-young.jpg logo.jpg',
    );
    const others = [
      () => openTab(tab.browser),
      ...[saved, backup].map((file) => () => opened({ [file.name]: file.bytes })),
    ];
    for (const open of others) {
      const other = await open();
      await other.act('show', { id: other.listed()[0].id });
      expect((await pdfOf(other)).equals(inView)).toBe(true);
      await other.set('cards.look', '');
      expect((await pdfOf(other)).equals(designed)).toBe(true);
    }
  },
);

test('a picture that no cell calls for yet is no card, and waits for one that does', async () => {
  const tab = await withOwnPictures();
  await tab.inRow(0, 'setCells', { cells: { letter: 'Anna' } });
  await tab.inRow(0, 'setCells', { cells: { 'field:Kind': 'fox' } });
  expect([tab.rows().length, (await readPdf(await pdfOf(tab)))[0].images.length]).toEqual([2, 4]);
});

test("Save has the pictures that a design names from an alphabet's letters", async () => {
  const tab = await opened();
  await tab.set('alphabet', 'en');
  const letters = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
  const bytes = await photo(1, 60, 40);
  await tab.open({
    'a.yaml': `front: { picture: '{letter}.jpg' }`,
    ...Object.fromEntries(letters.map((letter) => [`${letter}.jpg`, bytes])),
  });
  const { name, bytes: saved } = await tab.make('save');
  expect(name).toMatch(/\.zip$/);
  expect(Object.keys(unzipSync(saved)).filter((one) => one.endsWith('.jpg'))).toHaveLength(26);
});

test('a list that is not edited keeps the columns of a design that waits', async () => {
  const tab = await opened({
    'a.csv': 'Word,Notes\nOtter,swims\nHeron,wades',
    'a.yaml': `front: { text: '{Word} {Notes}' }`,
  });
  const designed = await pdfOf(tab);
  await tab.set('cards.look', 'framed');
  const later = await openTab(tab.browser);
  await later.set('cards.look', '');
  expect((await pdfOf(later)).equals(designed)).toBe(true);
});

test('a design with a fault is refused with its line, and the deck stays as it was', async () => {
  const tab = await opened(RIVER);
  const before = await pdfOf(tab);
  await tab.open({ 'new.yaml': 'front:\n  height: 9\n  text: a' });
  expect(JSON.stringify(tab.session.now.notice)).toMatch(/"line":2.*no unit/);
  expect((await pdfOf(tab)).equals(before)).toBe(true);
});

test("each look's picture has the first card's own word", async () => {
  const pictureOf = async (text) => {
    const tab = await opened();
    await tab.type(text);
    await tab.set('name', 'Words');
    await tab.preview();
    return TASKS.lookPictures({ inLook: tab.session.jobOf(tab.deck()) });
  };
  const [cat, dog] = [await pictureOf('cat sun'), await pictureOf('dog sun')];
  const isOwn = Object.keys(cat).filter((look) => cat[look] !== dog[look]);
  expect(isOwn.join()).toBe('framed,game,quiz,clues,photo,plain,playing');
});
