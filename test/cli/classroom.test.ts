// The ready-made decks, typed letters and class lists.
import { expect, test } from 'vitest';
import { loadDeck } from 'letterdeck';
import { folderWith } from '../support/cli.js';
import { pagesOf, pdfOf } from '../support/print.js';
import { piecesOn, pointsOf, readPdf } from '../support/read-pdf.js';

const lettersOf = (folder, words) =>
  JSON.parse(folder.run(['check', ...words, '--json']).stdout).letters.map(({ letter }) => letter);

test('decks lists every built-in deck, and a file of the same name still wins elsewhere', () => {
  const folder = folderWith({ abc: 'x\ny', numbers: 'z\nw' });
  const { decks } = JSON.parse(folder.run('decks --json').stdout);
  expect(decks.map(({ deck, faces }) => `${deck} ${faces}`).join()).toBe(
    'abc 26,alphabet-runner 14,cvc 60,dolch 220,five-dice 0,kidscrabble 26,numbers 21,phonics 67,reward-chart 0,star-chart 0,tally 0,word-scores 0',
  );
  expect(decks.find(({ deck }) => deck === 'phonics')).toEqual({
    deck: 'phonics',
    name: 'Phonics',
    faces: 67,
    groups: ['phase 2', 'phase 3', 'phase 5'],
    pieces: ['tiles'],
  });
  expect(folder.run('decks').stdout).toMatch(/^abc +ABC: 26 cards/);
  expect(lettersOf(folder, ['abc'])).toEqual(['x', 'y']);
  expect(folder.run('cards --dry-run').stdout).toBe('out/alphabet-runner/cards.pdf\n');
});

test.each([
  ['abc', 3, 4],
  ['numbers', 3],
  ['dolch', 13, 14],
  ['phonics', 1],
])('%s takes %i sheets of A4, with no note', async (deck, sheets, onLetter = sheets) => {
  expect((await loadDeck(deck)).notices).toEqual([]);
  for (const paper of ['a4', 'letter']) {
    const notes = [];
    const pages = await readPdf(
      await pdfOf(deck, undefined, { print: { paper } }, { onNotice: (note) => notes.push(note) }),
    );
    expect([
      pages.length,
      notes.filter((note) => paper === 'a4' || !note.includes('top and bottom')),
    ]).toEqual([paper === 'a4' ? sheets : onLetter, []]);
    expect(Math.min(...pages.flatMap(({ texts }) => texts.map(pointsOf)))).toBeGreaterThan(5.99);
  }
});

test('abc has a picture for each letter, and a word that starts with it', async () => {
  const { letters } = await loadDeck('abc');
  expect(letters.map(({ letter, caption }) => caption.at(letter === 'Xx' ? -1 : 0)).join('')).toBe(
    'abcdefghijklmnopqrstuvwxyz',
  );
  expect(new Set(letters.map(({ picture }) => picture)).size).toBe(26);
});

test('each number has that many dots, in rows of five', async () => {
  const cards = (await pagesOf('numbers', 'cards', { print: { turn: false } })).flatMap((page) =>
    piecesOn(page, 62, 87),
  );
  expect(cards).toHaveLength(21);
  for (const [number, { texts, paths }] of cards.entries()) {
    const dots = paths.filter(({ width, height }) => width > 4 && Math.abs(width - height) < 0.01);
    const rows = new Set(dots.map(({ y }) => y.toFixed(1)));
    expect([texts[0].text, dots.length, rows.size]).toEqual([
      String(number),
      number,
      Math.ceil(number / 5),
    ]);
  }
});

test('dolch has its five levels, and no word twice', async () => {
  const { letters } = await loadDeck('dolch');
  const sizes = ['pre-primer', 'primer', 'first', 'second', 'third'].map(
    (name) => letters.filter(({ group }) => group === name).length,
  );
  expect([sizes, new Set(letters.map(({ letter }) => letter)).size]).toEqual([
    [40, 52, 41, 46, 41],
    220,
  ]);
});

test.each([
  ['s a t p', 's|a|t|p'],
  ['8..11 x..z', '8|9|10|11|x|y|z'],
  ['3..1,A..B', '3|2|1|A|B'],
  ['ice cream, jam', 'ice cream|jam'],
  ['. , ! B/C _ wait...', '.|,|!|B/C|_|wait...'],
  ['Ann', 'Ann'],
])('--letters %j gives %s', (line, faces) => {
  expect(lettersOf(folderWith(), ['--letters', line]).join('|')).toBe(faces);
});

test.each([
  ['', 'is empty'],
  ['a..Z', 'is not a range'],
  ['1..999999', 'is over the limit'],
])('--letters %j is bad usage', (line, cause) => {
  expect(folderWith().run(['cards', '--letters', line])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(`^--letters: .*${cause}`),
  });
});

test("--letters makes a deck of its own, or replaces a deck's letters and keeps the rest", () => {
  const folder = folderWith();
  expect(folder.run('cards --letters "s a t p"').stdout).toBe('out/letters/cards.pdf\n');
  expect(folder.run('tiles kidscrabble --letters 1..5').stderr).toMatch(/^Kidscrabble: 15 tiles/);
});

