// A year's work moves to another computer.
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lazy } from '../../src/base/memoize.js';
import { LIMITS } from '../../src/base/limits.js';
import { PRODUCTS } from '../../src/page/model/products.js';
import { openFiles } from '../../src/page/session/opening.js';
import { folderWith } from '../support/cli.js';
import { photo } from '../support/photos.js';
import { fileOf, openTab, withoutABrowser } from '../support/session.js';

withoutABrowser();

const KINDS = PRODUCTS.filter(({ needsNoDeck }) => !needsNoDeck).map(({ id }) => id);
const INDEX = 'letterdeck-backup.json';

/** One of each kind, and then flashcards. Each has a photo. */
async function withDecks(count, kinds = KINDS) {
  const tab = await openTab(undefined, { paper: 'letter' });
  for (let at = 0; at < count; at++) {
    await tab.choose(kinds[at] ?? 'flashcards');
    await tab.act('startDeck');
    await tab.set('name', `Week ${at}`);
    if (!kinds[at]) await tab.type('Ann\nBen');
    await tab.open({ 'ann.jpg': await photo(at, 60, 40) }, kinds[at] && { to: { key: 'logo' } });
  }
  return tab;
}

const small = lazy(async () => (await withDecks(3, [])).backUp());
const noticeOf = ({ session }) => JSON.stringify(session.now.notice);
const opening = async (tab, { name, bytes }) => (await tab.open({ [name]: bytes }), tab);

async function printed(tab) {
  const found = [];
  for (const { id, title, product, words, changedAt } of tab.listed()) {
    await tab.act('show', { id });
    found.push({
      title,
      product,
      words,
      changedAt,
      pdf: Buffer.from((await tab.make()).bytes).toString('base64'),
    });
  }
  return found;
}

test('200 decks with photos open in an empty browser, each as its kind and with its PDF, and only once', async () => {
  const home = await withDecks(200);
  const backup = await home.backUp();
  const expected = await printed(home);
  expect([expected.length, new Set(expected.map(({ pdf }) => pdf)).size]).toEqual([200, 200]);

  const { browser, session } = await opening(await openTab(), backup);
  expect(session.now.notice.text).toBe('Added 200 decks to “Your decks”.');
  const school = await openTab(browser);
  await school.session.catchUp();
  expect(await printed(school)).toEqual(expected);
  for (const tab of [school, await openTab(home.browser)]) {
    await opening(tab, backup);
    expect([tab.listed().length, tab.session.now.notice.text]).toEqual([
      200,
      'Nothing was added: 200 decks were here already.',
    ]);
  }
});

test('a deck that is unfinished comes back unfinished', async () => {
  const home = await openTab();
  await home.open({ 'asked.txt': 'chat\tcat\tn\nlit\tbed\tn' });
  await home.set('cards.size', 'huge');
  await home.type('Jack\tHill\nJack\tWood', { list: 'names' });
  const school = await opening(await openTab(), await home.backUp());
  await school.act('show', school.listed()[0]);
  const { words, names, patch } = school.deck();
  expect([school.rows(), school.rows('names'), patch]).toEqual([
    home.rows(),
    home.rows('names'),
    home.deck().patch,
  ]);
  expect([words, names].map(({ input }) => input.read.question.answers.length > 0)).toEqual([
    true,
    true,
  ]);
});

test('it replaces nothing: a deck that was changed here stays, and one changed there is added beside it', async () => {
  const home = await withDecks(2, []);
  const school = await opening(await openTab(), await home.backUp());
  await school.act('rename', { id: school.listed()[0].id, title: 'At school' });
  await home.act('rename', { id: home.listed()[1].id, title: 'At home' });
  const backup = await school.backUp();
  for (let twice = 0; twice < 2; twice++) await opening(home, backup);
  expect(
    home
      .listed()
      .map(({ title }) => title)
      .toSorted(),
  ).toEqual(['At home', 'At school (copy)', 'Week 1']);
});

test('a deck that was deleted comes back, one Undo puts all that came away, and a chosen paper stays', async () => {
  const tab = await openTab();
  await tab.set('print.paper', 'a3');
  await opening(tab, await small());
  await tab.undo();
  expect(tab.listed()).toEqual([]);
  await opening(tab, await small());
  await tab.act('show', tab.listed()[0]);
  const { paper, title } = (await tab.preview()).sheets;
  expect([tab.listed().length, paper, title]).toEqual([3, 'A3', 'Week 2']);
});

const changed = (bytes, change) => zipSync(change(unzipSync(bytes)));
const withIndex = (bytes, from, to) =>
  changed(bytes, (all) => ({
    ...all,
    [INDEX]: strToU8(new TextDecoder().decode(all[INDEX]).replace(from, to)),
  }));

test.each([
  ['cut short', (bytes) => bytes.slice(0, -30), /damaged or cut short/],
  ['cut in half', (bytes) => bytes.slice(0, bytes.length / 2), /damaged or cut short/],
  [
    'without a photo',
    (bytes) => changed(bytes, ({ 'files/1': _lost, ...rest }) => rest),
    /is damaged/,
  ],
  ['of another shape', (bytes) => withIndex(bytes, '"patch":', '"patch":1,"p":'), /is damaged/],
  [
    'from a later release',
    (bytes) => withIndex(bytes, '"version":3', '"version":4'),
    /newer letterdeck/,
  ],
])('one that is %s changes nothing, and says why', async (_, damage, message) => {
  const tab = await opening(await openTab(), {
    name: 'a.zip',
    bytes: damage((await small()).bytes),
  });
  expect(noticeOf(tab)).toMatch(message);
  expect(await tab.session.host.database.readSummaries()).toEqual([]);
});

test('so does one that is too large, for the page or for the store', async () => {
  const { name, bytes } = await small();
  const tab = await openTab();
  const huge = Object.defineProperty(fileOf(name, bytes), 'size', {
    value: LIMITS.archiveBytes + 2 ** 20,
  });
  await openFiles(tab.work, tab.deck().id, [huge]);
  expect(noticeOf(tab)).toMatch(/501 MB is over the limit of 500 MB/);

  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value) {
    if (value.title === 'Week 0') throw new DOMException('full', 'QuotaExceededError');
    return put.call(this, value);
  });
  onTestFinished(() => spy.mockRestore());
  await opening(tab, { name, bytes });
  expect(noticeOf(tab)).toMatch(/Nothing was opened.*store is full/);
  expect([tab.listed(), await tab.session.host.database.readSummaries()]).toEqual([[], []]);
});

test('many saved decks open at once, each with its own photos, and only once', async () => {
  const home = await withDecks(4, ['kidscrabble', 'star-chart']);
  const files = { 'list.txt': 'cat\ndog' };
  for (const { id } of home.listed()) {
    await home.act('show', { id });
    const { name, bytes } = await home.make('save');
    files[name] = bytes;
  }
  const school = await openTab();
  for (let twice = 0; twice < 2; twice++) await school.open(files);
  const byTitle = async (tab) =>
    Object.fromEntries(
      (await printed(tab)).map(({ title, product, pdf }) => [title, [product, pdf]]),
    );
  expect(school.listed().length).toBe(5);
  expect(await byTitle(school)).toEqual({
    ...(await byTitle(home)),
    list: ['flashcards', expect.any(String)],
  });
});

test('the command says what a backup is, and where to open it', async () => {
  const { stderr, status } = folderWith({ 'all.zip': (await small()).bytes }).run('kit all.zip');
  expect([status > 0, stderr]).toEqual([
    true,
    expect.stringMatching(/is a backup[^]*open it on the page/),
  ]);
});
