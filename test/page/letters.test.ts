// A person's own letters, pictures and font.
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { blockFont } from '../support/fonts.js';
import { LIST, isSame, newDeck, openPage } from '../support/page.js';
import { PATCHES, drawing, drawingSvg, snapshot } from '../support/photos.js';
import { picturesOf, template } from '../support/print.js';
import { workbook } from '../support/workbook.js';

/** An untitled list is named after its product. */
const printed = (deck) => folderWith({ 'Flashcards.yaml': deck }).run('cards Flashcards.yaml -o -');
const imagesIn = (pdf) =>
  [...pdf.toString('latin1').matchAll(/\/Width (\d+)\s+\/Height (\d+)/g)].map(([, ...size]) =>
    size.map(Number),
  );

test('one line is read as typed letters are, with its ranges', async () => {
  const user = await newDeck('Kidscrabble');
  await user.press('Use my own letters');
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
  const user = await newDeck('Flashcards');
  await user.paste(LIST, text);
  expect(
    isSame(await user.pdf(), folderWith({ Flashcards: text }).run('cards Flashcards -o -')),
  ).toBe(true);
});

test('a list in doubt is shown in its first reading, and Download goes to its one question', async () => {
  const user = await newDeck('Flashcards', 'chat\tcat\tn\nchien\tdog\tn');
  const downloads = [];
  user.page.on('download', (file) => downloads.push(file));
  expect((await user.rows())[0]).toEqual({ letter: 'chat', back: 'cat', backCaption: 'n' });
  expect(await user.text('figcaption')).toBe('Cards, 1 of 1, front\nCards, 1 of 1, back');
  await user.reload();
  for (const name of ['Download PDF', 'Open to print', 'Save']) {
    await user.press(name);
    await expect.poll(() => user.text(':focus')).toBe("Yes, that's right");
  }
  await user.press("Yes, that's right");
  expect([await user.text('.question'), downloads]).toEqual(['', []]);
  expect(
    isSame(
      await user.pdf(),
      printed(
        'letters: [{ letter: chat, back: cat, backCaption: n }, { letter: chien, back: dog, backCaption: n }]',
      ),
    ),
  ).toBe(true);
  await user.type(LIST, 'pomme\tapple\npoire\tpear');
  expect(await user.text('.question b')).toBe('Is each column what its menu says?');
});

test("each column's menu says what it holds, before the table is edited and after", async () => {
  const user = await newDeck(
    'Flashcards',
    'Fruit\tObst\tFarbe\nplum\tPflaume\tblau\npear\tBirne\tgrün',
  );
  await user.tick('First row is headings', false);
  expect((await user.rows()).length).toBe(3);
  await user.tick('First row is headings');
  await user.select('What column 2 holds', 'letter');
  await user.select('What column 1 holds', 'back');
  await user.select('What column 3 holds', 'caption');
  expect([await user.text('thead i'), await user.text('.question')]).toEqual([
    'Fruit\nObst\nFarbe',
    '',
  ]);
  await user.field('Back, row 1').press('End');
  await user.page.keyboard.type('s!');
  await user.settled();
  expect((await user.rows())[0]).toEqual({ back: 'plums!', letter: 'Pflaume', caption: 'blau' });
  await user.select('What column 1 holds', 'letter');
  await user.select('What column 3 holds', 'skip');
  expect(await user.rows()).toEqual([
    { letter: 'plums!', back: 'Pflaume' },
    { letter: 'pear', back: 'Birne' },
  ]);
});

test("a text that isn't UTF-8 gets a menu of languages, and the table shows each", async () => {
  const user = await newDeck('Flashcards');
  await user.choose('Open', { 'a.txt': Buffer.from([0xe8, 0x61, 0x6a, 10, 0x6b, 0xf9, 0xf2]) });
  expect([await user.column(), await user.text('.question b')]).toEqual([
    ['èaj', 'kùò'],
    'Do the words in the table look right?',
  ]);
  await user.reload();
  await user.select('Language of the file', { label: 'Polish, Czech or Hungarian' });
  expect([await user.column(), await user.text('.question')]).toEqual([['čaj', 'kůň'], '']);
});

test("what is said of an opened file doesn't cover the notes on its sheets", async () => {
  const user = await newDeck('Flashcards');
  await user.choose('Open', { 'a.csv': `Word,Back\nchat,${'cat'.repeat(90)}` });
  const notice = await user.page.locator('.notice').boundingBox();
  expect(notice.y + notice.height).toBeLessThan(
    (await user.page.locator('.desk .note').boundingBox()).y,
  );
});