test.each(['scores kidscrabble', 'racks', 'strip'])(
  '%s takes its names from a class list, in order and with an initial for namesakes',
  (command) => {
    const folder = folderWith({
      'class.csv': 'No.,First name,Surname\n1,Sam,A\n2,Mary Ann,B\n3,Sam,C',
    });
    const listed = folder.run(`${command} --players-from class.csv -o -`);
    expect(listed.status).toBe(0);
    expect(
      listed.bytes.equals(folder.run(`${command} --players "Sam A,Mary Ann,Sam C" -o -`).bytes),
    ).toBe(true);
  },
);

test('a class list that could mean two things asks, and the answer is for it', () => {
  const folder = folderWith({ 'class.txt': 'Ann\tRed\nBen\tBlue' });
  const line = 'racks --players-from class.txt --dry-run --json';
  const [{ flags }] = JSON.parse(folder.run(line).stdout).readings;
  expect(JSON.parse(folder.run(`${line} ${flags.join(' ')}`).stdout).files[0].count).toBe(2);
});

test.each([
  ['--players class.txt', 2, 'write --players-from class.txt'],
  ['--players clas.txt', 2, 'write --players-from clas.txt'],
  ['--players Ann', 0, /^Kidscrabble/],
  ['--players 2 --players-from class.txt', 2, "can't be used with --players"],
  ['--players-from none.txt', 1, 'none.txt: there is no such file'],
  ['--players-from many.txt', 2, '--players-from: 101 items is over the limit of 100'],
])('racks %s ends with %i', (flags, status, message) => {
  const many = Array.from({ length: 101 }, (_, at) => `Child${'abcdefghijk'[at % 11]}`).join('\n');
  const folder = folderWith({ 'class.txt': 'Ann\nBen', Ann: 'x', 'many.txt': many });
  expect(folder.run(`racks ${flags} --dry-run`)).toMatchObject({
    status,
    stderr: expect.stringMatching(message),
  });
});

const CLASS = ['Ann', 'Ben', 'Cy', 'Dee', 'Eve', 'Fay'];
const linesIn = async ({ bytes }) => (await readPdf(bytes)).flatMap(({ text }) => text.split('\n'));

test.each([
  ['scores', 'First name\n'],
  ['scores', ''],
  ['scores --style pad', 'First name\n'],
  ['scores --categories Reading,Sums', 'Pupil\n'],
  ['racks', 'First name\n'],
])('%s of a class list headed %j is as with those players', async (command, heading) => {
  const folder = folderWith({ 'class.csv': heading + CLASS.join('\n') });
  const lines = await linesIn(folder.run(`${command} class.csv -o -`));
  expect([...new Set(lines.filter((line) => CLASS.includes(line)))]).toEqual(CLASS);
});

test.each([
  ["Ann,D'Arcy,T.J.", true],
  ['ANN,BEN,JO', true],
  ['أحمد,سارة,ليلى', true],
  ['王芳,李明,张伟', true],
  ['A,B,CH', false],
  ['あ,き,きゃ', false],
  ['cat,dog,sun', false],
])('whether %s, with no heading, names the players: %s', (list, areNames) => {
  const folder = folderWith({ 'class.txt': list.replaceAll(',', '\n') });
  const { stdout } = folder.run('racks class.txt --json');
  expect(JSON.parse(stdout).files[0].count).toBe(areNames ? 3 : 4);
});

test("a class list's names are no tiles to count its gates by", () => {
  const folder = folderWith({
    'class.csv': CLASS.join('\n'),
    'class.yaml': `players: [${CLASS.join()}]\nscores: {}`,
  });
  const [listed, named] = ['csv', 'yaml'].map((kind) => folder.run(`scores class.${kind} -o -`));
  expect([listed.status, listed.bytes.equals(named.bytes)]).toEqual([0, true]);
});

test('namesakes get as much of their surnames as tells them apart', async () => {
  const folder = folderWith({
    'a.csv': 'First name,Surname\nJack,Brown\nAnn,Lee\nJack,Black\nJACK,Ng',
  });
  const lines = await linesIn(folder.run('scores a.csv --style chart -o -'));
  expect(lines.filter((line) => /^(Jack|Ann)/i.test(line))).toEqual([
    'Jack Br.',
    'Ann',
    'Jack Bl.',
    'JACK N',
  ]);
});

test.each([
  ['Jack', 'ignored column "ID"'],
  ['Ann', 'ignored column "Surname" and "ID"'],
])('surnames are said to be ignored only if none is printed: Jack and %s', (name, note) => {
  const folder = folderWith({ 'a.csv': `First name,Surname,ID\nJack,Hill,7\n${name},Lee,9` });
  expect(folder.run('check a.csv').stderr).toBe(`note: a.csv: ${note}\n`);
});

test.each([
  ['', 2],
  ['--players 4', 4],
  ['--players 5', 5],
])('a chart of two names with "%s" has %i rows', (flags, rows) => {
  const folder = folderWith({ 'a.csv': 'Name\nAnn\nBen' });
  const { stdout } = folder.run(`scores a.csv --style chart --json ${flags}`.trim());
  expect(JSON.parse(stdout).files[0].count).toBe(rows);
});
