// Tracing, mats and phonics are a tap or two from the first screen, and their PDFs are the command's.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { LIST, isSame, newDeck, openPage } from '../support/page.js';
import { fixture } from '../support/print.js';

const CLASS = { 'names.txt': readFileSync(fixture('classroom/class-of-30.txt'), 'utf8') };
const command = (line) => folderWith(CLASS).run(`${line} -o -`);

test('a class list gives pages to trace, in any layout and height', async () => {
  const user = await newDeck('Tracing', CLASS['names.txt']);
  const isAs = async (flags) =>
    isSame(await user.pdf(), command(`trace names.txt --name Tracing ${flags}`.trim()));
  expect(await user.text('.state')).toContain('30 sheets');
  expect(await isAs('')).toBe(true);
  await user.pick('Cards to wipe');
  await user.select('Height of the letters', '12mm');
  expect(await isAs('--tracing cards --letter-height 12mm')).toBe(true);
  await user.select('Height of the letters', '');
  expect(await isAs('--tracing cards')).toBe(true);
});

test('a class has its mats, and one typed sentence has one', async () => {
  const user = await newDeck('Name mats', CLASS['names.txt']);
  expect(isSame(await user.pdf(), command('spell names.txt --name "Name mats"'))).toBe(true);
  await user.press('New deck');
  await user.type(LIST, 'We go to the park.');
  expect(await user.column('letter')).toEqual(['We go to the park.']);
});

test('phonics has cards, and the first screen has twelve pictures', async () => {
  const user = await openPage();
  expect(await user.page.locator('.shelves img').count()).toBe(12);
  await user.pick('Phonics');
  await user.tick('Cards');
  await user.tick('Tiles', false);
  expect(isSame(await user.pdf(), command('cards phonics'))).toBe(true);
});
