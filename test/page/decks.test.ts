// Your decks, Undo, two tabs, and a store that is full or blocked.
import { expect, test } from 'vitest';
import { LIST, flashcards, newDeck, openPage } from '../support/page.js';
import { drawing } from '../support/photos.js';

async function atWork(options) {
  const user = await flashcards('Ann\nBen', options);
  await user.choose('Open', { 'ann.png': await drawing().png().toBuffer() });
  await user.type('Title', 'Class 2');
  return user;
}

test('looking at products makes no deck, and a deck survives a look and a reload', async () => {
  const user = await openPage();
  for (const title of ['Phonics', 'Flashcards', 'Name mats', 'Printer test'])
    await user.pick(title);
  await user.select('Paper', 'a3');
  expect(await user.titles()).toEqual([]);

  const other = await atWork();
  const pdf = await other.pdf();
  await other.pick('Phonics');
  await other.reload();
  expect(await other.text('.desk-top b')).toBe('Phonics');
  await other.pick('Flashcards');
  expect([pdf.includes('/DCTDecode'), (await other.pdf()).equals(pdf)]).toEqual([true, true]);
});

const NEXT_LISTS = [
  ['New list', (user) => user.press('New list').then(() => user.type(LIST, 'fox\nowl'))],
  ['New deck', (user) => user.press('New deck').then(() => user.type(LIST, 'fox\nowl'))],
  ['a paste over it', (user) => user.paste(LIST, 'fox\nowl')],
  ['emptying the box', (user) => user.type(LIST, '').then(() => user.type(LIST, 'fox\nowl'))],
  ['a file', (user) => user.choose('Open a list or photos', { 'next.txt': 'fox\nowl' })],
  ['an alphabet', (user) => user.select('Or an alphabet', 'cy')],
  ['a link', (user) => user.follow('#make=flashcards&case=upper&print.backShift=5mm,5mm')],
  ['a link that is cut short', (user) => user.follow('#make=flashcards')],
];

test("however next week's list comes, it leaves this week's as it is", async () => {
  const user = await flashcards();
  const pdfs = new Map();
  for (const [way, next] of NEXT_LISTS) {
    const title = `Week ${pdfs.size + 1}`;
    await user.press('New deck');
    await user.type(LIST, 'cat\ndog');
    await user.type('Title', title);
    await user.pick('Two-sided');
    pdfs.set(title, await user.pdf());
    await next(user);
    const shown = [...(await user.column()), await user.text('.desk-top b')];
    expect(
      shown.filter((one) => one === 'cat' || one === title),
      way,
    ).toEqual([]);
  }
  await user.reload();
  for (const [title, pdf] of pdfs) {
    await user.openDeck(title);
    expect((await user.pdf()).equals(pdf), title).toBe(true);
  }
});

test('arrowing through What to make changes no deck, and Score sheet opens the last of those', async () => {
  const user = await flashcards('cat dog');
  await user.tick('Pairs');
  await user.unfold('Make something else');
  await user.press('Copy as Survey');
  await user.pick('Flashcards');
  const { databases } = await user.stored();
  for (let presses = 0; presses < 12; presses++) await user.page.keyboard.press('ArrowRight');
  await user.settled();
  expect(await user.text('.desk-top p')).toMatch(/^2 cards.* pairs/);
  await user.pick('Score sheet');
  expect([await user.text('.desk-top b'), (await user.stored()).databases]).toEqual([
    'Survey',
    databases,
  ]);
});

test("holding Backspace and typing on keeps last week's list, and typing over it is one Undo", async () => {
  const user = await flashcards('cat dog');
  const { keyboard } = user.page;
  await user.field(LIST).blur();
  await user.field(LIST).press('End');
  for (let presses = 0; presses < 7; presses++) await keyboard.press('Backspace');
  await keyboard.type('fox owl');
  await keyboard.press('ControlOrMeta+a');
  await keyboard.type('hen pig');
  await user.press('Undo');
  await user.showDecks();
  expect(await user.text('.deck span span')).toBe('fox, owl\ncat, dog');
});

test('once the browser has closed the store, the next key is still kept', async () => {
  const user = await flashcards('cat', {
    before: () => {
      const transaction = Reflect.get(IDBDatabase.prototype, 'transaction');
      IDBDatabase.prototype.transaction = function (...given) {
        if (given[1] === 'readwrite') window.connection = this;
        return transaction.apply(this, given);
      };
    },
  });
  await user.page.evaluate(() => window.connection.close());
  await user.type('Title', 'Kept');
  await expect.poll(user.titles).toEqual(['Kept']);
  expect(await user.text('[role=alert]')).toBe('');
});

