// One editor for words and for names, however their text comes.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { folderWith } from '../support/cli.js';
import { openTab, withoutABrowser } from '../support/session.js';

withoutABrowser();

async function deckOf(product, text, list = 'words') {
  const tab = await openTab();
  await tab.choose(product);
  if (text) await tab.type(text, { list });
  return tab;
}

const fronts = (tab, list) => tab.rows(list).map(({ letter }) => letter);
const questionOf = (tab, list = 'words') => tab.deck()[list].input?.read.question;
const savedBy = async (tab) => parse(new TextDecoder().decode((await tab.make('save')).bytes));

async function agree(tab, list = 'words') {
  while (questionOf(tab, list))
    await tab.act('readAs', { list, options: questionOf(tab, list).answers[0] });
}

const WAYS = {
  async typed(tab, text, list) {
    for (let end = 1; end <= text.length; end++) await tab.type(text.slice(0, end), { list });
  },
  pasted: (tab, text, list) => tab.type(text, { list }),
  async added(tab, text, list) {
    await tab.type('Zed', { list });
    await tab.inRow(0, 'setCells', { list, cells: { letter: 'Zeb' } });
    await tab.type(text, { list });
  },
  opened: (tab, text, list) => tab.open({ 'week.txt': text }, { list }),
};

async function expectAlike(text, list) {
  const found = {};
  for (const [way, give] of Object.entries(WAYS)) {
    const tab = await deckOf('word-games');
    await give(tab, text, list);
    await agree(tab, list);
    found[way] = tab.rows(list).slice(way === 'added' ? 1 : 0);
  }
  const { opened } = found;
  expect(found).toEqual({ typed: opened, pasted: opened, added: opened, opened });
  return opened.map((row) => Object.values(row).join('|'));
}

test.each([
  ['words', 'ice cream\nhot dog', ['ice cream', 'hot dog']],
  ['words', '1. cat\n2. polar bear\n', ['cat', 'polar bear']],
  ['words', 'Word\tBack\nchat\tcat', ['chat|cat']],
  ['words', 'le lit - the bed\nle chat - the cat', ['le lit|the bed', 'le chat|the cat']],
  ['words', 'cat, polar bear, hen', ['cat', 'polar bear', 'hen']],
  ['words', 's a t p', ['s', 'a', 't', 'p']],
  ['names', 'Owls, Foxes, Bees\n', ['Owls', 'Foxes', 'Bees']],
  ['names', 'Mary Jane', ['Mary Jane']],
  ['names', 'Name\n1. Ann\n2. Ben', ['Ann', 'Ben']],
  ['names', 'Pupil\nJones, Amy\nHill, Jack\nWood, Jack', ['Amy', 'Jack H', 'Jack W']],
  ['names', '1\n2\n3', ['1', '2', '3']],
  ['names', 'Surname\tFirst name\tNotes\nHill\tJack\tshy\nWood\tJack\t', ['Jack H', 'Jack W']],
])('as %s, %j gives the same rows typed, pasted, added or opened', async (list, text, rows) => {
  expect(await expectAlike(text, list)).toEqual(rows);
});

test('so does any list of a few lines', async () => {
  const item = fc.constantFrom(
    'cat',
    'Ann',
    'ice cream',
    'Mary Jane',
    'Zoë',
    '12',
    'a',
    'yo-yo',
    '猫',
  );
  const text = fc
    .tuple(
      fc.array(fc.tuple(item, item), { minLength: 2, maxLength: 4 }),
      fc.constantFrom('', '\t', ' - ', ', '),
      fc.constantFrom('', '- ', '1. '),
    )
    .map(([rows, between, bullet]) =>
      rows.map(([one, other]) => bullet + one + (between && between + other)).join('\n'),
    );
  const property = fc.asyncProperty(text, fc.constantFrom('words', 'names'), async (some, list) => {
    expect((await expectAlike(some, list)).length).toBeGreaterThan(0);
  });
  await fc.assert(property, { numRuns: 20 });
});

