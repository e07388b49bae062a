// A person's own letters, pictures and font.
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { blockFont } from '../support/fonts.js';
import { isSame, openPage } from '../support/page.js';
import { PATCHES, drawing, drawingSvg } from '../support/photos.js';
import { picturesOf } from '../support/print.js';
import { workbook } from '../support/workbook.js';

const LIST = 'Letters or words';
const flashcards = () => openPage().then(async (user) => (await user.pick('Flashcards'), user));
const imagesIn = (pdf) =>
  [...pdf.toString('latin1').matchAll(/\/Width (\d+)\s+\/Height (\d+)/g)].map(([, ...size]) =>
    size.map(Number),
  );

test('one line is read as typed letters are, with its ranges', async () => {
  const user = await openPage();
  await user.pick('Kidscrabble');
  await user.type(LIST, '1..20');
  expect((await user.column()).length).toBe(20);
  expect(isSame(await user.pdf(), folderWith().run('kit kidscrabble --letters 1..20 -o -'))).toBe(
    true,
  );
});

test.each([
  ['a spreadsheet', 'Word\tCount\tBack\nchat\t2\tcat\nchien\t1\tdog\n'],
  ['a document', '1. ice cream\n2. hot dog\n3. apple pie\n'],
])('what is pasted from %s prints as that file would', async (_, text) => {
  const user = await flashcards();
  await user.paste(LIST, text);
  expect(isSame(await user.pdf(), folderWith({ letters: text }).run('cards letters -o -'))).toBe(
    true,
  );
});

test('a list that could mean several things offers its readings, and nothing is printed until one is chosen', async () => {
  const user = await flashcards();
  await user.type(LIST, 'chat\tcat\nchien\tdog');
  expect(await user.button('Download PDF').isDisabled()).toBe(true);
  await user.page
    .getByRole('button', { name: /^Columns: word, back/ })
    .first()
    .click();
  await user.settled();
  expect([await user.column(), await user.column('back')]).toEqual([
    ['chat', 'chien'],
    ['cat', 'dog'],
  ]);

  expect(await user.text('figcaption')).toBe('Cards, 1 of 1, front\nCards, 1 of 1, back');
  await user.type(LIST, 'pomme\tapple\npoire\tpear');
  expect(await user.text('.readings')).toContain('pomme');
});

test("what is said of an opened file doesn't cover the notes on its sheets", async () => {
  const user = await flashcards();
  await user.choose('Open', { 'a.csv': `Word,Back\nchat,${'cat'.repeat(30)}` });
  const notice = await user.page.locator('.notice').boundingBox();
  expect(notice.y + notice.height).toBeLessThan(
    (await user.page.locator('.desk .note').boundingBox()).y,
  );
});

test("a dropped workbook's other sheet is one press away", async () => {
  const user = await flashcards();
  const sheets = { Autumn: [['Word'], ['leaf'], ['nut']], Winter: [['Word'], ['snow'], ['ice']] };
  await user.drop({ 'terms.xlsx': workbook(sheets) });
  await user.page.getByRole('button', { name: /Only "Winter"/ }).click();
  await expect.poll(user.column).toEqual(['snow', 'ice']);
});

test('the table is edited by cell and by row, and typing in the box keeps its pictures', async () => {
  const user = await flashcards();
  await user.type(LIST, 'cat\ndog\nGran');
  await user.press('Find pictures');
  await user.field('Picture, row 2: dog').waitFor();
  await user.type('Copies, row 1', '3');
  await user.press('Remove row 3');
  await user.press('Add a row');
  await user.type('Letter or word, row 3', 'hen');
  await user.field(LIST).press('Control+End');
  await user.field(LIST).pressSequentially('s\nfox');
  await user.field(LIST).press('Control+Home');
  await user.field(LIST).pressSequentially('bob');
  const letters =
    '[{ letter: bobcat, count: 3, picture: cat }, { letter: dog, picture: dog }, hens, fox]';
  const expected = folderWith({ 'letters.yaml': `letters: ${letters}` }).run(
    'cards letters.yaml -o -',
  );
  expect(isSame(await user.pdf(), expected)).toBe(true);

  await user.type('Copies, row 2', 'many');
  expect(await user.text('#at-list .fault')).toMatch(/^Row 2, copies: "many" is not a number/);
  expect(await user.field('Copies, row 2').getAttribute('aria-invalid')).toBe('true');
});

test('a long list is shown a page at a time, and a longer one is over the limit', async () => {
  const user = await flashcards();
  const words = (count) => Array.from({ length: count }, (_, at) => `word${at}`).join('\n');
  await user.paste(LIST, words(300));
  await user.press('Earlier rows');
  await user.type('Letter or word, row 300', 'last');
  await user.field(LIST).focus();
  expect(await user.field(LIST).inputValue()).toMatch(/word298\nlast$/);
  await user.paste(LIST, words(5001).toUpperCase());
  expect(await user.text('#at-list .fault')).toContain('5,001 rows is over the limit of 5,000');
});

