// The pictures that have no emoji, in a real browser.
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { isSame, newDeck } from '../support/page.js';

test("the picker offers them by search and on a shelf, and they give the command's bytes", async () => {
  const user = await newDeck('Flashcards', 'zipper\nnoon');
  await user.press('Picture, row 1: none');
  await user.button('zip').locator('img').waitFor();
  await user.press('zip');
  await user.press('Picture, row 2: none');
  await user.select('Or browse', 'Everyday Things & Shapes');
  await user.press('lunch box');
  const deck = 'letters: [{ letter: zipper, picture: zip }, { letter: noon, picture: lunch box }]';
  const printed = folderWith({ 'Flashcards.yaml': deck }).run('cards Flashcards.yaml -o -');
  expect(isSame(await user.pdf(), printed)).toBe(true);
});