test('only the first line of a new list is parted at spaces', async () => {
  const tab = await deckOf('flashcards', 'cat dog');
  expect(fronts(tab)).toEqual(['cat', 'dog']);
  await tab.inRow(0, 'setCells', { cells: { count: '2' } });
  await tab.type('ice cream');
  expect([fronts(tab), questionOf(tab)]).toEqual([['cat', 'dog', 'ice cream'], undefined]);
  await tab.type('a..c');
  expect(fronts(tab).slice(2)).toEqual(['a', 'b', 'c']);
});

test.each([
  ['bed\tn\tlit', { back: 'bed', letter: 'lit' }],
  ['the bed - le lit', { back: 'the bed', letter: 'le lit' }],
  ['English\tKind\tFrench\nbed\tn\tlit', { back: 'bed', letter: 'lit' }],
  ['Word\tCaption\nlit\tsoft', { letter: 'lit', caption: 'soft' }],
  ['pomme de terre', { letter: 'pomme de terre' }],
])("%j is added in the table's columns, unless it has headings of its own", async (text, row) => {
  const tab = await deckOf('flashcards', 'English\tKind\tFrench\ncat\tn\tchat\ndog\tn\tchien');
  await tab.act('readAs', { options: { columns: 'back,skip,letter', header: '1' } });
  await tab.inRow(0, 'setCells', { cells: { back: 'puss' } });
  await tab.type(text);
  expect([tab.rows().slice(2), questionOf(tab)]).toEqual([[row], undefined]);
});

test('added rows follow columns that were changed round in the table, and wider ones are asked about', async () => {
  const tab = await deckOf('flashcards', 'cat dog');
  await tab.inRow(0, 'setCells', { cells: { back: 'chat' } });
  await tab.act('moveColumn', { order: ['letter', 'back'], from: 'back', role: 'letter' });
  await tab.type('bed\tlit');
  expect(tab.rows().at(-1)).toEqual({ back: 'bed', letter: 'lit' });
  await tab.type('bed\tlit\tsoft');
  expect(questionOf(tab)).toBeDefined();
});

test.each([
  ['cat\tchat\ndog\tchien', { letter: 'dog', back: 'chien' }],
  ['cat\t2\ndog\t3', { letter: 'dog', count: '3' }],
])('%j, pasted beside an empty Copies, is backs only if it is words', async (text, row) => {
  const tab = await deckOf('flashcards', 'cat dog');
  await tab.inRow(0, 'pasteCells', { roles: ['letter', 'count'], text });
  expect(tab.rows()[1]).toEqual(row);
});

test('a row that is pasted across a column that is left out keeps its cells, then and later', async () => {
  const tab = await deckOf('flashcards', 'Word\tNote\tBack\nchat\tx\tcat\nchien\ty\tdog');
  await tab.act('readAs', { options: { columns: 'letter,skip,back' } });
  await tab.inRow(0, 'pasteCells', {
    roles: ['letter', 'skip', 'back', 'count'],
    text: 'lit\tz\tbed',
  });
  await tab.inRow(1, 'pasteCells', { roles: ['letter', 'back', 'count'], text: 'mer\tz\tsea' });
  expect(tab.rows()).toEqual([
    { letter: 'lit', back: 'bed' },
    { letter: 'mer', back: 'sea' },
  ]);
});

test('a found picture follows its word, and one that was chosen or declined stays with its row', async () => {
  const tab = await deckOf('flashcards', 'horse\ncat\ndog');
  await tab.set('findPictures', true);
  await tab.inRow(1, 'setCells', { cells: { picture: 'rocket' } });
  await tab.inRow(2, 'setCells', { cells: { picture: 'none' } });
  for (const [at, letter] of ['house', 'owl', 'fox'].entries())
    await tab.inRow(at, 'setCells', { cells: { letter } });
  expect([...(await tab.preview()).found.byWords.values()]).toEqual(['house']);
  const deck =
    'letters: [{ letter: house, picture: house }, { letter: owl, picture: rocket }, fox]';
  const expected = folderWith({ 'Flashcards.yaml': deck }).run('cards Flashcards.yaml -o -').bytes;
  expect(expected.equals((await tab.make()).bytes)).toBe(true);

  const { name, bytes } = await tab.make('save');
  expect((await savedBy(tab)).letters.map(({ picture }) => picture)).toEqual([
    undefined,
    'rocket',
    'none',
  ]);
  expect(
    folderWith({ [name]: bytes })
      .run(`kit ${name} -o -`)
      .bytes.equals(expected),
  ).toBe(true);
});

