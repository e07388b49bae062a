// axe, the keyboard, and a phone.
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { PHONE, openPage } from '../support/page.js';

const LIST = 'Letters or words';

/** Between them they show every part of the page. */
const STATES = {
  'as it opens': async () => {},
  'with every control': async (user) => {
    await user.press('Other pieces');
    for (const piece of ['Tiles', 'Racks', 'Board']) await user.tick(piece);
    await user.pick('Two-sided');
    await user.press('Add names');
    await user.unfold('More');
    await user.unfold('See and edit');
    await user.press('Backs, captions…');
  },
  'with a fault': async (user) => {
    await user.type('Margin', '12');
    await user.page.locator('.fault').waitFor();
  },
  'with readings': async (user) => {
    await user.press('12 mm');
    await user.pick('Flashcards');
    await user.type(LIST, 'chat\tcat\nchien\tdog');
    await user.choose('Open', { 'a.txt': 'E 11 1\nA 8 1\nT 6 1' });
  },
  'with a note and a link': async (user) => {
    await user.type(LIST, `Word,Back\nchat,${'cat'.repeat(30)}`);
    await user.press('Copy link');
    await user.page.locator('.desk .note').waitFor();
  },
  'with the picker': async (user) => {
    await user.press('Dismiss');
    await user.press('Picture, row 1: none');
    await user.select('Or browse', 'Flags');
    await user.page.locator('.pictures img').first().waitFor();
  },
  'with the licences': async (user) => {
    await user.press('Close');
    await user.press('Licences');
  },
};

test.each([
  ['light', 'a wide screen', {}],
  ['dark', 'a wide screen', {}],
  ['light', 'a phone', PHONE],
  ['dark', 'a phone', PHONE],
])(
  'axe finds nothing, and nothing is too wide, in the %s theme on %s',
  async (colorScheme, _, device) => {
    const user = await openPage({ colorScheme, ...device });
    // The page's policy allows no script tag.
    await user.page.evaluate(axe.source);
    for (const [state, reach] of Object.entries(STATES)) {
      await reach(user);
      const found = await user.page.evaluate(async () => {
        const { violations } = await window.axe.run();
        return violations.map(
          ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`,
        );
      });
      const width = await user.page.evaluate(() => document.documentElement.scrollWidth);
      expect([state, found, width]).toEqual([state, [], user.page.viewportSize().width]);
    }
  },
);

test('on a phone it opens on a sheet, and the main button stays in reach on a low bar', async () => {
  const user = await openPage(PHONE);
  const bar = await user.page.locator('.bar').boundingBox();
  const sheet = await user.page.locator('.paper').first().boundingBox();
  expect(bar.height).toBeLessThan(100);
  expect(sheet.y + sheet.height).toBeLessThan(bar.y);
  await user.button('Licences').scrollIntoViewIfNeeded();
  const { x, y, width, height } = await user.button('Download PDF').boundingBox();
  expect([x + width <= 360, y + height <= 740, height >= 44]).toEqual([true, true, true]);
  await user.press('Preview');
  expect((await user.page.locator('.desk').boundingBox()).y).toBe(0);
});

test('flashcards with a picture are made and downloaded with the keyboard alone', async () => {
  const user = await openPage();
  const { keyboard } = user.page;
  const hasFocus = (control) => control.evaluate((one) => one === document.activeElement);
  const tabTo = async (control) => {
    for (let presses = 0; presses < 80 && !(await hasFocus(control)); presses++)
      await keyboard.press('Tab');
    expect(await hasFocus(control)).toBe(true);
  };
  await tabTo(user.page.getByRole('radio', { name: 'Alphabet Runner' }));
  await keyboard.press('ArrowRight');
  await keyboard.press('ArrowRight');
  await tabTo(user.field(LIST));
  await keyboard.type('owl');
  await user.settled();
  await tabTo(user.button('Picture, row 1: none'));
  await keyboard.press('Enter');
  await tabTo(user.button('owl'));
  await keyboard.press('Enter');
  expect(await hasFocus(user.button('Picture, row 1: owl'))).toBe(true);
  await tabTo(user.button('Download PDF'));
  const [file] = await Promise.all([user.page.waitForEvent('download'), keyboard.press('Enter')]);
  expect([file.suggestedFilename(), await user.text('.desk-top p')]).toEqual([
    'letters-cards.pdf',
    '1 card of 47 × 70 mm',
  ]);
});