test("a dropped workbook's other sheet is one press away", async () => {
  const user = await newDeck('Flashcards');
  const sheets = { Autumn: [['Word'], ['leaf'], ['nut']], Winter: [['Word'], ['snow'], ['ice']] };
  await user.drop({ 'terms.xlsx': workbook(sheets) });
  await user.page.getByRole('button', { name: /Only "Winter"/ }).click();
  await expect.poll(user.column).toEqual(['snow', 'ice']);
  await user.select('Which sheet', 'all');
  expect(await user.column()).toEqual(['leaf', 'nut', 'snow', 'ice']);
});

test('the table is edited by cell and by row, and from then on the box only adds rows', async () => {
  const user = await newDeck('Flashcards', 'cat\ndog\nGran\nowl');
  await user.press('Find pictures');
  await user.type('Copies, row 1', '3');
  await user.button('Remove row 3').dblclick();
  await user.press('Add a row');
  await user.type('Letter or word, row 4', 'hen');
  expect(await user.field(LIST).inputValue()).toBe('');
  await user.field(LIST).pressSequentially('a..c');
  const letters = '[{ letter: cat, count: 3 }, dog, owl, hen, a, b, c]';
  expect(isSame(await user.pdf(), printed(`findPictures: true\nletters: ${letters}`))).toBe(true);

  await user.type('Copies, row 2', 'many');
  expect(await user.text('#at-list .fault')).toMatch(/^Row 2, copies: "many" is not a number/);
  expect(await user.field('Copies, row 2').getAttribute('aria-invalid')).toBe('true');
});

test('rows that the box has added stay when it is typed over or emptied', async () => {
  const user = await newDeck('Flashcards', 'cat\nice cream');
  await user.type('Copies, row 1', '2');
  await user.paste(LIST, 'hen\npig');
  await user.reload();
  await user.paste(LIST, 'cow\nfox');
  await user.type(LIST, '');
  await user.type(LIST, 'polar bear');
  expect(await user.column()).toEqual([
    'cat',
    'ice cream',
    'hen',
    'pig',
    'cow',
    'fox',
    'polar bear',
  ]);
});

test('cells that are pasted in the table run down and along it', async () => {
  const user = await newDeck('Flashcards', 'cat dog');
  await user.press('Backs, captions…');
  await user.paste('Back, row 1', 'chat\tpet\r\nchien\t\r\n');
  await user.paste('Letter or word, row 2', 'hound\nhen');
  expect(await user.rows()).toEqual([
    { letter: 'cat', back: 'chat', caption: 'pet' },
    { letter: 'hound', back: 'chien' },
    { letter: 'hen' },
  ]);
});

test('a register gives the players their first names alone, pasted or in another encoding', async () => {
  const user = await newDeck('Alphabet Runner');
  await user.pick('Score sheet');
  await user.press('Add names');
  await user.paste('Their names', 'Surname\tFirst name\tNotes\nHill\tAnn\tshy\nWood\tBen\t');
  await user.unfold('See and edit the 2 names');
  expect(await user.column()).toEqual(['Ann', 'Ben']);
  await user.choose('Open a class list', {
    'a.csv': Buffer.from('First name\nZo\xeb\nCy', 'latin1'),
  });
  await user.press("Yes, that's right");
  await user.type('Their names', 'Zoë');
  expect([await user.column(), await user.text('.names .note')]).toEqual([
    ['Zoë', 'Cy', 'Zoë'],
    expect.stringContaining('more than one Zoë'),
  ]);
  await user.type('Surname, row 1', 'Hill');
  await user.type('Surname, row 3', 'Hall');
  const expected = folderWith().run('kit tally --players "Zoë Hi.,Cy,Zoë Ha." -o -');
  expect(isSame(await user.pdf(), expected)).toBe(true);
});

test('Enter goes down the table, and a row can be inserted and moved', async () => {
  const user = await newDeck('Flashcards', 'cat dog');
  const { keyboard } = user.page;
  const focusIs = (label) =>
    expect.poll(() => user.page.locator(':focus').getAttribute('aria-label')).toBe(label);
  await user.field('Copies, row 1').press('Enter');
  await focusIs('Copies, row 2');
  await keyboard.press('Enter');
  await focusIs('Letter or word, row 3');
  await keyboard.type('hen');
  await user.press('Insert or move: row 1');
  await user.press('Move down');
  await expect.poll(() => user.text(':focus')).toBe('Move down');
  await user.press('Insert above');
  await focusIs('Letter or word, row 2');
  await keyboard.type('owl');
  await expect.poll(user.column).toEqual(['dog', 'owl', 'cat', 'hen']);
});

