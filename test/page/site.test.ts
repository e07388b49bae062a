// The page as a site, from this machine: light, installed, offline, and replaced by a newer release.
import { readFileSync, rmSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { findChromium, isSettled } from '../support/chromium.js';
import { dumpStores, shownRows, storeDecks } from '../support/in-page.js';
import { photo } from '../support/photos.js';
import { fixture } from '../support/print.js';
import { DECKS, serveSite } from '../support/site.js';
import { workbook } from '../support/workbook.js';

const READY = 'This site is ready to work with no connection.';

/** In a profile on disk, which installing needs. */
async function browserAt(site, { isSavingData } = {}) {
  const profile = await chromium.launchPersistentContext(site.folder.path('profile'), {
    executablePath: findChromium(),
    locale: 'en-GB',
  });
  const complaints = [];
  profile.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith(site.origin) && !/^(blob|data):/.test(url)) complaints.push(url);
  });
  profile.on('console', (message) => complaints.push(message.text()));
  profile.on('weberror', (error) => complaints.push(error.error().stack));
  onTestFinished(async () => {
    await profile.close();
    expect(complaints.filter((one) => !one.startsWith('Failed to load resource'))).toEqual([]);
  });
  await profile.addInitScript((saveData) => {
    const persist = navigator.storage?.persist.bind(navigator.storage);
    if (persist) navigator.storage.persist = () => ((window.hasAsked = true), persist());
    if (saveData) Object.defineProperty(navigator, 'connection', { value: { saveData } });
  }, isSavingData);
  const open = async (path = '') => {
    const tab = await profile.newPage();
    await tab.goto(site.address + path);
    await tab.waitForFunction(isSettled);
    return tab;
  };
  /** Nothing is then left but what the site has kept. */
  const goOffline = async (tab) => {
    site.stop();
    await (await profile.newCDPSession(tab)).send('Network.clearBrowserCache');
  };
  return { profile, open, goOffline };
}

async function visitSite(options) {
  const site = await serveSite();
  const browser = await browserAt(site, options);
  return { site, ...browser, page: await browser.open() };
}

const press = (page, name) => page.getByRole('button', { name }).click();
const typeList = (page, text) => page.getByLabel('Letters or words').fill(text);
const openFile = (page, path) => page.setInputFiles('header [type=file]', path);
const lettersIn = async (page) => (await page.evaluate(shownRows)).map(({ letter }) => letter);

async function pdfFrom(page) {
  await page.waitForFunction(isSettled);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download PDF' }).click(),
  ]);
  return readFileSync(await file.path());
}

async function expectDecksPrint(page, { folder }) {
  for (const [name, title] of Object.entries(DECKS)) {
    await openFile(page, folder.path(name));
    await page.locator('.desk-top b', { hasText: title }).waitFor();
    expect((await pdfFrom(page)).equals(folder.run(`kit ${name} -o -`).bytes)).toBe(true);
  }
}

/** Runs in the page. Gives the state that a new service worker comes to. */
async function tryUpdate() {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  await new Promise((resolve) => installing.addEventListener('statechange', resolve));
  return installing.state;
}

test('it can be installed, says once that it is ready, and then prints anything with no server', async () => {
  const site = await serveSite();
  const { profile, open, goOffline } = await browserAt(site);
  const release = site.hold(/scripts/);
  const page = await open();
  const devtools = await profile.newCDPSession(page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await expect.poll(() => site.parts().length).toBe(10);
  expect(await page.locator('.credits').innerText()).toMatch(/still fetching/);
  expect(await page.evaluate(() => window.hasAsked)).toBeUndefined();

  // It doesn't speak over another notice.
  await page.getByText('Copy link').click();
  release();
  await page.getByText(READY).waitFor();
  const notice = page.locator('.notice');
  expect(await notice.innerText()).toMatch(/link/);
  await press(page, 'Dismiss');
  await expect.poll(() => notice.innerText()).toMatch(/works without a connection/);

  await goOffline(page);
  await page.reload();
  await page.getByText(READY).waitFor();
  expect(await notice.count()).toBe(0);
  await expectDecksPrint(page, site);
  // Now that there is a deck, it asks the browser to keep its store.
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);
  const linked = await open('index.html?from=mail#make=abc');
  await expect.poll(() => linked.locator('.desk-top b').innerText()).toBe('ABC');
  expect((await pdfFrom(linked)).equals(site.folder.run('cards abc -o -').bytes)).toBe(true);
});

