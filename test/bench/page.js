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

const OPENINGS = 11;
const CHANGES = 21;
const WINDOW = { viewport: { width: 1366, height: 820 }, locale: 'en-GB' };
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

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
  window.firstSheet = window.painted(() => document.querySelector('.paper')?.ariaBusy === 'false');
}

async function opened(browser) {
  const page = await browser.newPage(WINDOW);
  await page.addInitScript(watch);
  await page.addInitScript(`window.isSettled = ${String(isSettled)}`);
  await page.goto(PAGE_ADDRESS);
  return { page, firstSheet: await page.evaluate(() => window.firstSheet) };
}

/** From the key to the frame in which every sheet in view is a new picture. */
function timeChange(input, value) {
  const pictures = () =>
    [...document.querySelectorAll('.paper')].map(({ shadowRoot }) => shadowRoot.firstChild);
  const earlier = pictures();
  const start = performance.now();
  input.value = value;
  input.dispatchEvent(new Event('input', { bubbles: true }));
  const isNew = () => window.isSettled() && pictures().every((one) => !earlier.includes(one));
  return window.painted(isNew).then((end) => end - start);
}

async function changes(page) {
  const times = [];
  for (let step = 0; step < CHANGES; step++) {
    await page.waitForFunction(isSettled);
    await page.waitForTimeout(200);
    // The title is on every sheet.
    times.push(
      await page.getByLabel('Title', { exact: true }).evaluate(timeChange, `Runner ${step}`),
    );
  }
  return median(times);
}

/** Gives it two-sided backs and 100 sets, scrolls through all of it, types, and downloads it. */
async function hundredSets(page) {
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
  return page.evaluate(() => window.longest.ms);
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
  for (const decks of [1, 200]) {
    const options = { executablePath: findChromium(), ...WINDOW };
    const profile = await chromium.launchPersistentContext(join(folder, `${decks}`), options);
    const { page } = await opened(profile);
    await pasteList(page, 30);
    await press(page, 'Find pictures');
    await page.evaluate(copyStoredDeck, decks - 1);
    await page.close();
    profiles.push({ profile, times: [] });
  }
  for (let round = 0; round < 3 * OPENINGS; round++)
    for (const { profile, times } of round % 2 ? profiles : profiles.toReversed()) {
      const { page, firstSheet } = await opened(profile);
      times.push(firstSheet);
      await page.close();
    }
  for (const { profile } of profiles) await profile.close();
  rmSync(folder, { recursive: true });
  // Each round is taken as a pair, since a shared machine's speed drifts.
  const [one, many] = profiles.map(({ times }) => times);
  return median(many.map((time, round) => time / one[round]));
}

function report(what, found, most, unit) {
  console.log(
    `${found <= most ? 'met   ' : 'MISSED'} the page, ${what}: ${Number(found.toFixed(unit === 'ms' ? 0 : 2))} ${unit} (at most ${most})`,
  );
  if (found > most) process.exitCode = 1;
}

report('its file', statSync(PAGE_FILE).size / 1e6, 15, 'MB');
if (findChromium()) {
  const browser = await startChromium();
  const firsts = [];
  for (let round = 0; round < OPENINGS; round++) {
    const { page, firstSheet } = await opened(browser);
    firsts.push(firstSheet);
    await page.close();
  }
  report('the first sheet', median(firsts), 1000, 'ms');

  const { page } = await opened(browser);
  const inKit = await changes(page);
  const longest = await hundredSets(page);
  await page.getByLabel('Sets').fill('1');
  await page.getByRole('radio', { name: 'None' }).check();
  await page.locator('.sheets').evaluate((desk) => desk.scrollTo(0, 0));
  for (const name of ['Score sheets', 'Rules', 'Box'])
    await page.getByRole('checkbox', { name }).uncheck();
  report('a change to the 56 cards', await changes(page), 100, 'ms');
  console.log(`       the page, a change to the whole kit: ${Math.round(inKit)} ms`);
  report('the longest task with 100 sets (0 if under 50)', longest, 200, 'ms');
  await page.close();
  report('the longest task with 5,000 rows', await longList(browser), 200, 'ms');
  report('opening with 200 decks, against one', await withManyDecks(), 1.05, 'times');
  console.log(`       Chromium ${browser.version()}`);
  await browser.close();
} else console.log('The page is timed only where Chromium is installed.');
