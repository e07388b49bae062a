// What a user wrote is what is printed, whichever shell or file it came through.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDeck } from 'letterdeck';
import { readDeck } from '../../src/engine/load.js';
import { toYaml } from '../../src/engine/yaml.js';
import { folderWith } from '../support/cli.js';
import { fixture, pagesOf } from '../support/print.js';

const jsonOf = ({ stdout }) => JSON.parse(stdout);

test('text that looks like a number is printed as it was written', async () => {
  const deck = fixture('decks/number-like.yaml');
  const textOf = async (piece) =>
    (await pagesOf(deck, piece))[0].text.split('\n').join(' ').split(' ');
  expect(await textOf('rules')).toEqual(['1.10', '2.0', '0x10']);
  expect(await textOf('scores')).toEqual(expect.arrayContaining(['007', '1.50', '1e3']));
  const json = await parseDeck(
    '{"name": 1.10, "version": 1.0, "letters": [0.50], "tiles": {"each": 2.0}}',
  );
  expect([json.name, json.letters]).toEqual(['1.10', [{ letter: '0.50', count: 1 }]]);
});

test('a time of day survives init', () => {
  const folder = folderWith({ 'clock.csv': 'Word,Count\n3:00,1\n3:30,1\n' });
  folder.run('init clock.csv');
  expect(jsonOf(folder.run('check clock.yaml --json')).letters.map(({ letter }) => letter)).toEqual(
    ['3:00', '3:30'],
  );
});

test('whatever init writes is read back the same', async () => {
  const tricky =
    'A:1 3:00 007 1.10 1e3 0x10 null ~ true N - ? * # // & ! % @ ` [ ] {a} _ blank 1/2 B/C / a/ = | > " \' , bank plank Total'.split(
      ' ',
    );
  const piece = fc.oneof(
    fc.constantFrom(...tricky),
    fc.string({ maxLength: 3 }),
    fc.string({ unit: 'grapheme', maxLength: 2 }),
  );
  const text = fc.oneof(
    piece,
    fc.tuple(piece, fc.constantFrom(' ', ' / ', ': ', ''), piece).map((parts) => parts.join('')),
  );
  const row = fc.tuple(text, fc.integer({ min: 0, max: 3 }), fc.constantFrom('', 0, 1, -2.5));
  let read = 0;
  const property = fc.asyncProperty(
    fc.array(row, { minLength: 1, maxLength: 5 }),
    text,
    fc.nat(150),
    async (rows, name, padding) => {
      const lines = rows.map(
        ([face, ...numbers]) => `"${face.replaceAll('"', '""')}",${numbers.join()}`,
      );
      const table = ['Word,Count,Value', ...lines].join('\n');
      const fileName = `${name}${'x'.repeat(padding)}.csv`;
      const first = await parseDeck(table, { fileName }).catch(() => undefined);
      fc.pre(first !== undefined);
      read++;
      const deck = await readDeck({ name: fileName, contents: table });
      const again = await parseDeck(toYaml(deck), { fileName: 'other.yaml' });
      expect([again.name, again.letters]).toEqual([first.name, first.letters]);
    },
  );
  await fc.assert(property, { numRuns: 600 });
  expect(read).toBe(600);
});

test('init keeps settings that look like numbers', () => {
  const folder = folderWith({ 'a.yaml': readFileSync(fixture('decks/number-like.yaml')) });
  folder.run('init a.yaml b.yaml');
  expect(folder.run('kit b.yaml -o -').bytes).toEqual(folder.run('kit a.yaml -o -').bytes);
});

test('a face with no ink gets a note', async () => {
  const { notices } = await parseDeck({ letters: ['A', '\u200d', '\ufe0f', '_'] });
  expect(notices).toEqual([
    expect.stringContaining('nothing will be seen of "U+200D" and "U+FE0F"'),
  ]);
});

test.each([
  ['cards', '--only', 'N:hearts,Z'],
  ['cards', '--suits', 'hearts,clubs'],
  ['cards', '--margin', '17mm,6.35mm'],
  ['tiles list.txt', '--columns', 'letter,value,count'],
])('%s %s takes spaces for its commas, as PowerShell gives them', (command, flag, list) => {
  const folder = folderWith({ 'list.txt': 'A;1;9\nB;3;2' });
  const [commas, spaces] = [list, list.replaceAll(',', ' ')].map((value) =>
    folder.run([...command.split(' '), flag, value, '-o', '-']),
  );
  expect([spaces.status, spaces.bytes.equals(commas.bytes)]).toEqual([0, true]);
});

test('a name with a space is one face where the deck has it, and one player with a note', () => {
  const folder = folderWith({
    'list.csv': 'Word,Count\nice,1\ncream,2\nice cream,4\nblank,8\n_,16',
  });
  const countOf = (name) =>
    jsonOf(folder.run(['tiles', 'list.csv', '--only', name, '--json', '--dry-run'])).files[0].count;
  expect(['ice cream', 'cream ice', 'blank', '_'].map(countOf)).toEqual([4, 3, 8, 16]);
  expect(folder.run('racks --players "Ann Ben" --dry-run').stderr).toContain(
    'took "Ann Ben" for one player; for several, write "Ann,Ben"',
  );
  expect(folder.run('racks --players "Mary Ann,Ben" --dry-run').stderr).not.toContain('note:');
});

test('a value that starts with a minus has a hint that works', () => {
  const folder = folderWith({ 'list.txt': '-ing\n-ed' });
  expect(folder.run('tiles list.txt --only -ing')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('join the two with =, as in --only=-'),
  });
  expect(jsonOf(folder.run('tiles list.txt --only=-ing --json')).files[0].count).toBe(1);
});

test.each(['--constructor 1', '--__proto__=1', '--no-toString'])(
  '%s is an unknown flag',
  (flag) => {
    expect(folderWith().run(`tiles ${flag}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('tiles has no such flag'),
    });
  },
);

test('a flag that changes only the gates is not said to change nothing', () => {
  const folder = folderWith({ 'deck.yaml': 'letters: A B C D E F G H\nscores: {}' });
  const { stderr, bytes } = folder.run('kit deck.yaml --each 8 -o -');
  expect(stderr).not.toContain('note:');
  expect(bytes.equals(folder.run('kit deck.yaml -o -').bytes)).toBe(false);
});