test("a sample's picture doesn't stay over another word, and each of its words has one", async () => {
  for (const product of ['flashcards', 'word-games', 'survey']) {
    const tab = await deckOf(product);
    expect((await tab.preview()).warnings.filter(({ code }) => code === 'picture')).toEqual([]);
    await tab.act('setCells', { row: '0', cells: { letter: 'owl' } });
    const found = [...(await tab.preview()).found.byWords.values()];
    expect([found[0], found.length]).toEqual(['owl', tab.rows().length]);
  }
});

test('a pasted column with a word put in and one taken out keeps each photo with its word', async () => {
  const tab = await deckOf('flashcards', 'Ann\nBen\nCy');
  await tab.open({ 'ann.jpg': 'a', 'ben.jpg': 'b', 'cy.jpg': 'c' });
  await tab.inRow(0, 'pasteCells', { roles: ['letter'], text: 'Al\nAnn\nCy\nDi' });
  expect(tab.rows().map(({ picture }) => picture)).toEqual([
    undefined,
    'ann.jpg',
    'cy.jpg',
    undefined,
  ]);
});

test('two Jacks are told apart by their surnames, and nothing is made while those are in question', async () => {
  const tab = await deckOf('star-chart', 'Jack\tSmith\nJack\tBrown\nAnn\tLee', 'names');
  await tab.set('name', 'Stars');
  expect([await tab.make(), tab.session.now.notice.text]).toEqual([
    undefined,
    'First answer the question about your list.',
  ]);
  await agree(tab, 'names');
  expect((await savedBy(tab)).players).toEqual(['Jack S', 'Jack B', 'Ann']);
});

test("a class list that is dropped on Word games is its players, and its other columns aren't stored", async () => {
  const register = {
    'class.csv': 'First name,Surname,Notes\nAnn,Secret,Secret\nBen,Secret,Secret',
  };
  const tab = await deckOf('word-games');
  await tab.open(register);
  expect([fronts(tab, 'names'), tab.rows()]).toEqual([['Ann', 'Ben'], undefined]);
  const { database } = tab.session.host;
  expect(JSON.stringify(await database.readRecord(tab.deck().id))).toMatch(/^(?!.*Secret).*Ann/);
  expect(await database.readFile(tab.deck().names.input.from.fileId)).toBeUndefined();

  await tab.open({ 'words.csv': 'Word\ncat\ndog' });
  expect([fronts(tab, 'names'), fronts(tab)]).toEqual([
    ['Ann', 'Ben'],
    ['cat', 'dog'],
  ]);
});

test('a typed count is what is printed, in a game that has several of each', async () => {
  const tab = await deckOf('kidscrabble');
  const given = (await tab.preview()).rows.map((row, at) => ({ ...row, id: `${at}` }));
  const each = { keys: ['tiles.each'], times: 3 };
  await tab.act('setCells', { given, each, row: '0', cells: { count: '5' } });
  expect((await tab.preview()).sheets.contents[0]).toMatch(/^80 tiles/);
});

test("other letters don't cost a deck its language or its ticked groups", async () => {
  const welsh = await deckOf('kidscrabble');
  await welsh.set('alphabet', 'cy');
  const pdf = (await welsh.make()).bytes;
  await welsh.act('askForLetters');
  await welsh.type('1..20');
  expect([(await savedBy(welsh)).language, fronts(welsh).length]).toEqual(['cy', 20]);
  await welsh.act('clearList');
  expect(Buffer.from(pdf).equals((await welsh.make()).bytes)).toBe(true);

  const phonics = await deckOf('phonics');
  await phonics.set('groups', ['phase 3']);
  const { contents } = (await phonics.preview()).sheets;
  await phonics.set('alphabet', 'fr');
  expect((await phonics.preview()).errors).toEqual([]);
  await phonics.set('alphabet', undefined);
  expect((await phonics.preview()).sheets.contents).toEqual(contents);
});
