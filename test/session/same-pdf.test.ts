// Every list and deck file gives the command's PDF on the page. test/page/same-pdf.test.ts has a few in a browser.
import { readFileSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { fixture } from '../support/print.js';
import { openTab, withoutABrowser } from '../support/session.js';

withoutABrowser();

const filesIn = (...folders) =>
  folders.flatMap((folder) => readdirSync(fixture(folder)).map((file) => `${folder}/${file}`));
const command = (name, file) => folderWith().run([name, fixture(file), '-o', '-']);

async function opened(file) {
  const tab = await openTab();
  await tab.choose('flashcards');
  await tab.open({ [basename(file)]: readFileSync(fixture(file)) });
  return tab;
}

// The page stores a picture anew, so a list with pictures gives other bytes.
const LISTS = filesIn('tables', 'lists', 'classroom').filter(
  (file) => !/expected\.json$|pictures-\w+-cells/.test(file),
);

test.each(LISTS)('%s gives the same, or is refused by both', async (file) => {
  const tab = await opened(file);
  const isOpened = tab.listed().length > 0;
  const made = isOpened ? await tab.make() : undefined;
  const { status, bytes } = command(tab.deck().product === 'opened' ? 'kit' : 'cards', file);
  expect(made ? bytes.equals(made.bytes) : 'refused').toBe(status === 0 || 'refused');
});

test.each(filesIn('decks', 'released/1/decks'))(
  '%s gives the same, and the same again once it is saved',
  async (file) => {
    const tab = await opened(file);
    const expected = command('kit', file).bytes;
    const { name, bytes } = await tab.make('save');
    const saved = folderWith({ [name]: bytes }).run(['kit', name, '-o', '-']).bytes;
    expect([expected.equals((await tab.make()).bytes), expected.equals(saved)]).toEqual([
      true,
      true,
    ]);
  },
);
