// A face's group, colour, picture, caption and back, from tables and from deck files.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDeck, renderPdf } from '../../src/index.js';
import { folderWith } from '../support/cli.js';
import { brief, refusal } from '../support/print.js';
import { workbook } from '../support/workbook.js';

const csv = (text, options) => parseDeck(text, { fileName: 'a.csv', ...options });
const CAT = {
  letter: 'chat',
  count: 1,
  group: 'pets',
  colour: '#008080',
  picture: '🐈',
  caption: 'le chat',
  back: 'cat',
};
const DOG = {
  letter: 'chien',
  count: 1,
  group: 'pets',
  colour: '#1c62c4',
  picture: 'dog',
  caption: 'le chien',
  back: '007',
};

test('the columns may stand in any order, in any kind of file', async () => {
  const keys = ['letter', 'group', 'colour', 'picture', 'caption', 'back'];
  const property = fc.asyncProperty(fc.shuffledSubarray(keys, { minLength: 6 }), async (order) => {
    const rows = [
      order.map((key) => key.replace('letter', 'Word')),
      ...[CAT, DOG].map((face) => order.map((key) => face[key])),
    ];
    const lines = (separator) => rows.map((row) => row.join(separator)).join('\n');
    for (const [fileName, source] of Object.entries({
      'a.csv': lines(','),
      'a.txt': lines('\t'),
      'a.xlsx': workbook({ A: rows }),
      'a.json': JSON.stringify([CAT, DOG]),
      'deck.json': JSON.stringify({ letters: [CAT, DOG] }),
    })) {
      const { letters, notices } = await parseDeck(source, { fileName });
      expect({ fileName, letters, notices }).toEqual({
        fileName,
        letters: [CAT, DOG],
        notices: [],
      });
    }
  });
  await fc.assert(property, { numRuns: 25 });
});

test.each([
  ['Term,Definition\nchat,cat\nchien,dog', { letter: 'chat', back: 'cat' }],
  ['Question,Answer\n2 + 3,5\n4 + 4,8', { letter: '2 + 3', back: '5' }],
  ['Word,Meaning,Back\nchat,a pet,cat\nlit,for sleep,bed', { letter: 'chat', back: 'cat' }],
  [
    'Animal,Image,Color\ncat,🐈,Dark Red\ndog,🐕,navy',
    { letter: 'cat', picture: '🐈', colour: '#8b0000' },
  ],
  ['name,photo\nAnn,girl\nBen,boy', { letter: 'Ann', picture: 'girl' }],
  ['Letter,Word,Picture\nA,ant,🐜\nB,bear,🐻', { letter: 'A', caption: 'ant', picture: '🐜' }],
  ['Colour,Count\nred,1\nblue,2', { letter: 'red' }],
])('%j is read without a question', async (text, first) => {
  expect((await csv(text)).letters[0]).toEqual({ count: 1, ...first });
});

const AWKWARD = 'Word,Colour,Picture,Back\ncat,tabby,see page 4,猫\ndog,teal,dog.jpg,chien';

test("a cell that can't be used gets a note, and the table still prints, and so does init's copy", async () => {
  const deck = await csv(AWKWARD, { settings: { print: { backs: 'duplex' } } });
  expect(deck.letters).toEqual([
    { letter: 'cat', count: 1 },
    { letter: 'dog', count: 1, colour: '#008080', back: 'chien' },
  ]);
  expect(deck.notices.map((note) => /row \d: \w+(?=: .*so it is left out)/.exec(note)[0])).toEqual([
    'row 2: colour',
    'row 2: picture',
    'row 2: back',
    'row 3: picture',
  ]);
  expect((await renderPdf(deck)).length).toBeGreaterThan(1000);
  const folder = folderWith({ 'a.csv': AWKWARD });
  expect(
    ['init a.csv', 'kit a.yaml --backs duplex'].map((line) => folder.run(line).status),
  ).toEqual([0, 0]);
  const list = await parseDeck('[{ "word": "cat", "colour": "tabby" }]');
  expect(list.notices).toEqual([
    expect.stringContaining('"tabby" is not a colour, so it is left out'),
  ]);
});

