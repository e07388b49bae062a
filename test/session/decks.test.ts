// Each press does what it says, to the deck that it was for.
import { expect, test } from 'vitest';
import { PRODUCTS } from '../../src/page/model/products.js';
import { makeFile } from '../../src/page/session/output.js';
import { folderWith } from '../support/cli.js';
import { readPdf } from '../support/read-pdf.js';
import { openTab, withoutABrowser } from '../support/session.js';

withoutABrowser();

async function flashcards(text, options) {
  const tab = await openTab(undefined, options);
  await tab.choose('flashcards');
  await tab.type(text);
  return tab;
}

const words = (tab) => tab.listed().map((one) => one.words);
const press = (tab) => {
  const { does } = tab.session.now.notice.buttons[0];
  return tab.act(does.type, does);
};

/** Holds up the steps that have this name, until it is opened. */
function gateFor(name) {
  const gate = { reached: [] };
  const opened = new Promise((resolve) => (gate.open = resolve));
  gate.pause = async (step) => step.match(name) && gate.reached.push(step) && opened;
  return gate;
}

test('words on the first screen become flashcards, and the game takes them when it is asked to', async () => {
  const tab = await openTab();
  await tab.type('cat\ndog');
  const { errors, sheets } = await tab.preview();
  expect([errors, sheets.contents]).toEqual([[], ['2 cards of 47 × 70 mm']]);
  await press(tab);
  expect(tab.listed().map(({ product }) => product)).toEqual(['alphabet-runner', 'flashcards']);
  expect(words(tab)).toEqual(['cat, dog', 'cat, dog']);
});

test('a copy prints its own title, and saves under a name of its own', async () => {
  const tab = await openTab();
  await tab.set('name', 'Ours');
  const { name, bytes } = await tab.make();
  await tab.act('copyDeck');
  await tab.act('show', tab.listed()[0]);
  const copy = await tab.make();
  expect([
    tab.listed().map(({ title }) => title),
    name,
    copy.name,
    (await tab.make('save')).name,
  ]).toEqual([['Ours (copy)', 'Ours'], 'ours.pdf', 'ours-2.pdf', 'ours-2.yaml']);
  expect(Buffer.from(bytes).equals(copy.bytes)).toBe(true);
});

test('"Bring it back" brings back the deleted deck, whatever was done since', async () => {
  const tab = await flashcards('cat dog');
  await tab.type('fox owl', { isReplacing: true });
  await tab.act('deleteDeck', tab.listed()[1]);
  await tab.act('copyDeck');
  await press(tab);
  expect(words(tab).toSorted()).toEqual(['cat, dog', 'fox, owl', 'fox, owl']);
});

test('a deck that another tab deletes is said to have gone, and can be brought back', async () => {
  const tab = await flashcards('cat dog');
  await (await openTab(tab.browser)).act('deleteDeck');
  await tab.session.catchUp();
  expect([tab.rows(), tab.session.now.notice.text]).toEqual([
    undefined,
    '“Flashcards” was deleted in another tab.',
  ]);
  await press(tab);
  expect(tab.rows().length).toBe(2);
});

test('other tabs are told of a change, even if its tab is closed before the write has ended', async () => {
  const { session, browser } = await flashcards('cat dog');
  const told = browser.slots.changed.get();
  session.host.database.write = () => new Promise(() => {});
  await session.act({ type: 'setKey', id: session.now.shown, key: 'name', value: 'Ours' });
  expect(browser.slots.changed.get()).not.toBe(told);
});

test("clearing the box slowly and typing on leaves last week's list whole", async () => {
  const tab = await flashcards('cat dog');
  for (const text of ['cat do', 'cat', 'c', '', 'f', 'fox']) await tab.type(text);
  expect(words(tab)).toEqual(['fox', 'cat, dog']);
});

test('photos land in the deck that they were opened for, and Cancel stops them', async () => {
  const gate = gateFor(/jpg/);
  const tab = await flashcards('Ann Ben', gate);
  const { id } = tab.deck();
  const opening = tab.open({ 'ann.jpg': 'a' });
  await tab.type('fox owl', { isReplacing: true });
  gate.open();
  await opening;
  expect([tab.deck().files, tab.session.now.notice.text]).toEqual([
    {},
    'In “Flashcards”: Added ann.jpg.',
  ]);
  await tab.act('show', { id });
  expect(tab.rows()[0].picture).toBe('ann.jpg');

  const cancelled = tab.open({ 'ben.jpg': 'b', 'cy.jpg': 'c' });
  await Promise.resolve();
  tab.work.cancel();
  await cancelled;
  expect([Object.keys(tab.deck().files), gate.reached.includes('cy.jpg')]).toEqual([
    ['ann.jpg'],
    false,
  ]);
});

