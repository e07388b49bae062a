// axe, the keyboard, and a phone.
import { expect, test } from 'vitest';
import { COLOUR_RULES, faultsFoundByAxe } from '../support/axe.js';
import { LIST, PHONE, flashcards, newDeck, openPage } from '../support/page.js';

/** Between them they show every part of the page. */
const STATES = {
  'as it opens': async () => {},
  'with every control': async (user) => {
    await user.press('Other pieces');
    for (const piece of ['Tiles', 'Racks', 'Board']) await user.tick(piece);
    await user.pick('Two-sided');
    await user.press('Add names');
    await user.type('Their names', 'Jack, Jack');
    await user.press('Insert or move: name 1');
    await user.unfold('Make something else');
    await user.unfold('More');
    await user.unfold(/See and edit.*rows/);
    await user.press('Backs, captions…');
  },
  'with a fault': async (user) => {
    await user.type('Margin', '12');
    await user.page.locator('.fault').waitFor();
  },
  'with a question': async (user) => {
    await user.press('12 mm');
    await user.pick('Flashcards');
    await user.type(LIST, 'chat\tcat\nchien\tdog');
    await user.choose('Open', {
      'a.txt': Buffer.from('\xe9t\xe9\tsummer\tn\nlit\tbed\tn', 'latin1'),
    });
    await user.unfold('Read it another way');
  },
  'with a note and a link': async (user) => {
    await user.press('New list');
    await user.type(LIST, `Word,Back\nchat,${'cat'.repeat(90)}`);
    await user.type('Print only these', 'chat');
    await user.press('Copy link');
    await user.page.locator('.desk .note').waitFor();
  },
  'with the picker': async (user) => {
    await user.press('Dismiss');
    await user.press('Picture, row 1: none');
    await user.select('Or browse', 'Flags');
    await user.page.locator('.pictures img').first().waitFor();
  },
  'with your decks': async (user) => {
    await user.press('Close');
    await user.showDecks();
    await user.press('Delete Alphabet Runner');
    await user.press('Rename a');
  },
  'about to erase': async (user) => {
    await user.press('Close');
    await user.press('Erase everything');
  },
  'with the licences': async (user) => {
    await user.press('Close');
    await user.press('Licences');
  },
};

/** Runs in the page. A tick is pressed by its label. */
function smallTargets() {
  const targets = [...document.querySelectorAll('button, select, textarea, summary, input')];
  return targets.flatMap((one) => {
    const { width, height } = (
      one.type === 'checkbox' ? one.labels[0] : one
    ).getBoundingClientRect();
    const isSmall = width > 0 && one.checkVisibility() && Math.min(width, height) < 43.5;
    return isSmall ? `${one.ariaLabel ?? one.textContent} ${one.type} ${width} × ${height}` : [];
  });
}

test.each([
  ['a wide screen', {}],
  ['a phone', PHONE],
])(
  'axe finds nothing, and nothing is too wide or too small, in either theme on %s',
  async (_, device) => {
    const user = await openPage(device);
    for (const [state, reach] of Object.entries(STATES)) {
      await reach(user);
      for (const [colorScheme, rules] of [
        ['dark', COLOUR_RULES],
        ['light', {}],
      ]) {
        await user.page.emulateMedia({ colorScheme });
        const found = await faultsFoundByAxe(user.page, rules);
        expect([state, colorScheme, found]).toEqual([state, colorScheme, []]);
      }
      const width = await user.page.evaluate(() => document.documentElement.scrollWidth);
      const small = device === PHONE ? await user.page.evaluate(smallTargets) : [];
      expect([state, width, small]).toEqual([state, user.page.viewportSize().width, []]);
    }
  },
);

test('on a phone, the first free of 30 labels is chosen by a tap or by the keyboard', async () => {
  const user = await flashcards('cat dog', PHONE);
  const { page } = user;
  await user.unfold('More');
  await user.select('Pre-cut sheets', 'avery-5160');
  const places = page.getByRole('group', { name: 'First free place' });
  await places.getByRole('radio', { name: 'Place 29: row 10, column 2' }).tap();
  await page.keyboard.press('ArrowRight');
  await user.settled();
  expect(await places.getByRole('radio', { name: /used$/ }).count()).toBe(29);
  expect(await user.text('.bar')).toMatch(/starts at place 30.*2 sheets of Letter/s);
  expect([await faultsFoundByAxe(page), await page.evaluate(smallTargets)]).toEqual([[], []]);
  await user.press('Undo');
  expect(await places.getByRole('radio', { checked: true }).ariaSnapshot()).toContain('Place 29');

  // The fault is beside what was just chosen.
  await user.pick('Cricut');
  const cutter = page.getByRole('group', { name: 'Cutting machine' });
  await cutter.getByRole('button', { name: /^Pre-cut sheets: None/ }).click();
  await user.settled();
  expect(await page.locator('.bar button').allInnerTexts()).toEqual(['Preview', 'Download zip']);
});

test('the printer test has two sides either way, and by hand says what to do above the buttons', async () => {
  const user = await newDeck('Printer test');
  const backs = user.page.getByRole('group', { name: 'Backs', exact: true });
  expect(await backs.locator('label').allInnerTexts()).toEqual(['Two-sided', 'Two-sided, by hand']);
  await user.pick('Two-sided, by hand');
  await user.pick('The same side up');
  expect(await user.text('.bar')).toMatch(
    /Print page 1\. Keep the sheet the same side up.*1 sheet of A4/s,
  );
});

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

test('on a phone, neither the pinned preview nor a notice covers the box in use', async () => {
  const user = await flashcards('cat dog', PHONE);
  await user.press('Preview');
  await user.press('New list');
  const isClear = (box) => {
    const { x, top, bottom } = box.getBoundingClientRect();
    return [top + 4, bottom - 4].every((y) => document.elementFromPoint(x + 20, y) === box);
  };
  await expect.poll(() => user.field(LIST).evaluate(isClear)).toBe(true);
  // As a phone does, to make room for its keyboard.
  await user.field(LIST).evaluate((box) => scrollBy(0, box.getBoundingClientRect().top - 60));
  expect(await user.field(LIST).evaluate(isClear)).toBe(true);
});

test('the focus is never lost when what was pressed goes', async () => {
  const user = await newDeck('Flashcards', 'cat dog owl');
  const focused = () =>
    user.page.evaluate(() => {
      const { ariaLabel, textContent, tagName } = document.activeElement;
      return ariaLabel ?? (textContent || tagName);
    });
  for (const [name, next] of [
    ['Find pictures', 'Backs, captions…'],
    ['Remove row 1', 'Remove row 1'],
    ['Remove row 2', 'Add a row'],
    ['New list', 'TEXTAREA'],
  ]) {
    await user.button(name).press('Enter');
    await user.settled();
    expect([name, await focused()]).toEqual([name, next]);
  }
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
  await user.settled();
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
    'flashcards-owl.pdf',
    '1 card of 47 × 70 mm',
  ]);
});