test.each([
  [['letter', 'color'], '"tabby" is not a colour'],
  [['letter', 'skip', 'picture'], '"dog.jpg" is missing'],
  [['front', 'skip', 'skip', 'back'], 'no font has "猫"'],
])('it is an error where the columns are named as %j', async (columns, fault) => {
  const settings = { print: { backs: 'duplex' } };
  expect((await refusal(csv(AWKWARD, { columns, settings }).then(renderPdf))).message).toContain(
    fault,
  );
});

test('columns that are named are the only ones read', async () => {
  expect((await csv(AWKWARD, { columns: ['letter'] })).letters[1]).toEqual({
    letter: 'dog',
    count: 1,
  });
});

test.each([
  ['{ letter: a, colour: tabby }', 'colour: "tabby" is not a colour'],
  ['letter: a\n    colour: #ff0000', 'put a code in quotes'],
  ['{ letter: a, pictur: dog }', 'did you mean picture?'],
  [`{ letter: a, back: ${'x'.repeat(201)} }`, 'back: 201 characters is over the limit of 200'],
])('in a deck file, %j is an error', async (face, fault) => {
  expect((await refusal(parseDeck(`letters:\n  - ${face}`))).message).toContain(fault);
});

test("a whole column that can't be used gets a few notes, and not hundreds", async () => {
  const rows = Array.from({ length: 300 }, (_, at) => `word${at},shade ${at}`);
  const { notices } = await csv(['Word,Colour', ...rows].join('\n'));
  expect([notices.length, notices.at(-1)]).toEqual([6, expect.stringContaining('295 more rows')]);
});

test('one letter may have two pictures, and a picture needs no letter', async () => {
  const { letters, notices } = await parseDeck({
    letters: [
      { letter: 'a', picture: 'ant' },
      { letter: 'a', picture: 'axe' },
      { picture: 'cat', back: 'cat' },
    ],
  });
  expect([letters.map(({ letter, picture }) => `${letter} ${picture}`), notices]).toEqual([
    ['a ant', 'a axe', '_ cat'],
    [],
  ]);
});

test.each([
  ['Quizlet', 'chat\tcat\nchien\tdog\nlit\tbed'],
  ['Anki', '#separator:tab\n#html:true\n#tags column:3\n<b>chat</b>\tcat\tpets\nchien\tdog\tpets'],
])('a %s export is offered as fronts and backs', async (_, text) => {
  const { readings } = await refusal(parseDeck(text, { fileName: 'a.txt' }));
  const { options, letters } = readings[1];
  expect([options, letters[0]]).toEqual([
    { columns: ['letter', 'back'] },
    { letter: 'chat', count: 1, back: 'cat' },
  ]);
  expect((await parseDeck(text, { fileName: 'a.txt', ...options })).letters).toEqual(letters);
});

test.each(['cat,🐈\ndog,🐕', 'Number,Picture\n1,🐈\n2,🐕'])(
  '%j is offered as faces and pictures',
  async (text) => {
    const { readings } = await refusal(csv(text));
    expect(readings.map(({ letters }) => letters[0].picture)).toContain('🐈');
  },
);

test('readings with backs never crowd out those with other faces', async () => {
  const { readings } = await refusal(csv('name;foo\nAnn;aa\nBen;bb\nCy;cc'));
  expect(new Set(readings.map(brief)).size).toBe(4);
});

test('a reading that is offered keeps the pictures', async () => {
  const { readings } = await refusal(csv('Word,Picture,Wanted\ncat,🐈,4\ndog,🐕,2'));
  expect(readings[0].options.columns).toEqual(['letter', 'picture', 'count']);
});

test('a map of words may still hold "colours" and "smell"', async () => {
  expect((await parseDeck('colours:\nsmell:', { fileName: 'a.yaml' })).letters).toHaveLength(2);
});
