// The works of the one-file page, in Chromium.
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { mean, range } from 'd3-array';
import { PAGE_ADDRESS, PAGE_FILE, isSettled } from '../support/chromium.js';
import { LIST, downloadPdf, startBrowser } from './browser.js';

const CHANGES = 12;

/** The yardstick, which has the browser parse, run a script, lay out and paint. */
const PLAIN_TABLE = `<!doctype html><table></table><script>
  const cells = (row) => Array.from({ length: 5 }, (_, at) => '<td>word ' + row * at).join('');
  document.querySelector('table').innerHTML =
    Array.from({ length: 1000 }, (_, row) => '<tr>' + cells(row)).join('');
</script>`;

/** Runs in the page before its own script. */
function watch() {
  // A task that is queued in a frame runs once that frame is painted.
  window.painted = (isReady) =>
    new Promise((done, fail) => {
      setTimeout(() => fail(new Error(`Gave up waiting for ${isReady}`)), 60_000);
      const look = () =>
        isReady() ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  window.firstSight = window.painted(() =>
    document.querySelector('#still svg, td')?.checkVisibility(),
  );
}

/** Runs in the page. Gives the time to the frame in which every sheet in view has that title. */
async function retitle(box, title) {
  const start = performance.now();
  box.value = title;
  box.dispatchEvent(new Event('input', { bubbles: true }));
  const isNew = ({ shadowRoot }) =>
    shadowRoot?.querySelector('title')?.textContent.startsWith(`${title}:`);
  const end = await window.painted(() => [...document.querySelectorAll('.paper')].every(isNew));
  return end - start;
}

/** Runs in the page. */
function watchTasks() {
  // The browser tells of no task that is shorter.
  window.longest = 50;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries())
      window.longest = Math.max(window.longest, duration);
  }).observe({ type: 'longtask' });
}

/** Gives the time until it first shows something. */
async function open(page, address = PAGE_ADDRESS) {
  await page.addInitScript(watch);
  await page.goto(address);
  return page.evaluate(() => window.firstSight);
}

async function act(page, action) {
  await action;
  await page.waitForFunction(isSettled, null, { polling: 50 });
}

const firstSheet = async (page) => ({ ms: await open(page), bytes: statSync(PAGE_FILE).size });

async function change(page) {
  await open(page);
  for (const name of ['Score sheets', 'Rules', 'Box'])
    await act(page, page.getByRole('checkbox', { name }).uncheck());
  const times = [];
  for (const at of range(CHANGES)) {
    await page.waitForTimeout(100);
    times.push(await page.getByLabel('Title', { exact: true }).evaluate(retitle, `Runner ${at}`));
  }
  // Each is a whole number of frames, so a median would jump.
  return { ms: mean(times) };
}

/** Pastes 5,000 rows, edits them, undoes that and downloads them. */
async function longestTask(page) {
  await open(page);
  await act(page, page.getByRole('radio', { name: 'Flashcards' }).check());
  await page.getByLabel(LIST).focus();
  await page.evaluate(watchTasks);
  const rows = range(4999).map((at) => `word${at}\tthe meaning of word ${at}`);
  await act(page, page.keyboard.insertText(['Word\tBack', 'cat\ta pet', ...rows].join('\n')));
  await act(page, page.getByLabel('Back, row 1', { exact: true }).pressSequentially('ab'));
  for (const name of ['Remove row 2', 'Undo'])
    await act(page, page.getByRole('button', { name, exact: true }).click());
  await downloadPdf(page);
  return { ms: await page.evaluate(() => window.longest) };
}

export const onePage = {
  name: 'The page',
  against: 'a plain table',
  works: [
    { name: "The page's first sheet", rounds: 7, run: firstSheet },
    { name: 'A change on the page', rounds: 5, run: change },
    { name: "The page's longest task", rounds: 5, run: longestTask },
  ],
  async start(_, folder) {
    const table = join(folder, 'table.html');
    writeFileSync(table, PLAIN_TABLE);
    const browser = await startBrowser();
    return {
      ...browser,
      yardstick: () => browser.inNewTab((page) => open(page, pathToFileURL(table).href)),
      measure: ({ run }) => browser.inNewTab(run),
    };
  },
};