test('Back up all gives a zip that another browser opens, and Your decks says when that was', async () => {
  const user = await atWork({ locale: 'en-US' });
  const pdf = await user.pdf();
  await user.pick('Kidscrabble');
  await user.type('Title', 'Ours');
  await user.showDecks();
  expect(await user.text('dialog .help')).toMatch(/may clear them. There is no backup yet/);
  const { name, bytes } = await user.download('Back up all');
  await expect.poll(() => user.text('.notice')).toMatch(/^Backed up 2 decks/);
  await user.reload();
  await user.showDecks();
  expect([name, await user.text('dialog .help')]).toEqual([
    expect.stringMatching(/^letterdeck-backup-\d{4}-\d\d-\d\d\.zip$/),
    expect.stringMatching(/Last backup: Today/),
  ]);

  const other = await openPage();
  await other.drop({ [name]: bytes });
  await other.openDeck('Class 2');
  expect([await other.titles(), (await other.pdf()).equals(pdf)]).toEqual([
    ['Ours', 'Class 2'],
    true,
  ]);
});

test("a new list for an opened game keeps its look, and takes this printer's paper", async () => {
  const user = await newDeck('Alphabet Runner');
  await user.choose('Open', {
    'a.yaml': 'letters: A B\ntiles: { size: 30mm }\nracks:\nprint: { paper: a3 }',
  });
  await user.press('New list');
  await user.type(LIST, 'x y z');
  expect(await user.text('.desk-top p, .state b')).toMatch(/^3 tiles of 30 mm · 4 racks[^]*of A4$/);
});

test('a new title is kept when Your decks is closed, but not after Escape', async () => {
  const user = await atWork();
  await user.showDecks();
  await user.press('Rename Class 2');
  await user.field('New title').fill('Class 3');
  await user.field('New title').press('Escape');
  await user.press('Rename Class 2');
  await user.field('New title').fill('Class 4');
  await user.press('Close');
  await expect.poll(user.titles).toEqual(['Class 4']);
});

test('a deck is copied, renamed and deleted, and each can be undone, even after a reload', async () => {
  const user = await atWork();
  const pdf = await user.pdf();
  await user.showDecks();
  await expect
    .poll(() => user.page.locator('.deck img').getAttribute('src'))
    .toMatch(/^data:image\/svg/);
  expect(await user.text('.deck')).toMatch(/^Class 2\nAnn, Ben\nFlashcards · Today, \d/);
  await user.press('Copy Class 2');
  await user.press('Rename Class 2 (copy)');
  await user.field('New title').fill('Class 3');
  await user.press('Done');
  await user.button('Delete Class 2').dblclick();
  await expect.poll(user.titles).toEqual(['Class 3']);
  await user.reload();
  for (const titles of [['Class 2', 'Class 3'], ['Class 2', 'Class 2 (copy)'], ['Class 2']]) {
    await user.press('Undo');
    expect((await user.titles()).toSorted()).toEqual(titles);
  }
  expect((await user.pdf()).equals(pdf)).toBe(true);
  for (let step = 0; step < 3; step++) await user.press('Redo');
  await user.openDeck('Class 3');
  expect([await user.titles(), (await user.pdf()).includes('/DCTDecode')]).toEqual([
    ['Class 3'],
    true,
  ]);
});

test('a deleted deck and its photos leave the store once no Undo can want them', async () => {
  const user = await atWork();
  await user.press('New list');
  await user.drop({ 'cy.png': await drawing().png().toBuffer() });
  await user.showDecks();
  await user.press('Delete Class 2');
  await expect.poll(user.titles).toEqual(['Flashcards']);
  await user.page.context().addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + 2 * 60 * 60 * 1000;
  });
  const later = await user.newTab();
  await expect.poll(async () => JSON.stringify(await later.stored())).not.toMatch(/Ann|Class 2/);
  expect((await later.stored()).databases['letterdeck.decks'].files.length).toBe(1);
  // The tab that deleted it still has all of it.
  await user.press('Bring it back');
  await user.reload();
  await user.openDeck('Class 2');
  expect((await user.pdf()).includes('/DCTDecode')).toBe(true);
});

test('typing is one step to a pause, and the keys undo and redo it', async () => {
  const user = await flashcards('', {
    before: () => {
      const start = Date.now();
      Date.now = () => start + (window.ahead ?? 0);
    },
  });
  const { keyboard } = user.page;
  await user.field(LIST).pressSequentially('cat dog');
  await user.page.evaluate(() => (window.ahead = 5000));
  await keyboard.type(' hen');
  const after = async (keys) => {
    await keyboard.press(keys);
    await user.settled();
    return user.field(LIST).inputValue();
  };
  await user.select('Card size', 'poker');
  expect(await after('ControlOrMeta+z')).toBe('cat dog hen');
  expect(await after('ControlOrMeta+z')).toBe('cat dog');
  expect(await after('ControlOrMeta+z')).toBe('');
  expect(await user.titles()).toEqual([]);
  expect(await after('ControlOrMeta+Shift+z')).toBe('cat dog');
  expect(await after('Control+y')).toBe('cat dog hen');
  await user.press('Redo');
  expect(await user.button('Redo').isDisabled()).toBe(true);
});

