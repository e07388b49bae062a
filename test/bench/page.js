// Times the built page in Chromium, and holds it to the targets in docs/benchmark.md.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import {
  PAGE_ADDRESS,
  PAGE_FILE,
  findChromium,
  isSettled,
  startChromium,
} from '../support/chromium.js';
import { releasedPage } from './released-page.js';
import { median, report } from './report.js';

const OPENINGS = 11;
const CHANGES = 21;
const WINDOW = { viewport: { width: 1366, height: 820 }, locale: 'en-GB' };

/** Runs in the page before its own script. */
function watch() {
  const longest = (window.longest = { ms: 0 });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest.ms = Math.max(longest.ms, duration);
  }).observe({ type: 'longtask' });
  // A task that is queued in a frame runs once that frame is painted.
  window.painted = (isReady) =>
    new Promise((done) => {
      const look = () =>
        isReady() ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  const papers = () => [...document.querySelectorAll('.paper')];
  window.firstSheet = window.painted(
    () =>
      document.querySelector('#still svg')?.checkVisibility() ||
      papers()[0]?.shadowRoot?.querySelector('svg')?.checkVisibility(),
  );
  window.started = window.painted(
    () => document.querySelector('.desk') && !document.getElementById('still'),
  );
  /** Gives the time of the frame in which every sheet in view is of the deck with that title. */
  window.retitled = (title) => {
    const label = [...document.querySelectorAll('label')].find(
      (one) => one.textContent === 'Title',
    );
    label.control.value = title;
    label.control.dispatchEvent(new Event('input', { bubbles: true }));
    const isNew = ({ shadowRoot }) =>
      shadowRoot?.querySelector('title')?.textContent.startsWith(`${title}:`);
    return window.painted(() => papers().every(isNew));
  };
}

/** Runs in the page: types a title as soon as there is a box for it. */
function changeAtOnce() {
  const hasBox = () =>
    [...document.querySelectorAll('label')].some(
      (one) => one.textContent === 'Title' && one.checkVisibility({ visibilityProperty: true }),
    );
  window.changed = window.painted(hasBox).then(() => window.retitled('Mine'));
}

async function opened(browser, address = PAGE_ADDRESS, script = '') {
  const page = await browser.newPage(WINDOW);
  for (const one of [watch, script]) if (one) await page.addInitScript(one);
  await page.goto(address);
  return { page, firstSheet: await page.evaluate(() => window.firstSheet) };
}

/** Measures each of the two in turn. Each round is taken as a pair, since a shared machine's speed drifts. */
async function inTurn(rounds, pair, measure) {
  const times = pair.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const at of round % 2 ? [0, 1] : [1, 0]) times[at].push(await measure(pair[at], round));
  return compared(times);
}

function compared(times) {
  const [own, other] = times;
  return {
    ratio: median(own.map((time, round) => time / other[round])),
    detail: times.map((some) => `${Math.round(median(some))} ms`).join(' against '),
  };
}

async function timeOpening(browser, address, script) {
  const { page, firstSheet } = await opened(browser, address, script);
  const time = script ? await page.evaluate(() => window.changed) : firstSheet;
  await page.close();
  return time;
}

/** The script has started once its controls can be used. */
async function stillAgainstScript(browser) {
  const times = [];
  for (let round = 0; round < OPENINGS; round++) {
    const { page, firstSheet } = await opened(browser);
    times.push([firstSheet, await page.evaluate(() => window.started)]);
    await page.close();
  }
  return compared([0, 1].map((at) => times.map((pair) => pair[at])));
}

async function changesToCards(browser, addresses) {
  const pages = [];
  for (const address of addresses) {
    const { page } = await opened(browser, address);
    for (const name of ['Score sheets', 'Rules', 'Box'])
      await act(page, page.getByRole('checkbox', { name }).uncheck());
    pages.push(page);
  }
  const found = await inTurn(CHANGES, pages, async (page, round) => {
    await page.waitForTimeout(200);
    // The title is on every sheet.
    return page.evaluate(async (title) => {
      const start = performance.now();
      return (await window.retitled(title)) - start;
    }, `Runner ${round}`);
  });
  for (const page of pages) await page.close();
  return found;
}

/** Gives it two-sided backs and 100 sets, scrolls through all of it, types, and downloads it. */
async function hundredSets(browser) {
  const { page } = await opened(browser);
  await page.waitForTimeout(3000);
  await page.evaluate(() => (window.longest.ms = 0));
  await page.getByRole('radio', { name: 'Two-sided' }).check();
  await page.getByLabel('Sets').fill('100');
  await page.getByText('900 sheets').waitFor();
  for (let step = 1; step <= 20; step++) {
    await page
      .locator('.sheets')
      .evaluate((desk, share) => desk.scrollTo(0, share * desk.scrollHeight), step / 20);
    await page.waitForTimeout(100);
  }
  await page
    .getByLabel('Title', { exact: true })
    .pressSequentially(' for the class', { delay: 80 });
  await page.waitForFunction(isSettled);
  await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download PDF' }).click(),
  ]);
  const longest = await page.evaluate(() => window.longest.ms);
  await page.close();
  return longest;
}

