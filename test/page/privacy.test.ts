// What leaves the page in a link or a saved photo, and what is left after Erase.
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { PAGE_ADDRESS } from '../support/chromium.js';
import { blockFont } from '../support/fonts.js';
import { dumpStores, storeVersion1 } from '../support/in-page.js';
import { LIST, flashcards, openPage } from '../support/page.js';
import { drawingSvg, metadataIn, photo, snapshot } from '../support/photos.js';

async function fragmentFrom(user) {
  await user.press('Copy link');
  return (await user.field('The link').inputValue()).replace(PAGE_ADDRESS, '');
}

test("a link carries the choices and none of the printer's, makes a deck, and is used once", async () => {
  const user = await openPage();
  await user.pick('Phonics');
  await user.tick('Phase 3');
  await user.select('Tile size', '30mm');
  await user.pick('ABC');
  await user.unfold('More');
  await user.type('Colour of phase 3', '#123456');
  const pdf = await user.pdf();
  await user.select('Paper', 'legal');
  await user.type('Margin', '9mm');
  const other = await openPage({ fragment: await fragmentFrom(user) });
  // It is pressed while the link is still opening.
  expect((await other.pdf()).equals(pdf)).toBe(true);
  await other.reload();
  expect([other.page.url(), await other.titles()]).toEqual([PAGE_ADDRESS, ['Phonics']]);
});