test("Undo reaches the printer's settings, and never another deck", async () => {
  const user = await atWork();
  await user.pick('Phonics');
  await user.select('Paper', 'a3');
  await user.press('Undo');
  expect([await user.field('Paper').inputValue(), await user.button('Undo').isDisabled()]).toEqual([
    'a4',
    true,
  ]);
  await user.page.keyboard.press('ControlOrMeta+z');
  await user.settled();
  expect(await user.titles()).toEqual(['Class 2']);
});

test('a reprint holds for one download, under a banner, and is not stored', async () => {
  const user = await flashcards('cat dog hen');
  await user.unfold('More');
  await user.type('Print only these', 'dog');
  expect(await user.text('.bar .note')).toMatch(/only dog/);
  expect(JSON.stringify(await user.stored())).not.toContain('"only"');
  expect((await user.download()).name).toMatch(/-reprint\.pdf$/);
  await user.settled();
  expect([await user.text('.bar .note'), await user.text('.desk-top p')]).toEqual([
    '',
    '3 cards of 47 × 70 mm',
  ]);

  await user.type('Print only these', 'dog');
  await user.select('Pre-cut sheets', 'avery-5371');
  // There, the keys are the box's own.
  await user.field('Print only these').press('ControlOrMeta+z');
  expect(await user.field('Pre-cut sheets').inputValue()).toBe('avery-5371');
  await user.unfold('Make something else');
  await user.press('Copy as Letter tiles');
  expect([await user.text('.fault'), await user.text('.desk-top p')]).toEqual([
    '',
    '3 tiles of 24 mm',
  ]);
  await user.pick('Score sheet');
  expect(await user.field('Pre-cut sheets').count()).toBe(0);
});

test('two tabs on one deck follow each other, and on two decks leave each other alone', async () => {
  const user = await atWork();
  const other = await user.newTab();
  await user.type('Title', 'Class 3');
  await expect.poll(() => other.field('Title').inputValue()).toBe('Class 3');
  await other.type(LIST, 'Cy');
  await expect.poll(user.column).toEqual(['Ann', 'Ben', 'Cy']);

  await other.press('New deck');
  await other.type(LIST, 'fox owl');
  await user.type('Sets', '2');
  await user.reload();
  await other.reload();
  expect([await user.column(), await other.column()]).toEqual([
    ['Ann', 'Ben', 'Cy'],
    ['fox', 'owl'],
  ]);
  expect(await other.field('Sets').inputValue()).toBe('1');
});

test('a store from a newer letterdeck is left as it is', async () => {
  const user = await openPage();
  await user.type('Title', 'Theirs');
  await expect.poll(user.titles).toEqual(['Theirs']);
  await user.page.addInitScript(() => {
    const opening = indexedDB.open('letterdeck.decks', 4);
    opening.addEventListener('success', () => opening.result.close());
  });
  await user.reload();
  await user.type('Title', 'Mine');
  await expect.poll(() => user.text('[role=alert]')).toMatch(/newer letterdeck/);
  expect(await user.titles()).toEqual(['Theirs']);
});

test('a full store gets a plain message, until there is room again, and then has the photos too', async () => {
  const user = await atWork({
    before: () => {
      const put = Reflect.get(IDBObjectStore.prototype, 'put');
      IDBObjectStore.prototype.put = function (value) {
        if (sessionStorage.getItem('hasRoom')) return put.call(this, value);
        throw new DOMException('full', 'QuotaExceededError');
      };
    },
  });
  expect(await user.text('[role=alert]')).toMatch(/store is full[^]*press “Save”/);
  await user.page.evaluate(() => sessionStorage.setItem('hasRoom', 'yes'));
  await user.type('Title', 'Ours');
  await expect.poll(() => user.text('[role=alert]')).toBe('');
  await user.reload();
  expect((await user.pdf()).includes('/DCTDecode')).toBe(true);
});

test('with the store blocked, it says so, and still keeps several decks and prints photos', async () => {
  const user = await atWork({
    before: () => {
      for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('denied', 'SecurityError');
          },
        });
    },
  });
  expect(await user.text('[role=alert]')).toContain("doesn't let the page remember");
  await user.press('New deck');
  await user.type(LIST, 'fox');
  await user.openDeck('Class 2');
  expect((await user.pdf()).includes('/DCTDecode')).toBe(true);
});
