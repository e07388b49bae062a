// The page's PDF is the command's, byte for byte. test/session/same-pdf.test.ts has every list and deck file.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { isSame, newDeck, openPage } from '../support/page.js';
import { ROOT, fixture } from '../support/print.js';

const command = (...words) =>
  folderWith().run([
    ...words.flatMap((word) => (word.includes('/') ? word : word.split(' '))),
    '-o',
    '-',
  ]);

test('both games, each ready-made deck and the printer test, one after another', async () => {
  const user = await openPage();
  const products = JSON.parse(readFileSync(join(ROOT, 'src/page/products.json'), 'utf8'));
  const builtIn = products.filter(({ id, sample, kindOf = id }) => !sample && kindOf === id);
  expect(builtIn.length).toBe(8);
  for (const { title, template: deck } of builtIn) {
    await user.pick(title);
    const words = deck === 'calibrate' ? deck : `kit ${deck}`;
    expect([deck, isSame(await user.pdf(), command(words))]).toEqual([deck, true]);
  }
});

test('the margin that saves a sheet is one press away, and is then no longer offered', async () => {
  const user = await openPage({ locale: 'en-US' });
  expect(await user.text('.desk .note')).toContain('saves 1 sheet');
  await user.press('Margin: 6.35 mm');
  const tight = command('kit alphabet-runner --paper letter --margin 6.35mm');
  expect([isSame(await user.pdf(), tight), await user.text('.desk .note')]).toEqual([true, '']);
});

test('Letter is chosen where the region uses it, and holds for the next deck', async () => {
  const user = await openPage({ locale: 'en-US' });
  expect(await user.text('.state')).toMatch(/11 sheets of Letter\s+Print at 100%/);
  expect(isSame(await user.pdf(), command('kit alphabet-runner --paper letter'))).toBe(true);
  await user.select('Paper', 'a3');
  await user.pick('Kidscrabble');
  expect(isSame(await user.pdf(), command('kit kidscrabble --paper a3'))).toBe(true);
});

test('a kit in Arabic, in every other translation, and in alphabets with none', async () => {
  // A browser's own language must change nothing.
  const user = await openPage({ locale: 'ar-EG' });
  await user.pick('Kidscrabble');
  const translated = readdirSync(join(ROOT, 'templates/languages')).map((file) => file.slice(0, 2));
  expect(translated).toContain('ar');
  for (const code of [...translated, 'tr', 'el', 'vi', 'lt']) {
    await user.select('Or an alphabet', code);
    expect([code, isSame(await user.pdf(), command(`kit kidscrabble --alphabet ${code}`))]).toEqual(
      [code, true],
    );
  }
});

test('chosen pieces, with settings from every kind of control', async () => {
  const user = await newDeck('Alphabet Runner');
  await user.tick('Box', false);
  await user.tick('Rules', false);
  await user.tick('Score sheets', false);
  await user.select('Card size', 'poker');
  await user.pick('Two-sided');
  await user.pick('Teal');
  await user.type('Title', 'Zoë’s 🎉');
  await user.type('Sets', '3');
  await user.unfold('More');
  await user.tick('Clubs', false);
  await user.pick('Four, for either hand');
  await user.tick('Turn pieces to save paper', false);
  await user.type('Move the backs', '-1mm,2mm');
  await user.type('Print only these', 'N:hearts, Z');
  expect(await user.text('.state')).toMatch(/3 sheets of A4[^]*flipped on the long edge/);
  const { name, bytes } = await user.download();
  const flags =
    '--card-size poker --backs duplex --colour #08788a --sets 3 --suits spades,hearts,diamonds --corners 4 --no-turn --back-shift=-1mm,2mm --only N:hearts,Z';
  const expected = folderWith().run(`cards --name "Zoë’s 🎉" ${flags} -o -`);
  expect([name, isSame(bytes, expected)]).toEqual(['zoës-cards-reprint.pdf', true]);
});

