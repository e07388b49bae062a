// Nothing is lost: the store, Undo, saved decks, links, and files that can't be used.
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { PAGE_ADDRESS } from '../support/chromium.js';
import { folderWith } from '../support/cli.js';
import { blockFont } from '../support/fonts.js';
import { isSame, openPage } from '../support/page.js';
import { drawing, photo } from '../support/photos.js';
import { fixture } from '../support/print.js';

const LIST = 'Letters or words';

async function atWork(options) {
  const user = await openPage(options);
  await user.pick('Flashcards');
  await user.type(LIST, 'Ann\nBen');
  await user.choose('Open', { 'ann.png': await drawing().png().toBuffer() });
  await user.type('Title', 'Class 2');
  return user;
}

const storedFiles = ({ page }) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    return done(
      (await done(indexedDB.open('letterdeck'))).transaction('files').objectStore('files').count(),
    );
  });

test('the work, with its photos, survives a reload and a look at something else', async () => {
  const user = await atWork();
  const pdf = await user.pdf();
  await user.pick('Phonics');
  await user.reload();
  await user.pick('Flashcards');
  expect([pdf.includes('/DCTDecode'), (await user.pdf()).equals(pdf)]).toEqual([true, true]);
});

test('starting afresh can be undone, even if it is pressed twice and the page is reloaded', async () => {
  const user = await atWork();
  const pdf = await user.pdf();
  await user.press('Start afresh');
  await user.press('Start afresh');
  expect(await user.text('.desk-top p')).toMatch(/^56 cards/);
  await user.reload();
  await user.press('Undo');
  expect((await user.pdf()).equals(pdf)).toBe(true);
});

test('it can then be erased for good, photos too', async () => {
  const user = await atWork();
  await user.press('Start afresh');
  expect(await storedFiles(user)).toBe(1);
  await user.press('Erase it for good');
  await expect.poll(() => storedFiles(user)).toBe(0);
  expect(await user.page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Ann|Class/);
});

test("a second tab takes up the first one's changes, and doesn't write over them", async () => {
  const user = await atWork();
  const other = await user.newTab();
  await user.type('Title', 'Class 3');
  await expect.poll(() => other.field('Title').inputValue()).toBe('Class 3');
  await other.type('Sets', '2');
  expect(await other.stored()).toContain('Class 3');
});

test('what version 1 stored opens whole', async () => {
  const read = (name) => readFileSync(fixture(`page-store/1/${name}`), 'utf8');
  const user = await openPage();
  await user.page.evaluate(
    async ([work, bytes]) => {
      localStorage.setItem('letterdeck.work', work);
      const opening = indexedDB.open('letterdeck', 1);
      opening.addEventListener('upgradeneeded', () =>
        opening.result.createObjectStore('files', { keyPath: 'id' }),
      );
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const writing = opening.result.transaction('files', 'readwrite');
      const blob = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
      writing.objectStore('files').put({ id: '1-2-3-4', blob, size: { width: 1200, height: 800 } });
      await new Promise((resolve) => writing.addEventListener('complete', resolve));
    },
    [read('work.json'), [...(await drawing().png().toBuffer())]],
  );
  await user.reload();
  expect((await user.pdf()).includes('/DCTDecode')).toBe(true);
  for (const [title, contents] of Object.entries(JSON.parse(read('contents.json')))) {
    await user.pick(title);
    expect([title, await user.text('.desk-top p, .state b')]).toEqual([title, contents]);
  }
});

test.each([
  [
    'from a newer letterdeck is left as it is',
    '{"version":2,"x":1}',
    /newer letterdeck/,
    'letterdeck.work',
  ],
  ['that is damaged is set aside', '{"version":1,"drafts":[', /is damaged/, 'letterdeck.damaged'],
])('stored work %s', async (_, text, message, key) => {
  const user = await openPage();
  await user.page.evaluate((stored) => localStorage.setItem('letterdeck.work', stored), text);
  await user.reload();
  expect(await user.text('.bar')).toMatch(message);
  await user.type('Title', 'Mine');
  expect(await user.page.evaluate((name) => localStorage.getItem(name), key)).toBe(text);
});

test('a full store gets a plain message, until there is room again', async () => {
  const user = await openPage();
  await user.page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2)
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {}
  });
  await user.type('Title', 'Mine');
  expect(await user.text('[role=alert]')).toMatch(/store is full[^]*press “Save”/);
  await user.page.evaluate(() => localStorage.clear());
  await user.type('Title', 'Ours');
  expect(await user.text('[role=alert]')).toBe('');
});

