// The command's side of a file that could mean two things.
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { encoded } from '../support/readings.js';
import { workbook } from '../support/workbook.js';

const TILES = 'E;1;11\nA;1;8\nT;1;6\nM;3;2\nV;5;1\nZ;9;1\n?;0;2\n';

test('it stops, writes nothing, and shows what each reading gives', () => {
  const folder = folderWith({ 'tiles.txt': TILES });
  const { status, stdout, stderr } = folder.run('tiles tiles.txt');
  expect([status, stdout, folder.files()]).toEqual([1, '', ['tiles.txt']]);
  expect(stderr.split('\n')).toEqual([
    'tiles.txt: this can be read in two ways, as no header says whether the numbers are counts or values',
    '  --columns letter,value,count   31 pieces: E ×11 (1 point), A ×8 (1), T ×6 (1) …',
    '  --columns letter,count,value   20 pieces: E ×1 (11 points), A ×1 (8), T ×1 (6) …',
    '  hint: add the one that you mean',
    '',
  ]);
});

test.each([
  ['tiles.txt', TILES],
  ['words.csv', 'Deutsch;Englisch\nGabel;fork\nTasse;cup'],
  ['phrases.txt', 'Yes, please.\nNo, thank you.'],
  ['czech.txt', encoded('kočka;2\nřeka;1', 'windows-1250')],
  ['lists.json', '{"-easy ones": [{"word": "cat"}], "$(hard)": [{"word": "rhythm"}]}'],
])('each reading of %s gives what it showed, from its JSON and pasted', (name, content) => {
  const folder = folderWith({ [name]: content });
  const { bytes, stderr } = folder.run(`check ${name} --json`);
  const { readings } = JSON.parse(bytes);
  const shown = stderr.match(/(?<=^  )"?--.*?(?= {3})/gm);
  expect(readings.length).toBeGreaterThan(1);
  expect(shown).toHaveLength(readings.length);
  for (const [at, { flags, ...gives }] of readings.entries()) {
    const pasted =
      process.platform === 'win32'
        ? []
        : [folder.shell(`letterdeck check ${name} --json ${shown[at]}`).stdout];
    for (const answer of [folder.run(['check', name, '--json', ...flags]).bytes, ...pasted])
      expect(JSON.parse(answer)).toMatchObject(gives);
  }
});

test.each([
  ['list.csv --header 9', 2, /--header: row 9 is empty.*\n.*from 1 to 2/],
  ['list.csv --header first', 2, /--header: can't be "first"/],
  ['list.csv --split comma', 2, /did you mean commas/],
  ['list.csv --encoding klingon', 2, /--encoding: "klingon" is not a known encoding/],
  ['list.csv --sheet Tiles', 0, /note: list.csv: has no use for --sheet/],
  ['book.xlsx --sheet Cards', 2, /no sheet "Cards".*\n.*choose from "Tiles"/],
  ['book.xlsx --encoding 1250', 0, /has no use for --encoding/],
  ['kidscrabble --header 1', 0, /has no use for --header/],
])('check %s exits with %i', (line, status, message) => {
  const folder = folderWith({
    'list.csv': 'letter,count\nA,1',
    'book.xlsx': workbook({ Tiles: [['A']] }),
  });
  expect(folder.run(`check ${line}`)).toMatchObject({
    status,
    stderr: expect.stringMatching(message),
  });
});