test('to save data it fetches only the parts that are used, which tell nothing of the words', async () => {
  const { site, page } = await visitSite({ isSavingData: true });
  await page.getByRole('radio', { name: 'Flashcards' }).check();
  await typeList(page, 'cat\ncafé\nZoë');
  await expect.poll(() => lettersIn(page)).toEqual(['cat', 'café', 'Zoë']);
  await pdfFrom(page);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.locator('.pictured img:not(.example)').first().waitFor();
  expect(site.parts()).toEqual([]);
  expect(site.requests.filter((url) => url === '/cards/').length).toBe(1);

  for (const word of ['ねこ', '図書館へ', '憂鬱な']) {
    await page.getByLabel('Letter or word, row 1').fill(word);
    await pdfFrom(page);
  }
  expect(site.parts()).toEqual(['alphabets', 'japanese']);

  // A sample goes without its pictures until they are here.
  await press(page, 'New deck');
  const sun = page.getByRole('button', { name: 'Picture, row 1: sun' });
  await expect.poll(() => lettersIn(page)).toContain('frog');
  await page.waitForFunction(isSettled);
  expect([await sun.count(), site.parts().length]).toEqual([0, 2]);
  await press(page, /fetch the other \d MB/);
  await page.getByText(READY).waitFor();
  expect(site.parts().length).toBe(10);
  await sun.waitFor();
});

