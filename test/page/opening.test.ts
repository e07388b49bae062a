// The screen that the build draws, and how the live page takes over from it and repaints.
import { describe, expect, test } from 'vitest';
import { PAGE_ADDRESS } from '../support/chromium.js';
import { folderWith } from '../support/cli.js';
import { LIST, PHONE, flashcards, isSame, openPage } from '../support/page.js';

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

const placesOf = ({ page }) =>
  page.locator('.paper, .sheets, .bar, .zoom, #list, .credits').evaluateAll((all) =>
    Object.fromEntries(
      all.map((one) => {
        const { x, y, width, height } = one.getBoundingClientRect();
        return [one.ariaLabel || one.className || one.id, [x, y, width, height]];
      }),
    ),
  );

/** Marks every path that is on a sheet now. Gives a way to count those that have come since. */
async function markPaths({ page }) {
  const paths = page.locator('.paper path');
  await paths.evaluateAll((all) => all.forEach((one) => (one.isOld = true)));
  return () => paths.evaluateAll((all) => all.filter(({ isOld }) => !isOld).length);
}

test('without scripts it shows the first sheets, and says what to do', async () => {
  const { page } = await openPage({ javaScriptEnabled: false, isAwaited: false });
  expect(await page.locator('.paper svg:visible').count()).toBe(4);
  expect(await page.locator('#no-script').innerText()).toMatch(/only a picture[^]*web address/);
  expect(await (await openPage()).page.locator('#no-script').isVisible()).toBe(false);
});

const sized = (width, height) => ({ viewport: { width, height } });

test.each([
  ['a laptop', sized(1366, 820), '10 sheets of A4'],
  ['a laptop in America', { ...sized(1366, 820), locale: 'en-US' }, '11 sheets of Letter'],
  ['a tablet', sized(900, 1100), '10 sheets of A4'],
  ['a large screen', sized(1920, 930), '10 sheets of A4'],
  ['a wide screen', sized(2560, 900), '10 sheets of A4'],
  ['a phone', PHONE, '10 sheets of A4'],
])('on %s nothing moves as the live page takes over', async (_, options, count) => {
  const user = await beforeItsScript(options);
  expect(await user.text('.state b')).toBe(count);
  const before = await placesOf(user);
  await user.start();
  const moved = Object.entries(await placesOf(user)).filter(([name, place]) =>
    place.some((length, at) => !(Math.abs(length - before[name]?.[at]) < 0.5)),
  );
  expect([moved, await user.text('.state b')]).toEqual([[], count]);
});

test.each([800, 1024, 1280])(
  'at %i pixels the longest name of a game stays on one line',
  async (width) => {
    const { page } = await openPage(sized(width, 800));
    const name = page.locator('.products label', { hasText: 'Kidscrabble' });
    const lines = await name.evaluate((label) => {
      const range = new Range();
      range.selectNode(label.lastChild);
      return range.getClientRects().length;
    });
    expect(lines).toBe(1);
  },
);

test.each(['en-GB', 'en-US'])('in %s the drawn sheets are the live ones', async (locale) => {
  const user = await beforeItsScript({ locale });
  const newPaths = await markPaths(user);
  await user.start();
  expect(await user.page.locator('.paper path').count()).toBeGreaterThan(400);
  expect(await newPaths()).toBe(0);
});

describe('what is done before the script has come', () => {
  test('is kept, with the focus and the caret', async () => {
    const user = await beforeItsScript();
    for (const name of ['Rules', 'Box']) await user.page.getByRole('checkbox', { name }).uncheck();
    await user.field('Paper').selectOption('a3');
    await user.page.getByRole('radio', { name: 'Two-sided' }).check();
    await user.unfold('More');
    await user.field('Title').selectText();
    await user.page.keyboard.type('Our game');
    for (let step = 0; step < 4; step++) await user.page.keyboard.press('ArrowLeft');
    await user.start();
    await user.page.keyboard.type('own ');
    await user.settled();
    expect(await user.field('Print only these').isVisible()).toBe(true);
    const flags = '--pieces cards,scores --paper a3 --backs duplex --name "Our own game"';
    expect(isSame(await user.pdf(), folderWith().run(`kit alphabet-runner ${flags} -o -`))).toBe(
      true,
    );
  });

  test('goes to the thing that was chosen, and Download prints it', async () => {
    const user = await beforeItsScript();
    await user.page.getByRole('radio', { name: 'Flashcards' }).check();
    await user.field(LIST).pressSequentially('cat dog');
    await user.button('Download PDF').click();
    const [file] = await Promise.all([user.page.waitForEvent('download'), user.start()]);
    expect([file.suggestedFilename(), await user.column(), await user.titles()]).toEqual([
      'flashcards-cat-dog.pdf',
      ['cat', 'dog'],
      ['Flashcards'],
    ]);
  });
});

/** Runs in the page: notes the title of each sheet that is ever in view, as the file is read and after. */
function noteSheets() {
  const seen = (window.seen = new Set());
  const look = () => {
    for (const paper of document.querySelectorAll('.paper'))
      if (paper.checkVisibility()) seen.add(paper.shadowRoot?.querySelector('title')?.textContent);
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
  expect(await newPaths()).toBe(1);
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