test('words for a game stop at its rules, which can be unticked; they can become flashcards', async () => {
  const user = await openPage();
  await user.type(LIST, 'cat dog');
  expect(await user.text('#at-pieces .fault')).toMatch(
    /^The rules can't be printed.*Untick “Rules”/,
  );
  await user.field('Rules').uncheck();
  await user.settled();
  expect(await user.text('.fault')).toBe('');
  await user.press('Make flashcards of these');
  expect(await user.text('.desk-top p')).toBe('2 cards of 47 × 70 mm');
  await user.pick('Letter tiles');
  expect(await user.text('.desk-top p')).toBe('2 tiles of 24 mm');
  await user.pick('Alphabet Runner');
  expect(await user.text('.desk-top p')).toMatch(/^56 cards/);
});

test("an alphabet's letters keep their language when the table is edited", async () => {
  const user = await openPage();
  await user.pick('Kidscrabble');
  await user.select('Or an alphabet', 'cy');
  await user.unfold('See and edit');
  await user.type('Copies, row 1', '1');
  expect(isSame(await user.pdf(), folderWith().run('kit kidscrabble --alphabet cy -o -'))).toBe(
    true,
  );
});

test('the picker finds pictures by name and by kind', async () => {
  const user = await flashcards();
  await user.type(LIST, 'apple 7');
  await user.press('Picture, row 1: none');
  await user.press('green apple');
  await user.press('Picture, row 2: none');
  await user.button('7 dots').waitFor();
  await user.select('Or browse', 'Food & Drink');
  await user.press('banana');
  const deck = 'letters: [{ letter: apple, picture: green apple }, { letter: 7, picture: banana }]';
  expect(
    isSame(await user.pdf(), folderWith({ 'letters.yaml': deck }).run('cards letters.yaml -o -')),
  ).toBe(true);
});

test('a photo is printed upright at 300 dpi, without what the camera wrote in it', async () => {
  const photo = await drawing()
    .rotate(270)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: 'Secret' } })
    .jpeg()
    .toBuffer();
  expect([photo.includes('Secret'), (await sharp(photo).metadata()).width]).toEqual([true, 800]);
  const user = await flashcards();
  await user.type(LIST, 'Gran');
  await user.press('Picture, row 1: none');
  await user.choose('Use my own photo', { 'gran.jpg': photo });
  await user.field('Picture, row 1: gran.jpg').waitFor();
  const pdf = await user.pdf();
  const folder = folderWith({
    'gran.jpg': photo,
    'letters.yaml': 'letters: [{ letter: Gran, picture: gran.jpg }]',
  });
  const expected = folder.run('cards letters.yaml -o -').bytes;
  expect([imagesIn(pdf).length, imagesIn(pdf), pdf.includes('Secret')]).toEqual([
    1,
    imagesIn(expected),
    false,
  ]);
  const [[ours], [theirs]] = [await picturesOf(pdf, 60), await picturesOf(expected, 60)];
  expect(ours.data.filter((level, at) => Math.abs(level - theirs.data[at]) > 40).length).toBe(0);
});

test('dropped photos go to the words that they are named for, or make rows of their own', async () => {
  const user = await flashcards();
  await user.type(LIST, 'Ann Ben');
  await user.drop({
    'ben.png': await drawing().png().toBuffer(),
    'Cy.svg': drawingSvg(),
    'Di.webp': await drawing().webp().toBuffer(),
  });
  await expect.poll(user.column).toEqual(['Ann', 'Ben', 'Cy', 'Di']);
  await user.field('Picture, row 2: ben.png').waitFor();
  const pdf = await user.pdf();
  const [{ data }] = await picturesOf(pdf, 30);
  const red = [...Buffer.from(PATCHES[0].slice(1), 'hex')];
  const isRed = (_, at) =>
    at % 4 === 0 && red.every((level, channel) => Math.abs(data[at + channel] - level) < 12);
  expect([imagesIn(pdf).length, data.filter(isRed).length > 300]).toEqual([3, true]);
});

test('a deck with photos and a font is saved with them, for the page and for the command', async () => {
  const user = await flashcards();
  await user.type(LIST, '猫 dog');
  expect(await user.text('#at-list .fault')).toContain('no font has "猫"');
  await user.choose('Open', {
    'blocks.ttf': blockFont('猫'),
    'dog.png': await drawing().png().toBuffer(),
  });
  const pdf = await user.pdf();
  const { name, bytes } = await user.download('Save');
  const files = unzipSync(bytes);
  expect([name, Object.keys(files)]).toEqual([
    'letters.zip',
    ['letters.yaml', 'blocks.ttf', 'dog.png'],
  ]);
  const run = folderWith(files).run('kit letters.yaml -o -');
  expect([run.status, imagesIn(run.bytes)]).toEqual([0, imagesIn(pdf)]);

  const other = await openPage();
  await other.choose('Open', { 'letters.yaml': files['letters.yaml'] });
  expect(await other.text('#at-list .fault')).toContain(
    '"dog.png" is missing. Drop that file on the page',
  );
  await other.choose('Open', { [name]: bytes });
  expect((await other.pdf()).equals(pdf)).toBe(true);
});

test("captions in a person's own list are not taken for text that lacks a translation", async () => {
  const user = await flashcards();
  await user.paste(LIST, 'Word\tCaption\nHund\tder Hund\nKatze\tdie Katze\n');
  await user.unfold('More');
  await user.select('Language of the sheets', 'de');
  expect(await user.column()).toEqual(['Hund', 'Katze']);
  expect(await user.text('main')).not.toMatch(/no German/);
});