async function act(page, action) {
  await action;
  await page.waitForFunction(isSettled, null, { polling: 100 });
}

const press = (page, name) => act(page, page.getByRole('button', { name, exact: true }).click());

async function pasteList(page, count) {
  const lines = Array.from({ length: count }, (_, at) => `word${at}\tthe meaning of word ${at}`);
  await act(page, page.getByRole('radio', { name: 'Flashcards' }).check());
  await page.getByLabel('Letters or words').focus();
  await act(
    page,
    page.keyboard.insertText(['Word\tBack', 'cat\ta pet', ...lines.slice(1)].join('\n')),
  );
}

/** Pastes 5,000 rows, turns them round, edits them for a while, undoes, opens them afresh and downloads them. */
async function longList(browser) {
  const { page } = await opened(browser);
  await page.waitForTimeout(3000);
  await page.evaluate(() => (window.longest.ms = 0));
  await pasteList(page, 5000);
  for (const role of ['back', 'letter'])
    await act(page, page.getByLabel('What column 1 holds').selectOption(role));
  await press(page, 'Find pictures');
  for (let row = 1; row <= 20; row++)
    await page.getByLabel(`Back, row ${row}`, { exact: true }).pressSequentially('ab');
  for (const name of ['Remove row 2', 'Undo', 'Redo', 'Earlier rows', 'New deck', 'Your decks'])
    await press(page, name);
  await act(page, page.locator('.deck').click());
  await Promise.all([page.waitForEvent('download'), press(page, 'Download PDF')]);
  const longest = await page.evaluate(() => window.longest.ms);
  await page.close();
  return longest;
}

/** Runs in the page. */
async function copyStoredDeck(copies) {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const writing = (await done(indexedDB.open('letterdeck.decks'))).transaction(
    ['summaries', 'records'],
    'readwrite',
  );
  const [summaries, records] = ['summaries', 'records'].map((name) => writing.objectStore(name));
  const [[summary], [record]] = [await done(summaries.getAll()), await done(records.getAll())];
  for (let copy = 0; copy < copies; copy++) {
    summaries.put({ ...summary, id: `${copy}` });
    records.put({ ...record, deck: { ...record.deck, id: `${copy}` } });
  }
  await new Promise((resolve) => writing.addEventListener('complete', resolve));
}

/** The first sheet of the same deck, in turn from a profile on disk that has it alone and from one with 200 decks. */
async function withManyDecks() {
  const folder = mkdtempSync(join(tmpdir(), 'letterdeck-bench-'));
  const profiles = [];
  for (const decks of [200, 1]) {
    const options = { executablePath: findChromium(), ...WINDOW };
    const profile = await chromium.launchPersistentContext(join(folder, `${decks}`), options);
    const { page } = await opened(profile);
    await page.waitForFunction(isSettled);
    await pasteList(page, 30);
    await press(page, 'Find pictures');
    await page.evaluate(copyStoredDeck, decks - 1);
    await page.close();
    profiles.push(profile);
  }
  const found = await inTurn(3 * OPENINGS, profiles, (profile) => timeOpening(profile));
  for (const profile of profiles) await profile.close();
  rmSync(folder, { recursive: true });
  return found;
}

const compare = (what, { ratio, detail }, most) =>
  report(`the page, ${what} (${detail})`, ratio, most);

report('the page, its file in MB', statSync(PAGE_FILE).size / 1e6, 18);
if (!findChromium()) throw new Error('The page is timed in Chromium. Install it, or set CHROMIUM.');
const both = [PAGE_ADDRESS, releasedPage()];
const browser = await startChromium();
const openings = (script) => inTurn(OPENINGS, both, (one) => timeOpening(browser, one, script));
compare('the first sheet, against 1.0.0', await openings(), 0.5);
compare('the first sheet, against the start of its script', await stillAgainstScript(browser), 0.5);
compare('from opening to a change, against 1.0.0', await openings(changeAtOnce), 1);
compare('a change to the 56 cards, against 1.0.0', await changesToCards(browser, both), 0.5);
report('the page, the longest task with 100 sets, in ms', await hundredSets(browser), 200);
report('the page, the longest task with 5,000 rows, in ms', await longList(browser), 200);
compare('opening with 200 decks, against one', await withManyDecks(), 1.05);
console.log(`       Chromium ${browser.version()}`);
await browser.close();
