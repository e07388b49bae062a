// The command's side of a file that could mean two things.
import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { EAST_ASIAN } from '../support/readings.js';
import { workbook } from '../support/workbook.js';

const TILES = 'E;1;11\nA;1;8\nT;1;6\nM;3;2\nV;5;1\nZ;9;1\n?;0;2\n';

test('it stops, writes nothing, and shows what each reading gives', () => {
  const folder = folderWith({ 'tiles.txt': TILES });
  const { status, stdout, stderr } = folder.run('tiles tiles.txt');
  expect([status, stdout, folder.files()]).toEqual([1, '', ['tiles.txt']]);
  expect(stderr.split('\n')).toEqual([
    'tiles.txt: this can be read in four ways, as no header says whether the numbers are counts or values',
    '  --columns letter,value,count   31 pieces: E ×11 (1 point), A ×8 (1), T ×6 (1) …',
    '  --columns letter,count,value   20 pieces: E ×1 (11 points), A ×1 (8), T ×1 (6) …',
    '  --columns letter,skip          7 pieces: E ×1, A ×1, T ×1 …',
    '  --columns letter,back          7 pieces: E ×1 (back "1"), A ×1 ("1"), T ×1 ("1") …',
    '  hint: add the one that you mean',
    '',
  ]);
});

test.each([
  ['tiles.txt', TILES],
  ['words.csv', 'Gabel;fork\nTasse;cup'],
  ['phrases.txt', 'Yes, please.\nNo, thank you.'],
  ['weeks.txt', 'Week 1\ncat\nhen\nWeek 2\ndog'],
  ['lists.json', '{"-easy ones": [{"word": "cat"}], "$(hard)": [{"word": "rhythm"}]}'],
])('each reading of %s gives what it showed, from its JSON and pasted', (name, content) => {
  const folder = folderWith({ [name]: content });
  const { bytes, stderr } = folder.run(`check ${name} --json`);
  const { readings } = JSON.parse(bytes);
  const shown = stderr.match(/(?<=^  )"?--.*?(?= {3})/gm);
  expect(readings.length).toBeGreaterThan(1);
  expect(shown).toHaveLength(readings.length);
  for (const [at, { flags, ...gives }] of readings.entries()) {
    expect(JSON.parse(folder.run(['check', name, '--json', ...flags]).bytes)).toMatchObject(gives);
    if (process.platform === 'win32') continue;
    const pasted = folder.shell(`printf '%s\\0' ${shown[at]}`).stdout.split('\0').slice(0, -1);
    expect(JSON.parse(folder.run(['check', name, '--json', ...pasted]).bytes)).toMatchObject(gives);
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

test.each(EAST_ASIAN)(
  'a list in %s is refused, and read once that is named',
  (encoding, bytes, word) => {
    const folder = folderWith({ 'a.csv': bytes });
    expect(folder.run('check a.csv', [])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/UTF-8.*\n.*--encoding/),
    });
    const { letters } = JSON.parse(
      folder.run(`check a.csv --json --encoding ${encoding}`, []).bytes,
    );
    expect(letters).toEqual([{ letter: word, back: 'hill', count: 1 }]);
  },
);

describe('on a terminal', () => {
  function pressing(keys, line) {
    const folder = folderWith({ 'a.txt': 'chat\tcat\nlit\tbed' });
    return { ...folder.onTerminal(line, keys), folder };
  }

  test('it shows the first rows, one key answers, and the flags for next time do the same', () => {
    const { status, stdout, stderr, folder } = pressing('1', 'cards a.txt -o -');
    expect(status).toBe(0);
    expect(stderr).toContain('\n  chat | cat\n  lit  | bed\n');
    const [flags] = /(?<=Next time, add: ).*/.exec(stderr);
    expect(flags).toBe('--columns letter,back');
    expect(folder.run(`cards a.txt -o - ${flags}`).bytes.equals(stdout)).toBe(true);
  });

  test.each(['init a.txt', 'racks --players-from a.txt'])('%s asks too', (line) => {
    expect(pressing('1', line).status).toBe(0);
  });

  test.each([
    ['q', 'cards a.txt'],
    ['9', 'cards a.txt'],
    ['5fq', 'cards a.txt'],
    ['1', 'cards a.txt --json'],
  ])('%s for %s chooses nothing, and nothing is written', (key, line) => {
    const { status, folder } = pressing(key, line);
    expect([status, folder.files()]).toEqual([1, ['a.txt']]);
  });

  test.each([
    ['a key for each', '5uf', '--columns backCaption,letter'],
    ['Enter for what was guessed', '5\r\u001b[Ac', '--columns letter,caption'],
    ['Backspace to go back', '5g\u007fbf', '--columns back,letter'],
    ['again, until there is a front', '5bbff', '--columns letter,letter'],
  ])('its last answer gives each column its role: %s', (_, keys, flags) => {
    const { status, stdout, stderr, folder } = pressing(keys, 'cards a.txt -o -');
    expect([status, /(?<=Next time, add: ).*/.exec(stderr)[0]]).toEqual([0, flags]);
    expect(stderr).toContain('  2  cat, bed [back]\n');
    expect(folder.run(`cards a.txt -o - ${flags}`).bytes.equals(stdout)).toBe(true);
  });

  test('a question that those roles lead to is asked too', () => {
    const folder = folderWith({ 'a.csv': 'Name,Zork\nAnn,<b>red</b>\nBen,blue' });
    const choices = folder.onTerminal('check a.csv', 'q').stderr.match(/^  \d  /gm).length;
    const { status, stderr } = folder.onTerminal('check a.csv', `${choices}fc1`);
    expect([status, stderr.match(/(?<=Next time, add: ).*/g).at(-1)]).toEqual([
      0,
      expect.stringMatching(/--columns letter,caption --strays skip$/),
    ]);
  });
});
