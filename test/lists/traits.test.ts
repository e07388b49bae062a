// A face's group, colour, picture, caption and back, from tables and from deck files.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDeck, renderPdf } from 'letterdeck';
import { folderWith } from '../support/cli.js';
import { refusal } from '../support/print.js';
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
  [
    'Word,Image,Color\ncat,🐈,Dark Red\ndog,🐕,navy',
    { letter: 'cat', picture: '🐈', colour: '#8b0000' },
  ],
  ['name,photo\nAnn,girl\nBen,boy', { letter: 'Ann', picture: 'girl' }],
  ['Letter,Word,Picture\nA,ant,🐜\nB,bear,🐻', { letter: 'A', caption: 'ant', picture: '🐜' }],
  ['Picture,Back\ncat,chat\ndog,chien', { letter: '_', picture: 'cat', back: 'chat' }],
])('%j is read without a question', async (text, first) => {
  expect((await csv(text)).letters[0]).toEqual({ count: 1, ...first });
});

const AWKWARD = 'Word,Colour,Picture,Back\ncat,tabby,see page 4,ሀ\ndog,teal,dog.jpg,chien';

test("a cell that can't be printed stops the run, and each hint's columns get past it", () => {
  const folder = folderWith({
    'a.csv': `${AWKWARD},\nhen,,,,${'x'.repeat(601)}`.replace('Back', 'Back,Caption'),
  });
  const faults = [];
  let run = folder.run('cards a.csv');
  while (run.status === 1 && faults.length < 9) {
    expect(folder.files()).toEqual(['a.csv']);
    faults.push(/row \d: \w+/.exec(run.stderr)[0]);
    run = folder.run(`cards a.csv ${/--columns \S+/.exec(run.stderr)[0]}`);
  }
  expect([faults, run.status]).toEqual([
    ['row 2: colour', 'row 4: caption', 'row 2: picture', 'row 2: back'],
    0,
  ]);
});

test("a reading that can't be printed isn't offered, and the hint says how to see why", () => {
  const { stdout, stderr } = folderWith({ 'a.txt': 'cat\tሀሀ\ndog\tሀለ' }).run('check a.txt --json');
  expect(stderr).toMatch(
    /^a.txt: this can be read[^ሀ]*--columns letter,back would keep .* row 1\n$/,
  );
  expect(JSON.parse(stdout).readings.map(({ flags }) => flags.join(' '))).toEqual([
    '--columns letter,skip',
    '--header 1 --columns letter,skip',
  ]);
});

test.each([
  [['letter', 'color'], '"tabby" is not a colour'],
  [['letter', 'skip', 'picture'], '"dog.jpg" is missing'],
  [['front', 'skip', 'skip', 'back'], 'no font has "ሀ"'],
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
  [`{ letter: a, back: ${'x'.repeat(601)} }`, 'back: 601 characters is over the limit of 600'],
])('in a deck file, %j is an error', async (face, fault) => {
  expect((await refusal(parseDeck(`letters:\n  - ${face}`))).message).toContain(fault);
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

test.each(['cat,🐈\ndog,🐕', 'Number,Picture\n1,🐈\n2,🐕'])(
  '%j is offered as faces and pictures',
  async (text) => {
    const { readings } = await refusal(csv(text));
    expect(readings.map(({ letters }) => letters[0].picture)).toContain('🐈');
  },
);

test('a reading that is offered keeps the pictures', async () => {
  const { readings } = await refusal(csv('Word,Picture,Wanted\ncat,🐈,4\ndog,🐕,2'));
  expect(readings[0].options.columns).toEqual(['letter', 'picture', 'back']);
});

test('a map of words may still hold "colours" and "smell"', async () => {
  expect((await parseDeck('colours:\nsmell:', { fileName: 'a.yaml' })).letters).toHaveLength(2);
});