test.each(['Zed', '20141'])('%s is in no link, in whichever box it is typed', async (secret) => {
  const user = await openPage();
  await user.press('Use my own letters');
  await user.paste(LIST, `Word\tGroup\n${secret}\t${secret}\nb\t${secret}b`);
  await user.press('Leave out Rules');
  await user.press('Other pieces');
  for (const piece of ['Tiles', 'Racks', 'Board']) await user.tick(piece);
  await user.tick(secret);
  await user.pick('Two-sided');
  await user.unfold('More');
  await user.type(`Colour of ${secret}`, '#123456');
  await user.type('Colour of vowels', '#654321');
  await user.choose('Use a font file', { [`${secret}.ttf`]: blockFont('a') });
  await user.press('Add names');
  await user.press('Add a mark');
  await user.select('A word to change', 'player');
  await user.press('Change it');
  // A length is a number, and is carried as one.
  const boxes = user.page.locator(
    `.questions :is(textarea, [type=text])${secret === 'Zed' ? '' : ':not(.length *)'}:not(table *, #list)`,
  );
  expect(await boxes.count()).toBeGreaterThan(20);
  for (let at = 0; at < (await boxes.count()); at++) await boxes.nth(at).fill(secret);
  await user.settled();
  const parts = Object.fromEntries(new URLSearchParams((await fragmentFrom(user)).slice(1)));
  expect(parts).toEqual({
    make: 'alphabet-runner',
    pieces: 'cards,tiles,scores,box,racks,board',
    'print.backs': 'duplex',
    players: '1',
    colours: '{"vowels":"#654321"}',
  });
  expect(await user.text('.notice')).toMatch(/leaves out your list, the players' names, .*“Title”/);
});

test('a bad link says what is wrong, and leaves the work as it was', async () => {
  const user = await openPage();
  await user.type('Title', 'Mine');
  await expect.poll(user.titles).toEqual(['Mine']);
  const { databases } = await user.stored();
  for (const [fragment, message] of [
    ['#make=nothing', /no "nothing" to make/],
    ['#%E0%A4%A', /doesn't say what to make/],
    ['#make=abc&cards.size=huge', /Card size: "huge" is not a card size/],
    ['#make=abc&print.sets=101', /over the limit of 100/],
    ['#make=abc&pieces=cards,hats', /Pieces to print can't be "hats"/],
    ['#make=abc&constructor=1', /constructor is not a setting/],
  ]) {
    await user.follow(fragment);
    await expect.poll(() => user.text('.notice')).toMatch(message);
    expect((await user.stored()).databases, fragment).toEqual(databases);
  }
});

test('no photo is stored or saved with metadata, or larger than a page needs', async () => {
  const plain = await photo(1, 600, 400);
  const comment = Buffer.from([0xff, 0xfe, 0, 8, ...Buffer.from('Secret')]);
  const photos = {
    'a.jpg': await snapshot().jpeg().toBuffer(),
    'b.png': await snapshot().png().toBuffer(),
    'c.webp': await snapshot().rotate(0).withMetadata({ orientation: 1 }).webp().toBuffer(),
    'd.svg': drawingSvg().replace('<rect', '<metadata>Secret</metadata>$&'),
    'e.jfif': Buffer.concat([plain.subarray(0, 2), comment, plain.subarray(2)]),
    // As a phone keeps a film after the picture.
    'f.jpeg': Buffer.concat([plain, Buffer.from('Secret')]),
    'g.jpg': await sharp(plain).resize(6000).jpeg({ progressive: true }).toBuffer(),
  };
  expect(await metadataIn(photos['a.jpg'])).toEqual(
    expect.arrayContaining(['exif', 'xmp', 'text']),
  );
  const user = await flashcards();
  await user.choose('Open', photos);
  expect(JSON.stringify(await user.page.evaluate(dumpStores, true))).not.toContain('Secret');
  const { name, bytes } = await user.download('Save');
  const found = [];
  for (const [file, saved] of Object.entries(unzipSync(bytes)).slice(1)) {
    const { format, width, height } = await sharp(saved).metadata();
    found.push([file, format, width, height, ...(await metadataIn(saved))].join(' '));
  }
  expect(found).toEqual([
    'a.jpg jpeg 1200 800',
    'b.png png 1200 800',
    'c.jpg jpeg 1200 800',
    'd.png png 2480 1654',
    'e.jpg jpeg 600 400',
    'f.jpg jpeg 600 400',
    'g.jpg jpeg 3508 2339',
  ]);
  const pdf = await user.pdf();
  await user.choose('Open', { [name]: bytes });
  expect((await user.pdf()).equals(pdf)).toBe(true);
});

const REGISTER = 'First name\tEmail\nZoë\tSecret\nBen\tSecret';

test.each([
  ['opened', (user) => user.choose('Open', { 'class.txt': REGISTER })],
  ['pasted', (user) => user.paste(LIST, REGISTER)],
  [
    'asked about',
    async (user) => {
      await user.choose('Open', { 'class.txt': Buffer.from(REGISTER, 'latin1') });
      await user.press("Yes, that's right");
    },
  ],
])(
  "a class list that is %s shows its other columns as left out, and doesn't store them",
  async (_, give) => {
    const user = await flashcards();
    await give(user);
    expect((await user.rows())[0]).toEqual({ letter: 'Zoë', skip: 'Secret' });
    const stored = async () => JSON.stringify(await user.page.evaluate(dumpStores, true));
    await user.type('Sets', '2');
    await expect.poll(stored).toMatch(/^(?!.*Secret).*Zoë/);
  },
);

test('Erase asks first, and then leaves nothing in any store, address, box or tab', async () => {
  const user = await flashcards('Ann\nBen', { hasViewer: true });
  await user.drop({ 'ann.jpg': await photo(1, 60, 40) });
  await user.type(LIST, 'Cy');
  await user.select('Paper', 'a3');
  const other = await user.newTab();
  const blob = { type: 'image/png', bytes: [1] };
  await user.page.evaluate(storeVersion1, {
    texts: { damaged: 'Ann' },
    files: [{ id: 'old', blob }],
  });
  await user.page.evaluate(() => localStorage.setItem('another page', 'its own'));
  const [tab] = await Promise.all([
    user.page.waitForEvent('popup'),
    user.button('Open to print').click(),
  ]);
  await expect.poll(() => tab.url()).toMatch(/^blob:/);
  const addresses = [tab.url(), await user.page.locator('td img').getAttribute('src')];

  await user.press('Erase everything');
  await user.press('Keep my work');
  expect(await user.titles()).toEqual(['Flashcards']);
  await user.press('Erase everything');
  const reloads = [user, other].map(({ page }) => page.waitForEvent('load'));
  await Promise.all([...reloads, user.button('Yes, erase it all').click()]);

  for (const one of [user, other]) {
    await one.settled();
    // The page makes its database again, empty, soon after it starts.
    await expect.poll(one.stored).toEqual({
      databases: {
        letterdeck: { files: [] },
        'letterdeck.decks': { files: [], records: [], summaries: [] },
      },
      local: { 'another page': 'its own' },
      tab: {},
    });
    await one.field(LIST).press('ControlOrMeta+z');
    await one.field(LIST).press('ControlOrMeta+Shift+z');
    expect([await one.field(LIST).inputValue(), await one.text('.state b')]).toEqual([
      '',
      '10 sheets of A4',
    ]);
  }
  expect(tab.isClosed()).toBe(true);
  for (const address of addresses)
    await expect((await user.page.context().newPage()).goto(address)).rejects.toThrow(
      /ERR_FILE_NOT_FOUND/,
    );
});

test('Erase reaches a tab that has lost the store, and has its deck only in memory', async () => {
  const user = await openPage();
  const other = await user.newTab();
  await other.page.addInitScript(() => (indexedDB.open = undefined));
  await other.reload();
  await other.type('Title', 'Ann');
  await user.press('Erase everything');
  await user.button('Yes, erase it all').click();
  await expect.poll(() => other.text('.desk-top b')).toBe('Alphabet Runner');
});