test('groups, stock, a class list, and a hundred sets', async () => {
  const user = await openPage({ locale: 'en-US' });
  await user.pick('Sight words');
  await user.tick('Primer');
  await user.unfold('More');
  await user.select('Pre-cut sheets', 'avery-l7160');
  expect(await user.field('Paper').count()).toBe(0);
  expect(isSame(await user.pdf(), command('cards dolch --group primer --stock avery-l7160'))).toBe(
    true,
  );

  await user.pick('Kidscrabble');
  const names = fixture('classroom/names.csv');
  await user.choose('Open a class list', [names]);
  await user.type('Sets', '100');
  expect(
    isSame(
      await user.pdf(),
      command('kit kidscrabble --paper letter --sets 100 --players-from', names),
    ),
  ).toBe(true);
});

test("a font of one's own", async () => {
  const font = join(ROOT, 'node_modules/@expo-google-fonts/andika/Andika_700Bold_Italic.ttf');
  const user = await newDeck('Alphabet Runner');
  await user.unfold('More');
  await user.choose('Use a font file', [font]);
  expect(isSame(await user.pdf(), command('kit alphabet-runner --font', font))).toBe(true);
});

/** Between them they need each reader, and the browser's own decoders. whole-row.test.ts has Word's and OpenDocument's. */
const LISTS = [
  'classroom/french.csv',
  'lists/anki.txt',
  'lists/dates-1904.xlsx',
  'lists/grouped.md',
  'lists/number-formats.xlsx',
  'tables/damaged.csv',
  'tables/nested-map.json',
  'tables/unicode-text.txt',
];

test('a list in each format gives the same, or is refused by both', async () => {
  const user = await newDeck('Flashcards');
  let printed = 0;
  for (const file of LISTS.map(fixture)) {
    const expected = command('cards', file);
    await user.pick('Flashcards');
    await user.press('New deck');
    await user.choose('Open', [file]);
    const isRefused = (await user.text('.fault, .question')) !== '';
    expect([file, isRefused]).toEqual([file, expected.status !== 0]);
    if (isRefused) continue;
    const isDeck = await user.page
      .getByRole('radio', { name: 'Opened file', checked: true })
      .count();
    expect([file, isSame(await user.pdf(), isDeck ? command('kit', file) : expected)]).toEqual([
      file,
      true,
    ]);
    printed++;
  }
  expect(printed).toBe(6);
});

test('a deck file with every key of the first release; and the same again once it is saved', async () => {
  const user = await newDeck('Alphabet Runner');
  const file = fixture('released/1/decks/every-key.yaml');
  const expected = command('kit', file);
  await user.choose('Open', [file]);
  expect(isSame(await user.pdf(), expected)).toBe(true);
  const { name, bytes } = await user.download('Save');
  expect(isSame(folderWith({ [name]: bytes }).run(['kit', name, '-o', '-']).bytes, expected)).toBe(
    true,
  );
});

test('a saved deck keeps the ticked pieces and groups, and Open ticks them again', async () => {
  const user = await newDeck('Phonics');
  await user.press('Other pieces');
  await user.tick('Cards');
  await user.tick('Tiles', false);
  await user.tick('Phase 3');
  const expected = command('cards phonics --group phase3');
  expect(isSame(await user.pdf(), expected)).toBe(true);

  const { name, bytes } = await user.download('Save');
  const folder = folderWith({ [name]: bytes });
  expect(isSame(folder.run(`kit ${name} -o -`).bytes, expected)).toBe(true);
  await user.choose('Open', [folder.path(name)]);
  expect(isSame(await user.pdf(), expected)).toBe(true);
  await user.tick('Phase 3', false);
  expect(isSame(await user.pdf(), command('cards phonics'))).toBe(true);
});

test('a key that is set adds no piece to a saved deck, and takes none away', async () => {
  const user = await newDeck('Alphabet Runner');
  const folder = folderWith({ 'mine.yaml': 'name: Mine\nletters: A B C' });
  await user.choose('Open', [folder.path('mine.yaml')]);
  await user.select('Tile size', '30mm');
  const { bytes } = await user.download('Save');
  folder.write('saved.yaml', bytes);
  expect(isSame(await user.pdf(), folder.run('kit saved.yaml -o -'))).toBe(true);
});
