// Saved decks, the names of files, and files that can't be used.
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { blockFont } from '../support/fonts.js';
import { LIST, flashcards, isSame, newDeck, openPage } from '../support/page.js';
import { photo } from '../support/photos.js';
import { fixture } from '../support/print.js';

test('a file that is no good says why, and leaves the work as it was', async () => {
  const user = await flashcards('Ann\nBen');
  const stored = await user.stored();
  const jpeg = await photo(1, 800, 600);
  const huge = await sharp({
    create: { width: 11_000, height: 10_000, channels: 3, background: 'red' },
  })
    .png()
    .toBuffer();
  for (const [files, message] of [
    [{ 'a.yaml': 'letters: A B\ncards: { size: 5 }' }, /line 2: "5" has no unit/i],
    [{ 'a.json': '{"letters": [' }, /line 1/i],
    [{ 'a.csv': '' }, /a.csv/],
    [{ 'a.txt': 'a\0b\xff' }, /can't be read as text/],
    [{ 'a.csv': Buffer.alloc(6 * 2 ** 20, 'a\n') }, /6 MB is over the limit of 5 MB/],
    [
      { 'a.xlsx': zipSync({ 'a.txt': Buffer.from('a'), 'b.txt': Buffer.from('b') }) },
      /Nothing was opened/,
    ],
    [{ 'a.zip': 'PK\x03\x04 and no more' }, /a.zip: the file is damaged/],
    [{ 'a.zip': zipSync({}) }, /no list, deck, photo or font/],
    [{ 'a.csv': 'A', 'b.csv': 'B', 'c.jpg': jpeg }, /isn't clear which deck "c.jpg" is for/i],
    [{ 'a.csv': 'A', 'b.json': '{"letters": [' }, /b.json, line 1/],
    [{ 'a.csv': 'A', 'a.jpg': jpeg.subarray(0, jpeg.length / 2) }, /a.jpg is damaged or cut short/],
    [{ 'a.gif': 'GIF89a' }, /a.gif is not a JPEG/],
    [{ 'a.png': huge }, /110 megapixels is over the limit of 100/],
    [{ 'a.ttf': blockFont('a').subarray(0, 90) }, /this font can't be used: it is damaged/],
    [
      {
        'a.woff2': readFileSync(
          fixture('../node_modules/@fontsource/andika/files/andika-latin-400-normal.woff2'),
        ),
      },
      /it is WOFF2/,
    ],
  ]) {
    await user.choose('Open', files);
    expect(await user.text('.notice')).toMatch(message);
    expect(await user.stored()).toEqual(stored);
  }
});

test.each([
  [
    'an alphabet and names',
    'Kidscrabble',
    async (user) => {
      await user.select('Or an alphabet', 'uk');
      await user.press('Add names');
      await user.type('Their names', 'Smith, Ann\nBen');
      await user.press('Every whole line is one');
    },
  ],
  [
    'a stock that sets the size aside',
    'ABC cards',
    (user) => user.select('Pre-cut sheets', 'avery-5371'),
  ],
  [
    'colours, and a key taken away',
    'Phonics',
    async (user) => {
      await user.type('Colour of phase 3', '#123456');
      await user.tick('Wider tiles for longer sounds', false);
      await user.type('Title', '');
    },
  ],
  [
    'a list, and its own columns',
    'Alphabet Runner',
    async (user) => {
      await user.press('Use my own letters');
      await user.type(LIST, 'a..z');
      await user.tick('Rules', false);
      await user.type('Title of column 1', 'Mine: "all"');
    },
  ],
  [
    'a marked board',
    'Letter tiles',
    async (user) => {
      await user.press('Other pieces');
      await user.tick('Board');
      await user.type('Marked squares', 'W . .\n. W .');
      await user.press('Add a mark');
      await user.type('Mark 1', 'W');
      await user.type('Label of mark 1', 'Double');
    },
  ],
  [
    'six letters, and its rules left out',
    'Kidscrabble',
    async (user) => {
      await user.press('Use my own letters');
      await user.type(LIST, 's a t p i n');
      if (await user.button('Leave out Rules').count()) await user.press('Leave out Rules');
    },
  ],
  [
    'Welsh rules of its own',
    'Kidscrabble',
    async (user) => {
      await user.select('Or an alphabet', 'cy');
      await user.unfold('Edit the rules');
      expect(await user.field('Step 1').first().inputValue()).not.toMatch(/\bthe\b/);
      await user.field('Step 1').first().fill('Dechrau');
    },
  ],
])(
  'a deck that is saved with %s prints the same from the command, and once it is opened',
  async (_, title, steps) => {
    const user = await newDeck(title, '', { locale: 'en-US' });
    await user.unfold('More');
    await steps(user);
    const { name, bytes } = await user.download('Save');
    const pdf = await user.pdf();
    expect(isSame(pdf, folderWith({ [name]: bytes }).run(`kit ${name} -o -`))).toBe(true);
    await user.choose('Open', { [name]: bytes });
    expect((await user.pdf()).equals(pdf)).toBe(true);
  },
);

test('a deck that would not print is not saved, and the fault goes once it is mended', async () => {
  const user = await newDeck('Alphabet Runner');
  await user.press('Use my own letters');
  await user.type(LIST, 'cat dog');
  await user.press('Save');
  expect(await user.text('.notice')).toMatch(/not saved[^]*rules can't be printed/);
  await user.tick('Rules', false);
  expect(await user.text('.notice, .fault')).toBe('');
});

test('a reopened deck has its rows in the table, and a word that is typed is added to them', async () => {
  const user = await newDeck('Flashcards', 'cat\ndog');
  const { name, bytes } = await user.download('Save');
  await user.choose('Open', { [name]: bytes });
  await user.type(LIST, 'hen');
  expect(await user.column()).toEqual(['cat', 'dog', 'hen']);
  await user.unfold('Make something else');
  await user.press('Copy as Letter tiles');
  expect(await user.text('.desk-top p')).toBe('3 tiles of 24 mm');
});

test("files are named after the deck's title, or else after what tells it from others", async () => {
  const user = await flashcards('cat\ndog\nhen\nfox');
  const names = async () => [(await user.download('Save')).name, (await user.download()).name];
  expect(await names()).toEqual(['flashcards-cat-dog-hen.yaml', 'flashcards-cat-dog-hen.pdf']);
  await user.type('Title', '../Zoë’s week 3?');
  expect(await names()).toEqual(['zoës-week-3.yaml', 'zoës-week-3-cards.pdf']);
  await user.pick('Kidscrabble');
  await user.select('Or an alphabet', 'cy');
  expect(await names()).toEqual(['kidscrabble-welsh.yaml', 'kidscrabble-welsh.pdf']);
  await user.pick('Score sheet');
  await user.type('Title', '');
  expect([await user.text('.desk-top b'), ...(await names())]).toEqual([
    'Scores',
    'scores.yaml',
    'scores.pdf',
  ]);
});

test("a saved zip says that it is from Unix, so that unzip keeps the accents in its photos' names", async () => {
  const user = await newDeck('Flashcards');
  await user.drop({ 'Zoë.jpg': await photo(1, 60, 40) });
  const { bytes } = await user.download('Save');
  const entry = bytes.lastIndexOf('PK\x01\x02');
  expect([bytes[entry + 5], bytes.includes('Zoë.jpg', entry)]).toEqual([3, true]);
});

test("an opened file keeps its own paper until one is chosen, and doesn't change the printer's", async () => {
  const user = await openPage();
  await user.choose('Open', { 'a.yaml': 'letters: A B\ncards: {}\nprint: { paper: a5 }' });
  expect(await user.text('.state b')).toBe('1 sheet of A5');
  await user.pick('Numbers');
  expect(await user.text('.state b')).toMatch(/of A4$/);
  await user.openDeck('A, B');
  await user.select('Paper', 'a4');
  expect(await user.text('.state b')).toBe('1 sheet of A4');
});