test("a part that can't be fetched is said, and a retry goes on with nothing lost", async () => {
  const { site, page } = await visitSite({ isSavingData: true });
  const fault = page.locator('.bar .fault');
  const readers = site.pathOf('readers');
  const whole = site.folder.read(readers);
  site.folder.write('pets.xlsx', workbook({ Pets: [['Word'], ['Łucja'], ['Rex']] }));
  const answers = [
    [undefined, /^The reader for that kind of list couldn't be fetched. The site may have a newer/],
    [whole.subarray(0, 9000), /Check your connection. Your work is kept. Try again$/],
    [Buffer.alloc(whole.length), /Check your connection/],
  ];
  for (const [at, [bytes, said]] of answers.entries()) {
    if (bytes) site.folder.write(readers, bytes);
    else rmSync(site.folder.path(readers));
    await (at === 0 ? openFile(page, site.folder.path('pets.xlsx')) : press(page, 'Try again'));
    await expect.poll(() => site.parts().length).toBe(at + 1);
    await expect.poll(() => fault.innerText()).toMatch(said);
  }
  site.folder.write(readers, whole);
  site.drop(/alphabets/);
  await press(page, 'Try again');
  await expect.poll(() => lettersIn(page)).toEqual(['Łucja', 'Rex']);

  // No sheet is made without its font, and the last deck's can't be taken for this one's.
  await expect.poll(() => fault.innerText()).toMatch(/^The fonts for those letters couldn't/);
  expect(await page.getByRole('button', { name: 'Download PDF' }).isDisabled()).toBe(true);
  site.drop(undefined);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await fault.waitFor({ state: 'detached' });
  await page.waitForFunction(isSettled);
  expect(await page.locator('.desk-top p').innerText()).toMatch(/^2 cards/);

  // What the picker went without doesn't trouble a PDF that has no pictures.
  site.drop(/pictures/);
  await press(page, 'Picture, row 1: none');
  await expect.poll(() => page.locator('dialog .fault').innerText()).toMatch(/^The pictures could/);
  await page.locator('dialog .close').click();
  await page.evaluate(() => {
    const bar = document.querySelector('.bar');
    const note = () => (window.wasAlarmed ||= bar.querySelector('.fault') !== null);
    new MutationObserver(note).observe(bar, { subtree: true, childList: true });
  });
  await pdfFrom(page);
  expect(await page.evaluate(() => window.wasAlarmed)).toBe(false);
});

test('while the pictures are out of reach, a deck can be changed, and printed without them', async () => {
  const { site, page } = await visitSite({ isSavingData: true });
  await page.getByRole('radio', { name: 'Flashcards' }).check();
  await typeList(page, 'cat\ndog');
  await expect.poll(() => lettersIn(page)).toEqual(['cat', 'dog']);
  const plain = await pdfFrom(page);
  site.hold(/pictures/);
  await press(page, 'Find pictures');
  await page.getByText('Fetching the pictures…').waitFor();
  expect(await page.getByRole('button', { name: 'Download PDF' }).isDisabled()).toBe(true);

  // After Cancel, it doesn't go back to the request that has stalled.
  await press(page, 'Cancel');
  site.hold(/nothing/);
  site.drop(/\.bin/);
  await press(page, 'Draw them again');
  await page.locator('.bar .fault').waitFor({ timeout: 15_000 });

  await page.reload();
  await page.getByLabel('Title', { exact: true }).click();
  await press(page, /fetch the other/);
  await page.getByText("This site couldn't fetch all that it needs").waitFor();
  await press(page, "Don't find pictures");
  await page.locator('.bar .fault').waitFor({ state: 'detached' });
  expect((await pdfFrom(page)).equals(plain)).toBe(true);
});

test('a newer release leaves an open page working, and then opens with the decks whole', async () => {
  const { site, page, open, goOffline } = await visitSite();
  const { folder } = site;
  await page.getByRole('radio', { name: 'Flashcards' }).check();
  await page.waitForFunction(isSettled);
  await openFile(page, { name: 'ann.jpg', mimeType: '', buffer: await photo(1, 60, 40) });
  await page.getByRole('button', { name: 'Picture, row 1: ann.jpg' }).waitFor();
  await page.getByText(READY).waitFor();
  await page.evaluate(() => caches.open('another site'));
  const pdf = await pdfFrom(page);
  const stored = await page.evaluate(dumpStores);

  // Its Japanese font has changed, and the last one's is taken off the server.
  const renamed = (text) => text.replaceAll(/(letterdeck-japanese-)\w+/g, '$1newer');
  const font = site.pathOf('japanese');
  const bytes = folder.read(font);
  rmSync(folder.path(font));
  const old = String(folder.read('www/cards/index.html'));
  const newer = renamed(old)
    .replace('<title>letterdeck', '$&, newer')
    .replace(/(id="end" value=")\w+/, '$1newer');
  const worker = renamed(String(folder.read('www/cards/letterdeck-worker.js')));
  folder.write(
    'www/cards/letterdeck-worker.js',
    worker.replace(/(RELEASE|BUILD) = '\w+'/g, "$1 = 'newer'"),
  );
  // An upload that is under way is not taken.
  for (const unfinished of [old, newer.slice(0, 2e6), newer]) {
    folder.write('www/cards/index.html', unfinished);
    expect(await page.evaluate(tryUpdate)).toBe('redundant');
  }
  folder.write(renamed(font), bytes);
  const before = site.parts().length;
  expect(await page.evaluate(tryUpdate)).toBe('installed');
  expect(site.parts().slice(before)).toEqual(['japanese']);
  const keptFonts = () =>
    page.evaluate(async () => {
      const parts = await caches.open((await caches.keys()).find((one) => one.endsWith('parts')));
      return (await parts.keys()).flatMap(({ url }) => /japanese-\w+/.exec(url) ?? []);
    });
  await expect.poll(keptFonts).toEqual(['japanese-newer']);
  expect(
    (await page.evaluate(() => caches.keys())).map((one) => /\w+$/.exec(one)[0]).toSorted(),
  ).toEqual(['newer', 'parts', 'site']);

  await goOffline(page);
  const next = await open();
  expect([await page.title(), await next.title()]).toEqual(['letterdeck', 'letterdeck, newer']);
  expect((await next.evaluate(dumpStores)).databases).toEqual(stored.databases);
  expect((await pdfFrom(next)).equals(pdf)).toBe(true);
  await next.close();
  await expectDecksPrint(page, site);
});

test('an installed site that was all one page takes every part before it is replaced, and keeps its decks', async () => {
  const site = await serveSite();
  const { profile, open, goOffline } = await browserAt(site);
  const { stores, printer, expected } = JSON.parse(
    readFileSync(fixture('page-store/2/store.json'), 'utf8'),
  );
  const path = 'www/cards/letterdeck-worker.js';
  const worker = site.folder.read(path);
  site.folder.write(
    path,
    'oninstall = (e) => e.waitUntil(caches.open(`letterdeck ${registration.scope} old`));',
  );
  site.folder.write('www/cards/notes.html', 'Another page');
  const page = await profile.newPage();
  await page.goto(`${site.address}notes.html`);
  await page.evaluate(storeDecks, { version: 2, stores, printer });
  await page.evaluate(() => navigator.serviceWorker.register('letterdeck-worker.js'));
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.folder.write(path, worker);
  expect(await page.evaluate(tryUpdate)).toBe('installed');
  await expect
    .poll(async () => (await page.evaluate(() => caches.keys())).join())
    .not.toMatch(/ old/);

  await goOffline(page);
  const next = await open();
  for (const [entry, { summary, rows }] of Object.entries(expected)) {
    await press(next, 'Your decks');
    await next.locator('.decks li', { hasText: entry }).getByRole('button').first().click();
    const shown = async () =>
      (await next.locator('.desk-top p, .state b').allInnerTexts()).join('\n');
    await expect.poll(shown).toBe(summary);
    expect(await next.evaluate(shownRows)).toEqual(rows);
  }
});
