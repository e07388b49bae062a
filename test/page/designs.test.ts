// Looks and designs in a real browser.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { LIST, isSame, newDeck, openPage } from '../support/page.js';
import { fixture } from '../support/print.js';

const textOf = (name) => readFileSync(fixture(`designs/${name}`), 'utf8');

test("a design that is dropped with its list gives the command's bytes, and is still there after a reload", async () => {
  const files = { 'river.csv': textOf('river.csv'), 'river.yaml': textOf('river.yaml') };
  const expected = folderWith(files).run('cards river.csv --design river.yaml --paper a4 -o -');
  const user = await openPage();
  await user.drop(files);
  expect(isSame(await user.pdf(), expected)).toBe(true);
  await user.pick('Framed');
  expect(isSame(await user.pdf(), expected)).toBe(false);
  await user.reload();
  await user.pick('Your design');
  expect(isSame(await user.pdf(), expected)).toBe(true);
  await user.press('Remove the design');
  expect(await user.page.getByRole('radio', { name: 'Your design' }).count()).toBe(0);
});

test("the looks are pictures, and the table's menus name what the chosen one shows", async () => {
  const user = await newDeck('Flashcards');
  await user.pick('Quiz');
  await user.type(LIST, textOf('quiz.csv'));
  await user.page.locator('.looks').scrollIntoViewIfNeeded();
  await expect.poll(() => user.page.locator('.looks img').count(), { timeout: 30_000 }).toBe(7);
  const chosen = await user.page
    .locator('thead select')
    .evaluateAll((all) => all.map((menu) => menu.selectedOptions[0].text));
  expect(chosen.join()).toBe('Topic,Question,Option,Option,Option,Option,Answer');
});