test('a deleted copy is named as one, and photos that reach it late come back with it', async () => {
  const gate = gateFor(/jpg/);
  const tab = await flashcards('Ann Ben', gate);
  await tab.act('copyDeck');
  await tab.act('show', tab.listed()[0]);
  const opening = tab.open({ 'ann.jpg': 'a' });
  await tab.act('deleteDeck');
  gate.open();
  await opening;
  expect(tab.session.now.notice.text).toBe('“Flashcards (copy)” is deleted.');
  await tab.undo();
  expect([tab.listed().length, tab.rows()[0].picture]).toEqual([2, 'ann.jpg']);
});

test('words that are copied as something else keep their title', async () => {
  const tab = await flashcards('cat dog');
  await tab.set('name', 'Week 2');
  await tab.act('copyAs', { product: 'word-games' });
  expect(tab.listed()[0]).toMatchObject({ product: 'word-games', title: 'Week 2' });
});

test('a newer download replaces an older, and a second press for the same one is no more', async () => {
  const gate = gateFor(/download/);
  const tab = await flashcards('cat', gate);
  const names = [];
  const delivery = { give: ({ name }) => names.push(name) };
  const presses = [makeFile(tab.work, 'download', delivery)];
  await expect.poll(() => gate.reached.length).toBe(1);
  await tab.type('cat dog');
  presses.push(makeFile(tab.work, 'download', delivery), makeFile(tab.work, 'download', delivery));
  gate.open();
  await Promise.all(presses);
  expect([names, gate.reached.length]).toEqual([['flashcards-cat-dog.pdf'], 2]);
});

test('a list with no title has none on its bingo boards, nor once it is saved', async () => {
  const tab = await openTab();
  await tab.choose('word-games');
  const [pdf, { name, bytes }] = [Buffer.from((await tab.make()).bytes), await tab.make('save')];
  expect((await readPdf(pdf))[0].text).not.toMatch(/word.games/i);
  const saved = folderWith({ [name]: bytes }).run(`kit ${name} -o -`);
  expect(saved.bytes.equals(pdf)).toBe(true);
  await tab.open({ [name]: bytes });
  await tab.set('name', 'Word games');
  expect((await readPdf((await tab.make()).bytes))[0].text).toContain('Word games');
});

test.each(PRODUCTS.filter(({ needsNoDeck }) => !needsNoDeck).map(({ id }) => id))(
  'a saved %s comes back as that, and is the same PDF there and from the command',
  async (product) => {
    const tab = await openTab();
    await tab.choose(product);
    await tab.set('name', 'Ours');
    const [pdf, { name, bytes }] = [Buffer.from((await tab.make()).bytes), await tab.make('save')];
    const other = await openTab(undefined, { paper: 'letter' });
    await other.open({ [name]: bytes });
    expect([other.deck().product, pdf.equals((await other.make()).bytes)]).toEqual([product, true]);
    expect(
      folderWith({ [name]: bytes })
        .run(`kit ${name} -o -`)
        .bytes.equals(pdf),
    ).toBe(true);
  },
);

test('no fault names a deck by an id', async () => {
  const tab = await openTab();
  await tab.choose('categories');
  await tab.set('pieces', ['cards']);
  await tab.set('language', 'de');
  expect(JSON.stringify((await tab.preview()).errors)).toMatch(/^(?!.*opened).*no letters/);
});

test("Board game's categories only stand in, until one is typed", async () => {
  const tab = await openTab();
  await tab.choose('categories');
  const pdf = Buffer.from((await tab.make()).bytes);
  await tab.set('scores.categories', [{}, { title: '' }]);
  expect(pdf.equals((await tab.make()).bytes)).toBe(true);
  await tab.set('scores.categories', [{}, { title: 'Eggs' }]);
  expect(new TextDecoder().decode((await tab.make('save')).bytes)).toMatch(
    /^(?![^]*Coins)[^]*Eggs/,
  );
});
