// What earlier stores and backups hold opens whole. test/page/released.test.ts has them in a real browser.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { storeDecks } from '../support/in-page.js';
import { fixture } from '../support/print.js';
import { newBrowser, openTab, withoutABrowser } from '../support/session.js';

withoutABrowser();

const read = (path) => readFileSync(fixture(`page-store/${path}`));
const { stores, expected } = JSON.parse(String(read('2/store.json')));

async function withVersion2(records = stores.records) {
  const browser = newBrowser();
  vi.stubGlobal('indexedDB', browser.indexedDB);
  vi.stubGlobal('localStorage', { setItem() {} });
  await storeDecks({ version: 2, stores: { ...stores, records } });
  vi.stubGlobal('localStorage', undefined);
  return browser;
}

async function summariesIn(tab) {
  await tab.session.catchUp();
  const found = [];
  for (const { id } of tab.listed()) {
    await tab.act('show', { id });
    found.push((await tab.preview()).sheets.contents.join(' · '));
  }
  return found.toSorted((a, b) => a.localeCompare(b));
}

const summariesOf = (some) =>
  Object.values(some)
    .map(({ summary }) => summary.split('\n')[0].replace(/^\w/, (first) => first.toLowerCase()))
    .toSorted((a, b) => a.localeCompare(b));

test('a move to version 3 that is cut off leaves version 2 whole, and is made the next time', async () => {
  const browser = await withVersion2();
  const cut = browser.indexedDB.open('letterdeck.decks', 3);
  cut.addEventListener('upgradeneeded', () => cut.transaction.abort());
  await new Promise((resolve) => cut.addEventListener('error', resolve));
  expect(await summariesIn(await openTab(browser))).toEqual(summariesOf(expected));
});

test('an old deck is replaced only once its new shape is written', async () => {
  const tab = await openTab(await withVersion2());
  await summariesIn(tab);
  const stored = async () => (await tab.session.host.database.readRecord(tab.deck().id)).deck;
  const old = await stored();
  expect(old).toHaveProperty('settings');

  const commit = vi.spyOn(IDBTransaction.prototype, 'commit').mockImplementation(function () {
    this.abort();
  });
  onTestFinished(() => commit.mockRestore());
  await tab.set('name', 'Ours');
  expect(await stored()).toEqual(old);
  expect(await summariesIn(await openTab(tab.browser))).toEqual(summariesOf(expected));

  commit.mockRestore();
  await tab.session.store();
  expect(await stored()).toHaveProperty('patch.name', 'Ours');
});

test.each([
  [
    { settings: { players: 'Ann, Ben' } },
    { names: { rows: [{ letter: 'Ann' }, { letter: 'Ben' }] } },
  ],
  [{ settings: { players: '3' } }, { patch: { players: '3' }, names: undefined }],
  [{ opened: { players: ['Lee, Al'] } }, { names: { rows: [{ letter: 'Lee, Al' }] } }],
  [{ settings: { colours: '{ vowels: red }' } }, { patch: { colours: { vowels: 'red' } } }],
  [
    { settings: { 'scores.totals': '- [Mine' } },
    { patch: { scores: { totals: { unread: '- [Mine' } } } },
  ],
  [
    { product: 'categories', settings: { 'scores.categories': '[]' } },
    { patch: { scores: { categories: '' } } },
  ],
  [
    { product: 'survey', opened: { colour: 'teal' } },
    { opened: { colour: 'teal', scores: { style: 'survey' } } },
  ],
  [
    { rows: [{ id: '0', letter: 'ship', parting: 'sh-i-p' }] },
    { words: { rows: [{ sounds: 'sh-i-p' }] } },
  ],
])('a flat deck with %j keeps it', async (flat, kept) => {
  const deck = { id: 'old', product: 'flashcards', settings: {}, files: {}, ...flat };
  const tab = await openTab(await withVersion2([{ deck, past: [], future: [], changedAt: 1 }]));
  await tab.act('show', deck);
  expect(tab.deck()).toMatchObject(kept);
});

test('a backup of version 3 opens whole', async () => {
  const tab = await openTab();
  await tab.open({ 'backup.zip': read('3/backup.zip') });
  expect(await summariesIn(tab)).toEqual(
    summariesOf(JSON.parse(String(read('3/store.json'))).expected),
  );
});
