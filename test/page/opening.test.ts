// The still picture that the build draws, how the live page takes its place, and repainting.
import { expect, test } from 'vitest';
import { faultsFoundByAxe } from '../support/axe.js';
import { PAGE_ADDRESS } from '../support/chromium.js';
import { PHONE, flashcards, openPage } from '../support/page.js';

/** Runs in the page, whose script then waits for `start`, as if the rest of the file were slow to come. */
function slowToCome() {
  const dispatch = dispatchEvent;
  window.dispatchEvent = (event) =>
    event.type === 'ready' ? (window.start = () => dispatch(event)) : dispatch(event);
}

async function beforeItsScript(options) {
  const user = await openPage({ ...options, before: slowToCome, isAwaited: false });
  const start = () => user.page.evaluate(() => window.start()).then(user.settled);
  return { ...user, start };
}

/** Marks every path that is on a sheet now. Gives a way to count those that have come since. */
async function markPaths({ page }) {
  const paths = page.locator('.paper path');
  await paths.evaluateAll((all) => all.forEach((one) => (one.isOld = true)));
  return () => paths.evaluateAll((all) => all.filter(({ isOld }) => !isOld).length);
}

test('without scripts it shows the first sheets, and says what to do', async () => {
  const { page } = await openPage({ javaScriptEnabled: false, isAwaited: false });
  expect(await page.locator('#still svg:visible').count()).toBe(4);
  expect(await page.locator('#no-script').innerText()).toMatch(/only a picture[^]*web address/);
});

const sized = (width, height) => ({ viewport: { width, height } });

test.each([
  ['a laptop', sized(1366, 820)],
  ['a laptop in America', { ...sized(1366, 820), locale: 'en-US' }],
  ['a small laptop', sized(1024, 700)],
  ['a tablet', sized(900, 1100)],
  ['a large screen', sized(1920, 930)],
  ['a wide screen', sized(2560, 900)],
  ['a phone', PHONE],
])('on %s the still sheets lie near where the live ones will', async (_, options) => {
  const { page, start } = await beforeItsScript(options);
  const placeOf = (selector) => page.locator(selector).nth(1).boundingBox();
  const still = await placeOf('#still svg:visible');
  await start();
  const live = await placeOf('.paper');
  expect(Object.keys(live).filter((side) => Math.abs(live[side] - still[side]) > 24)).toEqual([]);
  expect(await page.locator('#still').count()).toBe(0);
});

test('axe finds nothing in the still, in either theme', async () => {
  const { page } = await beforeItsScript();
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await faultsFoundByAxe(page), colorScheme).toEqual([]);
  }
});

/** Runs in the page: notes how it stands when a control can first be seen. */
function noteFirstControl() {
  const isSeen = (one) => one.checkVisibility({ visibilityProperty: true });
  const all = (selector) => [...document.querySelectorAll(selector)];
  const look = () => {
    if (!all('button, input, select, textarea, summary').some(isSeen)) requestAnimationFrame(look);
    else
      window.first = {
        hasTicks: all('.ticks input').some(isSeen),
        sheets: all('.paper').filter((one) => isSeen(one) && one.ariaBusy === 'false').length,
      };
  };
  look();
}

test('no control is seen until they all work, and the live sheets are there', async () => {
  const { page } = await openPage({ before: noteFirstControl });
  await expect.poll(() => page.evaluate(() => window.first)).toEqual({ hasTicks: true, sheets: 4 });
  expect(await page.locator('#no-script').isVisible()).toBe(false);
});

test('on a phone of any width, all that can be made is in sight', async () => {
  const user = await openPage(PHONE);
  await user.choose('Open', { 'mine.yaml': 'name: Mine\nletters: [a, b]' });
  await user.pick('Score sheet');
  for (const width of [320, 360, 412]) {
    await user.page.setViewportSize({ width, height: 740 });
    const cutOrSmall = await user.page.locator('.make label').evaluateAll(
      (all, right) =>
        all.flatMap((one) => {
          const box = one.getBoundingClientRect();
          return box.left < 0 || box.right > right || box.width < 44 ? one.textContent : [];
        }),
      width,
    );
    expect([width, cutOrSmall]).toEqual([width, []]);
  }
});

test('on a larger screen, the longest name of a game stays on one line', async () => {
  const { page } = await openPage();
  for (const width of [800, 1024, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    const name = page.locator('.products label', { hasText: 'Kidscrabble' });
    const lines = await name.evaluate((label) => {
      const range = new Range();
      range.selectNode(label.lastChild);
      return range.getClientRects().length;
    });
    expect([width, lines]).toEqual([width, 1]);
  }
});

test('on a phone the box that renames a deck has room round it', async () => {
  const user = await flashcards('cat dog', PHONE);
  await user.showDecks();
  await user.press('Rename Flashcards');
  const row = await user.page.locator('.decks li').boundingBox();
  const box = await user.field('New title').boundingBox();
  expect(row.y + row.height - (box.y + box.height)).toBeGreaterThan(8);
});

/** Runs in the page: notes the title of each sheet that is ever in view, as the file is read and after. */
function noteSheets() {
  const seen = (window.seen = new Set());
  const look = () => {
    for (const paper of document.querySelectorAll('.paper, #still svg'))
      if (paper.checkVisibility())
        seen.add((paper.shadowRoot ?? paper).querySelector('title')?.textContent);
    seen.delete(undefined);
  };
  new MutationObserver(look).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
  });
}

test.each([
  ['comes back', (user) => user.type('Title', 'Phonics').then(user.reload)],
  [
    'follows a link',
    (user) => user.page.goto('about:blank').then(() => user.follow('#make=phonics')),
  ],
])('someone who %s sees no other deck', async (_, arrive) => {
  const user = await openPage({ before: noteSheets });
  expect(await user.page.evaluate(() => [...window.seen])).toEqual(['Alphabet Runner: cards']);
  await arrive(user);
  await expect.poll(() => user.text('.desk-top b')).toBe('Phonics');
  await user.settled();
  const seen = await user.page.evaluate(() => [...window.seen]);
  expect([user.page.url(), new Set(seen.map((title) => title.split(':')[0]))]).toEqual([
    PAGE_ADDRESS,
    new Set(['Phonics']),
  ]);
});

test('a change to one card repaints that card alone', async () => {
  const user = await flashcards('cat\ndog\nhen\nfox\npig\nrat');
  await user.type('Title', 'Farm');
  const newPaths = await markPaths(user);
  await user.page.locator('td.letter input').last().fill('bat');
  await user.settled();
  // Its panel, its border and its word.
  expect(await newPaths()).toBe(3);
});

test('after any changes, a sheet is just as it would be painted afresh', async () => {
  const user = await openPage();
  const painted = () =>
    user.page.locator('.paper').evaluateAll((all) => all.map((one) => one.shadowRoot.innerHTML));
  for (const change of [
    () => user.pick('Two-sided'),
    () => user.type('Sets', '2'),
    () => user.tick('Cards', false),
    () => user.pick('Kidscrabble'),
    () => user.pick('Score sheet'),
    () => user.pick('ABC cards'),
  ]) {
    await change();
    const repainted = await painted();
    await user.reload();
    expect((await painted()).map((afresh, at) => afresh === repainted[at])).toEqual(
      repainted.map(() => true),
    );
  }
});
