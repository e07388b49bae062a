// The page as a site, from this machine: installed, offline, and replaced by a newer release.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { findChromium, isSettled } from '../support/chromium.js';
import { folderWith } from '../support/cli.js';
import { dumpStores } from '../support/in-page.js';
import { photo } from '../support/photos.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png' };

/** In a folder of its origin, as on GitHub Pages, and in a profile on disk, which installing needs. */
async function visitSite(beforeCaching) {
  const folder = folderWith({ 'www/notes.html': 'Another page' });
  expect(folder.run('page --site www/cards').status).toBe(0);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const server = createServer(async ({ url }, response) => {
    if (url.endsWith('worker.js')) await held;
    const path = folder.path(`www${url.replace(/\/$/, '/index.html')}`);
    const headers = { 'content-type': TYPES[extname(path)] ?? '', 'cache-control': 'max-age=600' };
    if (existsSync(path)) response.writeHead(200, headers).end(readFileSync(path));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}/cards/`;
  const stop = () => server.close().closeAllConnections();
  const profile = await chromium.launchPersistentContext(folder.path('profile'), {
    executablePath: findChromium(),
    locale: 'en-GB',
  });
  const complaints = [];
  profile.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith(address) && !/^(blob|data):/.test(url)) complaints.push(url);
  });
  profile.on('console', (message) => complaints.push(message.text()));
  profile.on('weberror', (error) => complaints.push(error.error().stack));
  onTestFinished(async () => {
    await profile.close();
    stop();
    expect(complaints).toEqual([]);
  });
  await profile.addInitScript(() => {
    const persist = navigator.storage?.persist.bind(navigator.storage);
    if (persist) navigator.storage.persist = () => ((window.hasAsked = true), persist());
  });
  const open = async (path = '') => {
    const tab = await profile.newPage();
    await tab.goto(address + path);
    await tab.waitForFunction(isSettled);
    return tab;
  };
  const page = await open();
  release(await beforeCaching?.(page));
  await page.evaluate(() => navigator.serviceWorker.ready);
  const devtools = await profile.newCDPSession(page);
  return { folder, page, devtools, open, stop };
}

async function pdfFrom(page) {
  await page.waitForFunction(isSettled);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download PDF' }).click(),
  ]);
  return readFileSync(await file.path());
}

/** Runs in the page. */
async function activated() {
  const { active } = await navigator.serviceWorker.register('letterdeck-worker.js');
  if (active.state !== 'activated')
    await new Promise((resolve) => active.addEventListener('statechange', resolve));
}

/** Runs in the page. Gives the state that a new service worker comes to. */
async function tryUpdate() {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  await new Promise((resolve) => installing.addEventListener('statechange', resolve));
  return installing.state;
}

test('it can be installed, and with no server it reloads and prints', async () => {
  const { folder, page, devtools, open, stop } = await visitSite();
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  stop();
  await devtools.send('Network.clearBrowserCache');
  await page.reload();
  const expected = folder.run('kit alphabet-runner -o -').bytes;
  expect((await pdfFrom(page)).equals(expected)).toBe(true);
  const linked = await open('index.html?from=mail#make=abc');
  await expect.poll(() => linked.locator('.desk-top b').innerText()).toBe('ABC');
  expect((await pdfFrom(linked)).equals(folder.run('cards abc -o -').bytes)).toBe(true);
});

test('it says once that it works offline, and not over another notice', async () => {
  const { page, open } = await visitSite((first) => first.getByText('Copy link').click());
  const notice = page.locator('.notice');
  await page.evaluate(activated);
  expect(await notice.innerText()).toMatch(/link/);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect.poll(() => notice.innerText()).toMatch(/works without a connection/);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  const next = await open();
  await next.getByLabel('Title', { exact: true }).fill('Mine');
  // It asks only after it has looked for its service worker.
  await next.waitForFunction(() => window.hasAsked);
  await next.evaluate(activated);
  expect([await notice.count(), await next.locator('.notice').count()]).toEqual([0, 0]);
});

test('it asks the browser to keep its store, once there is a deck in it', async () => {
  const { page } = await visitSite();
  const hasAsked = () => page.evaluate(() => window.hasAsked);
  expect(await hasAsked()).toBeUndefined();
  await page.getByLabel('Title', { exact: true }).fill('Mine');
  await expect.poll(hasAsked).toBe(true);
});

test('a newer release leaves open work alone, and then opens with the decks whole', async () => {
  const { folder, page, devtools, open, stop } = await visitSite();
  await page.getByRole('radio', { name: 'Flashcards' }).check();
  await page.waitForFunction(isSettled);
  const chosen = { name: 'ann.jpg', mimeType: '', buffer: await photo(1, 60, 40) };
  await page.setInputFiles('header [type=file]', chosen);
  await page.getByRole('button', { name: 'Picture, row 1: ann.jpg' }).waitFor();
  const pdf = await pdfFrom(page);
  await page.evaluate(() => caches.open('another site'));
  const [stored, first] = [
    await page.evaluate(dumpStores),
    await page.evaluate(() => caches.keys()),
  ];
  await page.getByLabel('Letters or words').focus();

  const change = (file, ...edit) =>
    folder.write(`www/cards/${file}`, String(folder.read(`www/cards/${file}`)).replace(...edit));
  const old = String(folder.read('www/cards/index.html'));
  const newer = old
    .replace('<title>letterdeck', '$&, newer')
    .replace(/(id="end" value=")\w+/, '$1newer');
  change('letterdeck-worker.js', /(RELEASE|BUILD) = '\w+'/g, "$1 = 'newer'");
  // An upload that is under way is not taken.
  for (const unfinished of [old, newer.slice(0, 3e6)]) {
    folder.write('www/cards/index.html', unfinished);
    expect(await page.evaluate(tryUpdate)).toBe('redundant');
  }
  folder.write('www/cards/index.html', newer);
  // Any visit makes a browser look for it.
  await open();
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual(['another site', first[0].replace(/\w+$/, 'newer')]);
  expect([await page.title(), await page.evaluate(() => document.activeElement.id)]).toEqual([
    'letterdeck',
    'list',
  ]);

  stop();
  await devtools.send('Network.clearBrowserCache');
  const next = await open();
  expect(await next.title()).toBe('letterdeck, newer');
  expect((await next.evaluate(dumpStores)).databases).toEqual(stored.databases);
  expect((await pdfFrom(next)).equals(pdf)).toBe(true);
});