test('words that are typed on the first screen become flashcards, with no key lost', async () => {
  const user = await openPage();
  await user.field(LIST).pressSequentially('cat dog');
  await user.settled();
  expect([await user.text('.desk-top p, .fault'), await user.titles()]).toEqual([
    '2 cards of 47 × 70 mm',
    ['Flashcards'],
  ]);
  await user.press('Undo');
  expect(await user.text('.desk-top b')).toBe('Alphabet Runner');
});

test('a list becomes flashcards unless the game has been asked to take it, and is copied to name mats', async () => {
  const user = await openPage();
  await user.choose('Open', { 'a.txt': 'Ann\nBen' });
  expect(await user.text('.desk-top p')).toBe('2 cards of 47 × 70 mm');
  await user.pick('Alphabet Runner');
  await user.press('Use my own letters');
  await user.choose('Open a list or photos', { 'z.txt': 'Z\nY' });
  await user.choose('Open a list or photos', { 'b.txt': 'Cy\nDee' });
  // Its fault is not shown over the last deck's sheets.
  expect([await user.text('.desk-top b'), await user.page.locator('.paper').count()]).toEqual([
    'b',
    0,
  ]);
  await user.unfold('Make something else');
  await user.press('Copy as Name mats');
  expect(await user.column()).toEqual(['Cy', 'Dee']);
});

test('a long list is shown a page at a time, and a longer one is over the limit', async () => {
  const user = await newDeck('Flashcards');
  const words = (count) => Array.from({ length: count }, (_, at) => `word${at}`).join('\n');
  await user.paste(LIST, words(300));
  await user.press('Earlier rows');
  await user.type('Letter or word, row 300', 'last');
  expect((await user.column()).slice(-2)).toEqual(['word298', 'last']);
  await user.press('New list');
  await user.paste(LIST, words(5001).toUpperCase());
  expect(await user.text('#at-list .fault')).toContain('5,001 rows is over the limit of 5,000');
});

test("an alphabet's letters keep their language when the table is edited", async () => {
  const user = await newDeck('Kidscrabble');
  await user.select('Or an alphabet', 'cy');
  await user.unfold('See and edit');
  expect((await user.column('count'))[0]).toBe('3');
  await user.type('Copies, row 1', '5');
  expect(await user.text('.desk-top p')).toMatch(/^89 tiles/);
  await user.type('Copies, row 1', '3');
  expect(isSame(await user.pdf(), folderWith().run('kit kidscrabble --alphabet cy -o -'))).toBe(
    true,
  );
});

test('Find pictures chooses as the command does, and names every word that is left', async () => {
  const left = 'the of and was said they there were what when which would could should'.split(' ');
  const words = ['apple', 'lorries', ...left];
  const user = await newDeck('Flashcards', words.join('\n'));
  await user.press('Find pictures');
  const notice = await user.text('#at-list .note');
  expect(notice).toMatch(/^No picture was found for "the", /);
  expect(notice.match(/(?<=")\w+(?=")/g)).toEqual(left);
  const deck = `findPictures: true\nletters: [${words.join(', ')}]`;
  expect(isSame(await user.pdf(), printed(deck))).toBe(true);
});

test('Find pictures goes by the backs of a list whose fronts are French', async () => {
  const user = await newDeck('Flashcards');
  await user.paste(LIST, 'French\tEnglish\npain\tbread\nchat\tcat\ncoin\tcorner');
  await user.press('Find pictures');
  expect((await user.rows()).map(({ picture }) => picture)).toEqual(['bread', 'cat', undefined]);
  await user.type('Back, row 2', 'house');
  await user.press('Picture, row 1: bread');
  await user.press('No picture');
  expect((await user.rows()).map(({ picture }) => picture)).toEqual([
    undefined,
    'house',
    undefined,
  ]);
});

test('a deck file finds its pictures on the page, and the control turns that off', async () => {
  const deck = 'name: Words\nletters: [apple, ball, table]\ncards:';
  const user = await newDeck('Alphabet Runner');
  await user.choose('Open', { 'a.yaml': `findPictures: true\n${deck}` });
  expect(isSame(await user.pdf(), printed(`findPictures: true\n${deck}`))).toBe(true);
  expect(await user.text('body')).toMatch(/No picture was found for "table"/i);
  await user.unfold('More');
  await user.tick('Find pictures for everyday words', false);
  expect(isSame(await user.pdf(), printed(deck))).toBe(true);
  await user.tick('Find pictures for everyday words');
});

test('the picker searches by meaning, with the best first', async () => {
  const user = await newDeck('Flashcards', 'lorries\nball');
  await user.press('Picture, row 1: none');
  const first = user.page.locator('.pictures button').first();
  await expect.poll(() => first.textContent()).toBe('delivery truck');
  await user.field('Search, in English').fill('French flag');
  await expect.poll(() => first.textContent()).toBe('flag of France');
  await first.locator('img').waitFor();
});

