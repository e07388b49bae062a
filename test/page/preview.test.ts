// The sheets in view, the controls, faults, and long jobs.
import { expect, test } from 'vitest';
import { KEYS } from '../../src/engine/index.js';
import { newDeck, openPage } from '../support/page.js';

const titleOf = (user) => user.page.locator('.paper title').first().textContent();

/** Runs in the page. While `isHeld`, tasks don't reach the workers, as if each took for ever. */
function holdable() {
  const post = Reflect.get(Worker.prototype, 'postMessage');
  window.held = [];
  Worker.prototype.postMessage = function (...message) {
    if (window.isHeld) window.held.push(() => post.apply(this, message));
    else post.apply(this, message);
  };
}
const hold = ({ page }, isHeld) => page.evaluate((is) => (window.isHeld = is), isHeld);

test('every key of a deck has a control, which shows only where it counts', async () => {
  const user = await openPage();
  const shown = () =>
    user.page.locator('.control[id]').evaluateAll((all) => all.map(({ id }) => id.slice(3)));
  expect(await shown()).toEqual([
    'list',
    'name',
    'players',
    'print.paper',
    'print.sets',
    'cards.size',
    'print.landscape',
    'print.backs',
    'print.ink',
    'case',
    'colour',
    'logo',
    'scores.style',
  ]);
  await user.unfold('More');
  await user.pick('Two-sided, by hand');
  const forCards = await shown();
  await user.pick('Kidscrabble');
  const forTiles = await shown();
  expect([forCards.includes('tiles.size'), forTiles.includes('print.flip')]).toEqual([
    false,
    false,
  ]);
  await user.pick('Score sheet');
  const forPad = await shown();
  await user.pick('Star chart');
  const forChart = await shown();
  await user.pick('Numbers');
  await user.pick('Sums');
  const forSums = await shown();
  await user.pick('Flashcards');
  const forSample = await shown();
  await user.type('Letters or words', 'cat\n骨');
  const forChinese = await shown();
  await user.type('Letters or words', 'Word\tBack\nchat\tcat');
  const forBacks = await shown();
  await user.select('Pre-cut sheets', 'avery-5371');
  const forStock = await shown();
  await user.select('Pre-cut sheets', '');
  await user.type('Letters or words', 'a..z');
  for (const game of ['Word mats', 'Tracing', 'Bingo', 'Pairs', 'Dice']) await user.tick(game);
  const all = new Set([
    ...forCards,
    ...forTiles,
    ...forPad,
    ...forChart,
    ...forSums,
    ...forSample,
    ...forChinese,
    ...forBacks,
    ...forStock,
    ...(await shown()),
  ]);
  // The ticks for groups and for pieces are made by hand, and are held in same-pdf.test.ts.
  expect(KEYS.map(({ name }) => name).filter((name) => !all.has(name))).toEqual([
    '$schema',
    'version',
    // Save writes these two, from the list and its file's name.
    'headings',
    'madeFrom',
    'groups',
    'pieces',
    'keywordsOn',
  ]);
});

