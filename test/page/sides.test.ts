// Scripts, typed line breaks, and what goes on each side of a card.
import { readdirSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { fontsIn } from '../support/fonts.js';
import { isSame, newDeck } from '../support/page.js';
import { snapshot } from '../support/photos.js';
import { fixture } from '../support/print.js';
import { readPdf } from '../support/read-pdf.js';

const printed = (deck, flags = '') =>
  folderWith({ 'Flashcards.yaml': deck }).run(`cards Flashcards.yaml -o - ${flags}`.trim());

test("a list in each script gives the command's PDF", async () => {
  const user = await newDeck('Flashcards');
  for (const file of readdirSync(fixture('scripts'))) {
    const path = fixture(`scripts/${file}`);
    await user.choose('Open a list or photos', [path]);
    const command = folderWith().run(['cards', path, '-o', '-']);
    expect([file, isSame(await user.pdf(), command)]).toEqual([file, true]);
  }
});

test('the forms of Chinese characters can be chosen, once a list has some', async () => {
  const user = await newDeck('Flashcards', 'bone\nhill');
  const choice = user.page.getByRole('group', { name: 'Forms of Chinese characters' });
  expect(await choice.count()).toBe(0);
  await user.paste('Letters or words', '骨\n山');
  expect(fontsIn(await user.pdf()).join()).toContain('NotoSansSC');
  await user.pick('Japanese');
  expect(isSame(await user.pdf(), printed('letters: [骨, 山]', '--han japanese'))).toBe(true);
});

test("a heading's forms outlast an edit of the table, and don't pass to the next list", async () => {
  const user = await newDeck('Flashcards', 'Kanji\tMeaning\n骨\tbone\n海\tsea');
  const choice = user.page.getByRole('radio', { name: 'Japanese' });
  expect(fontsIn(await user.pdf()).join()).toContain('NotoSansJP');
  expect(await choice.isChecked()).toBe(true);
  await user.field('Letter or word, row 2').fill('空');
  await user.reload();
  expect(fontsIn(await user.pdf()).join()).toContain('NotoSansJP');
  await user.press('New list');
  await user.paste('Letters or words', '骨\n山');
  expect(fontsIn(await user.pdf()).join()).toContain('NotoSansSC');
});

test('Shift and Enter break a line in the table, and typing goes on', async () => {
  const user = await newDeck('Flashcards', 'go\nsee');
  await user.field('Letter or word, row 1').press('End');
  await user.page.keyboard.press('Shift+Enter');
  await user.page.keyboard.type('went');
  // A reload would cut off a write that is under way.
  await expect.poll(async () => JSON.stringify(await user.stored())).toContain('go\\nwent');
  await user.reload();
  expect(await user.field('Letter or word, row 1').inputValue()).toBe('go\nwent');
  expect(isSame(await user.pdf(), printed('letters: ["go\\nwent", see]'))).toBe(true);
});

test('long words turn the cards, until a size is chosen', async () => {
  const user = await newDeck('Flashcards', 'Schmetterling\nHausaufgaben');
  const deck = 'letters: [Schmetterling, Hausaufgaben]';
  expect(isSame(await user.pdf(), printed(deck, '--size 70x47mm'))).toBe(true);
  await user.select('Card size', '47x70mm');
  expect(isSame(await user.pdf(), printed(deck, '--size 47x70mm'))).toBe(true);
});

test('the front may show the picture alone, and a back may have a picture', async () => {
  const user = await newDeck('Flashcards', 'cat\ndog');
  await user.press('Find pictures');
  await user.pick('Picture alone');
  await user.press('Backs, captions…');
  await user.press('Back picture, row 2: none');
  await user.type('Search, in English', 'bone');
  await user.press('bone');
  const letters =
    '[{ letter: cat, picture: cat }, { letter: dog, picture: dog, backPicture: bone }]';
  expect(isSame(await user.pdf(), printed(`letters: ${letters}`, '--shows picture'))).toBe(true);
});

test('a logo of your own outlives an edit of the table, and is saved with the deck', async () => {
  const user = await newDeck('Flashcards', 'cat\ndog');
  await user.pick('Two-sided');
  await user.press('Choose a logo');
  await user.choose('Use my own photo', { 'Oak School.png': await snapshot().png().toBuffer() });
  await user.type('Copies, row 1', '2');
  await user.reload();
  const [, back] = await readPdf(await user.pdf());
  expect(back.images.length).toBeGreaterThanOrEqual(3);

  const { name, bytes } = await user.download('Save');
  expect(Object.keys(unzipSync(bytes))).toEqual([name.replace('zip', 'yaml'), 'Oak School.png']);
  const before = await user.pdf();
  await user.choose('Open a list or photos', { [name]: bytes });
  expect([(await user.pdf()).equals(before), (await user.rows()).length]).toEqual([true, 2]);

  await user.press('Change the logo');
  await user.press('No picture');
  expect((await readPdf(await user.pdf()))[1].images).toEqual([]);
});