test('with the store blocked, it says so and still prints, photos too', async () => {
  const user = await atWork({
    before: () => {
      for (const name of ['localStorage', 'indexedDB'])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('denied', 'SecurityError');
          },
        });
    },
  });
  expect(await user.text('[role=alert]')).toContain("doesn't let the page remember");
  expect((await user.pdf()).includes('/DCTDecode')).toBe(true);
});

test('a file that is no good says why, and leaves the work as it was', async () => {
  const user = await atWork();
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
    [{ 'a.csv': 'letter,count\nA,2\nB,lots\nC,1' }, /Row 3, copies: "lots"/],
    [{ 'a.csv': Buffer.alloc(6 * 2 ** 20, 'a\n') }, /6 MB is over the limit of 5 MB/],
    [{ 'a.xlsx': zipSync({ 'a.txt': Buffer.from('a') }) }, /wasn't opened/],
    [{ 'a.zip': 'PK\x03\x04 and no more' }, /a.zip is damaged/],
    [{ 'a.zip': zipSync({}) }, /no list, deck, photo or font/],
    [{ 'a.csv': 'A', 'b.csv': 'B' }, /several lists/],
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
    expect(await user.text('.notice, .opened')).toMatch(message);
    expect(await user.stored()).toBe(stored);
  }
});

test.each([
  [
    'an alphabet and names',
    'Kidscrabble',
    async (user) => {
      await user.select('Or an alphabet', 'uk');
      await user.press('Add names');
      await user.type('Their names, one to a line', 'Smith, Ann\nBen');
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
      await user.type(LIST, 'a..z');
      await user.type('Columns of a slip', '- Mine\n- Yours');
      await user.type('The text of the rules', '- text: "Play: nicely"');
    },
  ],
  [
    'a marked board',
    'Letter tiles',
    async (user) => {
      await user.press('Other pieces');
      await user.tick('Board');
      await user.type('Marked squares', 'W . .\n. W .');
      await user.type('What the marks mean', 'W: Double');
    },
  ],
])('a deck that is saved with %s prints the same from the command', async (_, title, steps) => {
  const user = await openPage({ locale: 'en-US' });
  await user.pick(title);
  await user.unfold('More');
  await steps(user);
  const { name, bytes } = await user.download('Save');
  expect(isSame(await user.pdf(), folderWith({ [name]: bytes }).run(`kit ${name} -o -`))).toBe(
    true,
  );
});

async function fragmentFrom(user) {
  await user.press('Copy link');
  return (await user.field('The link').inputValue()).replace(PAGE_ADDRESS, '');
}

test('a link carries the settings, and is used once', async () => {
  const user = await openPage();
  await user.pick('Phonics');
  await user.tick('Phase 3');
  await user.select('Tile size', '30mm');
  await user.select('Paper', 'legal');
  await user.type('Title', 'A & B = #1');
  const other = await openPage({ fragment: await fragmentFrom(user) });
  await expect.poll(() => other.text('.notice')).toContain("The link's settings are in use");
  expect((await other.pdf()).equals(await user.pdf())).toBe(true);
  await other.type('Title', 'Mine');
  await other.reload();
  expect([other.page.url(), await other.field('Title').inputValue()]).toEqual([
    PAGE_ADDRESS,
    'Mine',
  ]);
});

test('a link never has a list, a name from one, a player or a photo', async () => {
  const user = await atWork();
  await user.type('Title', "Ben's cards");
  await user.press('Other pieces');
  await user.tick('Score sheets');
  await user.press('Add names');
  await user.type('Their names, one to a line', 'Cy\nDee\nEli');
  await user.unfold('More');
  await user.type('Print only these', 'Ann');
  expect(await fragmentFrom(user)).toBe(
    '#make=flashcards&pieces=cards%2Cscores&print.paper=a4&players=3',
  );
  expect(await user.text('.notice')).toContain(
    "leaves out your list and its pictures, the players' names",
  );
});

test.each([
  ['#make=nothing', /no "nothing" to make/],
  ['#%E0%A4%A', /doesn't say what to make/],
  ['#make=abc&cards.size=huge', /Card size: "huge" is not a card size/],
  ['#make=abc&print.sets=101', /over the limit of 100/],
  ['#make=abc&pieces=cards,hats', /Pieces to print can't be "hats"/],
  ['#make=abc&constructor=1', /constructor is not a setting/],
])('the link %s says what is wrong, and leaves the work as it was', async (fragment, message) => {
  const user = await openPage();
  await user.type('Title', 'Mine');
  const stored = await user.stored();
  await user.page.goto(PAGE_ADDRESS + fragment);
  await expect.poll(() => user.text('.notice')).toMatch(message);
  expect(await user.stored()).toBe(stored);
});