test('a fault sits beside its cause and names no flag, and the last good sheets stay, dimmed', async () => {
  const user = await newDeck('Alphabet Runner');
  await user.select('Card size', 'other');
  await user.type('Card size, in mm or inches', '300x400mm');
  const fault = await user.text('[id="at-cards.size"] .fault');
  expect(fault).toMatch(/can't fit A4 paper[^]*make “Card size” smaller, or “Paper” larger/);
  expect(await user.text('body')).not.toMatch(/--\w|cards\.size/);
  expect(await titleOf(user)).toBe('Alphabet Runner: cards');
  expect(
    await user.page
      .locator('.paper')
      .first()
      .evaluate((paper) => getComputedStyle(paper).opacity),
  ).toBe('0.4');
  expect([
    await user.button('Download PDF').isDisabled(),
    await user.button('Open to print').isDisabled(),
  ]).toEqual([true, true]);

  await user.type('Title', 'No part of it');
  expect(await user.text('[id="at-cards.size"] .fault')).toBe(fault);

  await user.type('Card size, in mm or inches', '2.5x3.5');
  await user.press('2.5 × 3.5 in');
  expect(await user.text('.desk-top p')).toMatch(/^56 cards of 63.5 × 88.9 mm/);
});

test('"Show me" leads to a fault that is folded away, even after a reload', async () => {
  const user = await newDeck('Alphabet Runner');
  await user.unfold('More');
  await user.type('Rounds', '0');
  await user.page.reload();
  await user.page.locator('.fault').waitFor();
  await user.unfold('More');
  await user.button('Show me').click();
  await expect
    .poll(() => user.page.evaluate(() => document.activeElement.labels?.[0].textContent))
    .toBe('Rounds');
});

test('a setting that a fault names can be reached, though no sheet has used it yet', async () => {
  const user = await openPage();
  await user.pick('Score sheet');
  await user.select('Paper', 'a5');
  await user.pick('Alphabet Runner');
  await user.button('Height of the stack').click();
  await user.field('Height of the stack').waitFor();
  expect(await user.text('[id="at-print.paper"] .fault')).toMatch(/^Box: /);
});

test('of a thousand sheets only those in view are mounted, down to the last, and they zoom', async () => {
  const user = await newDeck('Alphabet Runner');
  await user.type('Sets', '100');
  expect(await user.text('.state b')).toBe('1,000 sheets of A4');
  // The desk is measured a frame after its size changes, as that does when a progress bar goes.
  // So each step is taken again until it holds.
  const showsTheLast = async () => {
    await user.page.locator('.sheets').evaluate((desk) => desk.scrollTo(0, desk.scrollHeight));
    return user.page.getByRole('img', { name: 'Box, 100 of 100' }).locator('svg').isVisible();
  };
  await expect.poll(showsTheLast).toBe(true);
  expect(await user.page.locator('.paper').count()).toBeLessThan(9);
  // In one step, as a sheet may be unmounted between being found and being measured.
  const size = () =>
    user.page.evaluate(() => document.querySelector('.paper').getBoundingClientRect().toJSON());
  const { width, height } = await size();
  expect(height / width).toBeCloseTo(297 / 210, 2);
  const growth = async () => {
    await user.page.getByTitle('Fit the sheets in view').click();
    const fitted = await size();
    await user.press('Zoom in');
    return (await size()).width / fitted.width;
  };
  await expect.poll(growth).toBeCloseTo(1.5, 1);
});

test("a tick that comes before another game's controls do changes nothing", async () => {
  const user = await openPage({ before: holdable });
  await hold(user, true);
  await user.page.getByRole('radio', { name: 'Kidscrabble' }).check();
  await user.field('Rules').click({ force: true });
  await hold(user, false);
  await user.page.evaluate(() => window.held.forEach((send) => send()));
  await user.settled();
  await user.tick('Rules', false);
  expect(await user.text('.desk-top p')).toMatch(/^78 tiles(?!.*(rules|cards))/);
});

test('a stale result is never shown', async () => {
  const user = await openPage({ before: holdable });
  await hold(user, true);
  await user.field('Sets').fill('2');
  await user.field('Sets').fill('3');
  const seen = await user.page.evaluateHandle(() => {
    const texts = [];
    const top = document.querySelector('.desk-top p');
    new MutationObserver(() => texts.push(top.textContent.slice(0, 9))).observe(top, {
      subtree: true,
      characterData: true,
      childList: true,
    });
    window.isHeld = false;
    for (const send of window.held) send();
    return texts;
  });
  await user.settled();
  expect(await seen.jsonValue()).toEqual(['168 cards']);
});

test('a long preview shows progress and can be cancelled, and a newer change ends it', async () => {
  const user = await openPage({ before: holdable });
  await hold(user, true);
  await user.field('Title').fill('Slow');
  await user.page.getByRole('progressbar', { name: 'Drawing the sheets' }).waitFor();
  await user.press('Cancel');
  expect([await user.text('.state b'), await user.button('Download PDF').isDisabled()]).toEqual([
    'Stopped',
    true,
  ]);
  expect(await user.text(':focus')).toBe('Draw them again');
  await user.button('Draw them again').click();
  await hold(user, false);
  await user.type('Title', 'Quick');
  expect(await titleOf(user)).toBe('Quick: cards');
});

test('a long PDF shows how far it has got, and can be cancelled', async () => {
  const user = await newDeck('Alphabet Runner');
  const downloads = [];
  user.page.on('download', (file) => downloads.push(file));
  await user.pick('Flashcards');
  await user.type('Letters or words', '1..100');
  await user.select('Card size', 'page');
  await user.type('Sets', '100');
  await user.button('Download PDF').click();
  await user.page.waitForFunction(() => {
    if (!(document.querySelector('progress')?.value > 0)) return false;
    document.querySelector('.state button').focus();
    document.activeElement.click();
    return true;
  });
  await expect.poll(() => user.text('.state b')).toBe('10,000 sheets of A4');
  expect(await user.text(':focus')).toBe('Open to print');
  await user.type('Sets', '1');
  await user.pdf();
  expect(downloads.length).toBe(1);
});

test('"Open to print" opens the same PDF in a tab, or offers to if that is blocked', async () => {
  const user = await openPage({
    hasViewer: true,
    before: () => {
      const addressOf = URL.createObjectURL.bind(URL);
      URL.createObjectURL = (blob) => ((window.last = blob), addressOf(blob));
      const open = window.open;
      window.open = (...given) =>
        window.wasBlocked ? open(...given) : ((window.wasBlocked = true), null);
    },
  });
  await user.press('Open to print');
  const [tab] = await Promise.all([
    user.page.waitForEvent('popup'),
    user.button('Open it').click(),
  ]);
  await expect.poll(() => tab.url()).toMatch(/^blob:/);
  const bytes = await user.page.evaluate(async () => [
    ...new Uint8Array(await window.last.arrayBuffer()),
  ]);
  // The browser's viewer has started, which the page's policy might have stopped.
  await expect.poll(() => tab.frames().length).toBeGreaterThan(1);
  await tab.close();
  expect(Buffer.from(bytes).equals(await user.pdf())).toBe(true);
});