test('the picker finds pictures by name and by kind', async () => {
  const user = await newDeck('Flashcards');
  await user.type(LIST, 'apple 7');
  await user.press('Picture, row 1: none');
  await user.press('green apple');
  await user.press('Picture, row 2: none');
  await user.button('7 dots').waitFor();
  await user.select('Or browse', 'Food & Drink');
  await user.press('banana');
  const deck = 'letters: [{ letter: apple, picture: green apple }, { letter: 7, picture: banana }]';
  expect(isSame(await user.pdf(), printed(deck))).toBe(true);
});

test('a photo is printed upright at 300 dpi, without what the camera wrote in it', async () => {
  const photo = await snapshot().jpeg().toBuffer();
  expect([photo.includes('Secret'), (await sharp(photo).metadata()).width]).toEqual([true, 800]);
  const user = await newDeck('Flashcards');
  await user.type(LIST, 'Gran');
  await user.press('Picture, row 1: none');
  await user.choose('Use my own photo', { 'gran.jpg': photo });
  await user.field('Picture, row 1: gran.jpg').waitFor();
  const pdf = await user.pdf();
  const folder = folderWith({
    'gran.jpg': photo,
    'Flashcards.yaml': 'letters: [{ letter: Gran, picture: gran.jpg }]',
  });
  const expected = folder.run('cards Flashcards.yaml -o -').bytes;
  expect([imagesIn(pdf).length, imagesIn(pdf), pdf.includes('Secret')]).toEqual([
    1,
    imagesIn(expected),
    false,
  ]);
  const [[ours], [theirs]] = [await picturesOf(pdf, 60), await picturesOf(expected, 60)];
  expect(ours.data.filter((level, at) => Math.abs(level - theirs.data[at]) > 40).length).toBe(0);
});

test('dropped photos go to the words that they are named for, or make rows of their own', async () => {
  const user = await newDeck('Flashcards');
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
  // The SVG is transparent, and its mask is an image too.
  expect([imagesIn(pdf).length, data.filter(isRed).length > 300]).toEqual([4, true]);
});

test('no photo replaces another, or a list that is still in question', async () => {
  const png = await drawing().png().toBuffer();
  const user = await newDeck('Flashcards', 'Olivia\tfirst\nOlivia\tsecond\nBen\tthird');
  for (const name of ['olivia.png', 'olivia.png', 'image.png', 'image.png'])
    await user.drop({ [name]: png });
  await user.press("Yes, that's right");
  expect((await user.rows()).map((row) => Object.values(row).join())).toEqual([
    'olivia.png,Olivia,first',
    'olivia (2).png,Olivia,second',
    'Ben,third',
    'image.png,image',
    'image (2).png,image',
  ]);
});

test('a list and its photos that are opened together are matched, in any case', async () => {
  const png = await drawing().png().toBuffer();
  const user = await newDeck('Flashcards');
  await user.choose('Open', {
    'pets.csv': 'Word,Picture\npuss,cat.png\ndog,',
    'Cat.PNG': png,
    'DOG.png': png,
  });
  expect(await user.rows()).toEqual([
    { letter: 'puss', picture: 'cat.png' },
    { letter: 'dog', picture: 'DOG.png' },
  ]);
  expect(imagesIn(await user.pdf()).length).toBe(2);
});

test('the names box keeps what is typed, and its names may be numbers', async () => {
  const user = await newDeck('Score sheet');
  await user.press('Add names');
  const box = user.field('Their names');
  await box.pressSequentially('3A\n3B');
  expect(await box.inputValue()).toBe('3A\n3B');
  await box.fill('');
  await box.pressSequentially('1\n2\n3');
  const deck = folderWith({
    'a.yaml': template('tally').replace('players: 4', "players: ['1', '2', '3']"),
  });
  expect(isSame(await user.pdf(), deck.run('kit a.yaml -o -'))).toBe(true);
});

test('a deck with photos and a font is saved with them, for the page and for the command', async () => {
  const user = await newDeck('Flashcards');
  await user.type(LIST, 'ሀ dog');
  await user.type('Title', 'Letters');
  expect(await user.text('#at-list .fault')).toContain('no font has "ሀ"');
  await user.choose('Open', {
    'blocks.ttf': blockFont('ሀ'),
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
  const user = await newDeck('Flashcards');
  await user.paste(LIST, 'Word\tCaption\nHund\tder Hund\nKatze\tdie Katze\n');
  await user.unfold('More');
  await user.select('Language of the sheets', 'de');
  expect(await user.column()).toEqual(['Hund', 'Katze']);
  expect(await user.text('main')).not.toMatch(/no German/);
});
