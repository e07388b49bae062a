import { mkdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { COMMANDS, flagsOf } from '../../src/cli/flags.js';
import { folderWith } from '../support/cli.js';
import { blockFont } from '../support/fonts.js';
import { template } from '../support/print.js';
import { workbook } from '../support/workbook.js';

const filesOf = ({ stdout }) => JSON.parse(stdout).files;

test('kit writes both games, with paths on standard output and the summary on standard error', () => {
  const folder = folderWith();
  const { status, stdout, stderr } = folder.run('kit');
  const paths = [
    ...['cards', 'scores', 'rules', 'box'].map((piece) => `out/alphabet-runner/${piece}.pdf`),
    ...['tiles', 'scores', 'rules', 'racks', 'strip', 'board'].map(
      (piece) => `out/kidscrabble/${piece}.pdf`,
    ),
  ];
  expect([status, stdout]).toEqual([0, `${paths.join('\n')}\n`]);
  expect(folder.files()).toEqual(paths.toSorted());
  expect(stderr).toMatch(
    /^Alphabet Runner: 56 cards of 47 × 70 mm on 4 sheets of A4\n[^]*Print at 100%/,
  );
  expect(stderr).not.toMatch(/\r|\[\d+m/);
});

test('with no deck a command runs on each built-in deck that has its section', () => {
  const folder = folderWith();
  expect(filesOf(folder.run('scores --json --dry-run -o paper'))).toEqual([
    {
      path: 'paper/alphabet-runner/scores.pdf',
      deck: 'alphabet-runner',
      piece: 'scores',
      pages: 3,
      count: 6,
    },
    {
      path: 'paper/kidscrabble/scores.pdf',
      deck: 'kidscrabble',
      piece: 'scores',
      pages: 1,
      count: 4,
    },
  ]);
  expect(folder.files()).toEqual([]);
  expect(folder.run('cards --quiet')).toMatchObject({
    stdout: 'out/alphabet-runner/cards.pdf\n',
    stderr: '',
  });
});

test('a flag beats the file, which beats the default, and adds no piece to the kit', () => {
  const folder = folderWith({
    'my.yaml': 'letters: A B\ntiles: { size: 30mm, each: 2 }\nbox:\nprint: { paper: a5 }',
    'bare.txt': 'A\nB',
  });
  expect(folder.run('tiles my.yaml --each 3').stderr).toContain(
    '6 tiles of 30 mm on 1 sheet of A5',
  );
  const pieces = (line) =>
    filesOf(folder.run(`${line} --json --dry-run`)).map(({ piece }) => piece);
  expect(pieces('kit my.yaml --holds 5')).toEqual(['tiles', 'box']);
  expect(pieces('kit bare.txt --tile-size 20mm')).toEqual(['cards', 'tiles', 'scores']);
});

test('long flags say which size and which columns are meant', () => {
  const folder = folderWith({ 'list.csv': 'A,2\nB,1' });
  const summary = (line) => folder.run(`${line} --columns letter,count --dry-run`).stderr;
  expect(summary('kit list.csv --card-size 60mm --tile-size 20x20mm')).toMatch(
    /3 cards of 60 × 60 mm[^]*3 tiles of 20 mm/,
  );
  expect(summary('board list.csv --board-columns 5 --tile-size 30mm')).toContain(
    '5 × 20 squares, each 31 mm',
  );
  expect(summary('box list.csv --card-size 58x88mm')).not.toContain('note:');
});

test('every print option changes every piece, or says that it does not', () => {
  const folder = folderWith({
    'all.yaml':
      'letters: A B C D E F G H I\nplayers: 1\nrules: [{ word: BAD }]\ncards:\ntiles:\nscores: { style: table }\nbox:\nracks:\nstrip:\nboard: { rows: 11 }',
  });
  const pieces = ['cards', 'tiles', 'scores', 'rules', 'box', 'racks', 'strip', 'board'];
  const print = (flags) => {
    expect(folder.run(`kit all.yaml ${flags}`).status).toBe(0);
    return pieces.map((piece) => folder.read(`out/all/${piece}.pdf`));
  };
  const changedBy = (flags, base) =>
    print(flags).flatMap((pdf, at) => (pdf.equals(base[at]) ? [] : pieces[at]));
  const plain = print('');
  const duplex = print('--backs duplex');
  const help = folder.run('kit --help-all').stdout.replaceAll(/\n {10,}/g, ' ');
  for (const flags of [
    '--paper letter',
    '--ink low',
    '--sets 2',
    '--margin 30mm',
    '--marks none',
    '--backs fold',
    '--gap 2mm',
    '--bleed 2mm',
    '--radius 2mm',
    '--flip short',
    '--back-shift -1mm,1mm',
  ]) {
    const [, not, listed] =
      new RegExp(`${flags.split(' ')[0]} .*\\((not )?(.*)\\)`).exec(help) ?? [];
    const claimed = pieces.filter((piece) => !listed || listed.includes(piece) !== Boolean(not));
    const changed = /flip|shift/.test(flags)
      ? changedBy(`--backs duplex ${flags}`, duplex)
      : changedBy(flags, plain);
    expect([flags, changed]).toEqual([flags, claimed]);
  }
  expect(folder.run('rules all.yaml --backs duplex --quiet').stderr).toBe(
    'note: --backs changes nothing here: it is for cards, tiles, pairs, dominoes and loop\n',
  );
  expect(folder.run('tiles --flip short --quiet').stderr).toContain('with --backs duplex');
});

test('a card can be reprinted by the name that check lists for it', () => {
  expect(filesOf(folderWith().run('cards abc --only Ww --json'))).toMatchObject([{ count: 1 }]);
});

test('a card with a comma in it can be reprinted', () => {
  const folder = folderWith({ 'a.txt': 'Go on.\nYes, I can.\nStop.' });
  expect(filesOf(folder.run('cards a.txt --only "Yes, I can." --json'))).toMatchObject([
    { count: 1 },
  ]);
});

test('kit --only reprints cards and tiles alone', () => {
  expect(filesOf(folderWith().run('kit --only N:hearts,Z --json --dry-run'))).toMatchObject([
    { piece: 'cards', count: 5 },
    { piece: 'tiles', count: 3 },
  ]);
});

test.each([
  ['cards --size 200x290mm', 1, /200 × 290 mm can't fit A4.*\n.*--card-size or --margin smaller/],
  [
    'tiles misspelt.yaml',
    1,
    /^misspelt.yaml:2:10: tiles.sise: unknown key\n {2}hint: did you mean size\?/,
  ],
  ['tiles no-unit.yaml', 1, /^no-unit.yaml:2:16: tiles.size: "24" has no unit/],
  ['tiles --size 24', 2, /^--size: "24" has no unit/],
  ['tiles no-unit.yml', 1, /no such file.*\n.*did you mean no-unit.yaml\?/],
  ['tiles kidscrable', 1, /did you mean kidscrabble\?/],
  ['tiles -o no-unit.yaml/deeper', 1, /can't be written: a file is in the way/],
  ['tils', 2, /did you mean tiles\?/],
  ['tiles --papre a4', 2, /did you mean --paper\?/],
  ['tiles --gates 3', 2, /it is for scores/],
  ['tiles --paper', 2, /^--paper: needs a value/],
  ['tiles --paper --json', 2, /^--paper: needs a value/],
  ['tiles -o', 2, /^-o: needs a value/],
  [
    'tiles --card-size 60mm',
    2,
    /it is for cards, rules, box, pairs, dominoes, loop, kit and check/,
  ],
  ['kit --tile-size 20x30mm', 2, /^--tile-size: "20x30mm" is not square/],
  ['board --board-columns letter', 2, /^--board-columns: can't be "letter"/],
  ['tiles --no-paper', 2, /needs a value/],
  ['tiles --json=yes', 2, /takes no value/],
  ['tiles --dpi 300', 2, /add --format png/],
  ['tiles --format png -o one.pdf', 2, /pictures need a folder/],
  ['tiles --format svg -o one.svg', 2, /need a folder.*\n.*--format svg -o FOLDER/],
  ['tiles --format svg -o -', 2, /need a folder/],
  ['tiles --format svg --dpi 300', 2, /only for PNG/],
  ['tiles --json -o -', 2, /can't be used with -o -/],
  ['tiles --font a.ttf --font b.ttf', 2, /--font: is given twice/],
  ['tiles --letters A --letters B', 2, /--letters: is given twice/],
  ['tiles --only Ж', 2, /"Ж" matches nothing/],
  ['tiles kidscrabble extra', 2, /one word too many/],
  ['check', 2, /needs a deck/],
])('letterdeck %s exits %i with a short message', (line, status, message) => {
  const folder = folderWith({
    'misspelt.yaml': 'letters: A B\ntiles: { sise: 1in }',
    'no-unit.yaml': 'letters: A B\ntiles: { size: 24 }',
  });
  const result = folder.run(line);
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr).toMatch(/^.*\n {2}hint: .*\n$/);
  expect(folder.files()).toHaveLength(2);
});

test.each(COMMANDS)('%s --help fits a screen, and --help-all has the rest', (command) => {
  const [short, all] = ['help', 'help-all'].map(
    (flag) => folderWith().run(`${command} --${flag}`).stdout,
  );
  const flagsIn = (text) => text.match(/(?<=^ +(-\w, )?--)[\w-]+/gm);
  const lines = (short + all).split('\n');
  expect(short).toMatch(/Examples:\n {2}letterdeck /);
  expect(short.trimEnd().split('\n').length).toBeLessThanOrEqual(24);
  expect(lines.filter(({ length }) => length > 80)).toEqual([]);
  const taken = flagsOf(command).filter(({ isHidden }) => !isHidden);
  expect(new Set(flagsIn(all))).toEqual(new Set(taken.map(({ name }) => name)));
  expect(short.includes('--help-all')).toBe(flagsIn(short).length < taken.length);
});

test('with no command it lists them all, and gives its own version', () => {
  const folder = folderWith();
  expect(folder.run('').stdout.match(/(?<=^ {2})[a-z]+(?=.* {2})/gm)).toEqual(COMMANDS);
  folder.write('package.json', '{"version": "9.9.9"}');
  expect(folder.run('--version').stdout).toMatch(/^(?!9.9.9)\d+\.\d+\.\d+\n$/);
});

test('a fault in a list is counted from 1, and a hint names the flag', () => {
  const folder = folderWith({
    'my.yaml': 'letters: A B\nrules: [{ text: Go }, { grid: [A Z] }]',
    'my.csv': 'A,2\nB,1',
  });
  expect(folder.run('rules my.yaml').stderr).toMatch(
    /^my.yaml:2:32: rules, item 2, grid, item 1: the deck has no "Z"/,
  );
  expect(folder.run('tiles my.csv').stderr).toContain('\n  --columns letter,count   3 pieces');
});

describe('check', () => {
  test('shows the letters, totals and sheets, and writes nothing', () => {
    const folder = folderWith({ 'my.csv': 'letter,count,value\nA,20,1\nblank,2,\n' });
    expect(folder.run('check my.csv').stdout).toMatch(
      /A +20 +1\n.*\(blank\) +2\n[^]*add up to 22[^]*cards +22 cards of 47 × 70 mm on 2 sheets/,
    );
    expect(JSON.parse(folder.run('check my.csv --json').stdout)).toEqual({
      name: 'my',
      letters: [
        { letter: 'A', value: 1, count: 20 },
        { letter: '_', count: 2 },
      ],
      total: 22,
      pieces: [
        { piece: 'cards', count: 22, sheets: 2 },
        { piece: 'tiles', count: 22, sheets: 1 },
        { piece: 'scores', count: 4, sheets: 2 },
      ],
    });
    expect(folder.files()).toEqual(['my.csv']);
  });

  test('catches what only printing would meet, for every piece at once', () => {
    const { status, stderr } = folderWith({
      'my.yaml': 'letters: A B\ncards: { size: 40x40cm }\nrules: [{ word: CAB }]',
    }).run('check my.yaml');
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/can't fit A4[^]*can't spell "CAB"/),
    ]);
  });
});

describe('init', () => {
  test.each([
    ['kidscrabble', {}],
    ['alphabet-runner', {}],
    [
      'signs.xlsx',
      {
        'signs.xlsx': workbook({
          Letters: [
            ['Letter', 'Count', 'Value'],
            ...['N', 'NO', '?', '*', '!', '1', 'a: b', 'null', 'B/C', '1 / 2', '1/2', 'blank'].map(
              (face, at) => [face, at + 1, at / 2 + 1],
            ),
          ],
        }),
      },
    ],
    [
      'full.json',
      {
        'full.json':
          '{"letters": "猫 A", "font": "own.ttf", "case": "both", "tiles": {"size": "1in"}, "box": null}',
        'own.ttf': blockFont('猫'),
      },
    ],
    ['runner.yaml', { 'runner.yaml': template('alphabet-runner') }],
  ])('of %s prints the very same pages', (source, files) => {
    const folder = folderWith(files);
    mkdirSync(folder.path('decks'));
    expect(folder.run(`init ${source} decks/copy.yaml`)).toMatchObject({
      status: 0,
      stdout: 'decks/copy.yaml\n',
    });
    expect(String(folder.read('decks/copy.yaml'))).toMatch(
      /^# yaml-language-server: \$schema=file:.*deck.schema.json\n[^]*# Written order/,
    );
    const [original, copy] = [source, 'decks/copy.yaml'].map((deck) =>
      folder.run(`kit ${deck} -o -`),
    );
    expect([original.status, copy.bytes.equals(original.bytes)]).toEqual([0, true]);
  });

  test('never overwrites', () => {
    const folder = folderWith({ 'kidscrabble.yaml': 'mine' });
    expect(folder.run('init kidscrabble')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('never overwrites'),
    });
    expect(String(folder.read('kidscrabble.yaml'))).toBe('mine');
  });
});

test("a deck's name is never a path", () => {
  const folder = folderWith({ '...yaml': 'name: ../../elsewhere\nletters: A B' });
  expect(folder.run('tiles ...yaml').stdout).toBe('out/deck/tiles.pdf\n');
});

test('a name that no page has room for still reaches the terminal only as text', () => {
  const deck = { name: 'a\u001b[2Jb', letters: ['A'], cards: { size: '197x263mm' } };
  const folder = folderWith({ 'my.json': JSON.stringify(deck) });
  expect(folder.run('cards my.json').stderr).toMatch(/^aU\+001B\[2Jb: 1 card/);
  expect(folder.run('check my.json').stdout).toMatch(/^aU\+001B\[2Jb\n/);
});

test('tally is printed only when it is named, and a file of that name beats it', () => {
  const folder = folderWith();
  expect(folder.run('scores --dry-run').stdout).not.toContain('tally');
  expect(folder.run('scores tally --name "Friday quiz"')).toMatchObject({
    stdout: 'out/tally/scores.pdf\n',
    stderr: expect.stringMatching(/^Friday quiz: a score pad for 4 players on 1 sheet/),
  });
  expect(folder.run('scores tally --sets 3').stderr).toContain('for 4 players (3 sets) on');
  folder.write('quiz.yaml', 'scores: { style: pad }');
  expect([
    folder.run('init quiz.yaml copy.yaml').status,
    folder.run('check copy.yaml').status,
  ]).toEqual([0, 0]);
  folder.write('tally', 'one\ntwo');
  expect(JSON.parse(folder.run('check tally --json').stdout).total).toBe(2);
});
