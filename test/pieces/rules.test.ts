import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDeck, renderPdf } from 'letterdeck';
import { folderWith } from '../support/cli.js';
import { some } from '../support/inputs.js';
import { pagesOf, pdfOf, refusal, template } from '../support/print.js';
import { piecesOn, readPdf } from '../support/read-pdf.js';

const textOf = (pages) =>
  pages
    .map(({ text }) => text)
    .join(' ')
    .replaceAll('\n', ' ');

test.each([
  ['alphabet-runner', ['CANNY = 2 + 1 + 8 + 8 + 13 = 32', 'Ras', 'reconstruction']],
  ['kidscrabble', ['Peyton Reese', 'island', '4, 7 and 5']],
])('the rules of %s fit two sides, with the credit and the house rules', async (deck, phrases) => {
  for (const paper of ['a4', 'letter']) {
    const pages = await pagesOf(deck, 'rules', { print: { paper } });
    expect(pages).toHaveLength(2);
    for (const phrase of [...phrases, 'unofficial', 'House rules', 'Making the game'])
      expect(textOf(pages)).toContain(phrase);
  }
});

test("changing N's value changes the sum", async () => {
  const copy = await parseDeck(
    template('alphabet-runner').replace('N/O, value: 8', 'N/O, value: 20'),
  );
  expect(textOf(await readPdf(await renderPdf(copy, { pieces: ['rules'] })))).toContain(
    'CANNY = 2 + 1 + 20 + 20 + 13 = 56',
  );
});

test('a word is spelt with the longest letters that work', async () => {
  const letters = Object.fromEntries(
    ['L', 'LL', 'LA', 'A', 'AN'].map((letter, at) => [letter, { value: at + 1 }]),
  );
  const rules = [{ word: 'llan' }, { word: 'LAN' }];
  expect(textOf(await pagesOf({ letters, rules }, 'rules'))).toMatch(
    /llan = 2 \+ 5 = 7.*LAN = 1 \+ 5 = 6/,
  );
});

test('long rules flow on with nothing lost, and text is never markup', async () => {
  const steps = Array.from(
    { length: 100 },
    (_, at) => `<b>Step</b> **${at}** {name} (ends) here\\`,
  );
  const pages = await pagesOf({ name: 'Long', letters: 'A B', rules: [{ steps }] }, 'rules');
  expect(pages.length).toBeGreaterThan(2);
  expect(pages.flatMap(({ text }) => text.match(/^<b>.*/gm))).toEqual(steps);
});

test.each([
  ['alphabet-runner', 'cards,scores,box'],
  ['kidscrabble', 'tiles,scores,racks,strip,board'],
])('with letters that its examples lack, %s offers its other pieces', (game, rest) => {
  const folder = folderWith();
  const command = `kit ${game} --letters "cat dog sun"`;
  const { status, stderr } = folder.run(command);
  const offer = /print the rest: (.*)/.exec(stderr)?.[1];
  expect([status, offer]).toEqual([1, `--pieces ${rest}`]);
  expect(folder.run(`${command} ${offer}`).status).toBe(0);
  expect(folder.run(`${command} --pieces rules`).stderr).not.toContain('the rest');
});

test('examples with letters that the deck lacks are faults of the rules alone', async () => {
  const deck = { letters: 'A B', rules: [{ word: 'CAB' }, { grid: ['A +Z'] }] };
  expect((await refusal(pdfOf(deck, 'rules'))).faults.map(({ place }) => place)).toEqual([
    'deck: rules[0].word',
    'deck: rules[1].grid[0]',
  ]);
  expect(await pagesOf(deck, 'tiles')).toHaveLength(1);
  expect((await refusal(pdfOf({ letters: 'A B' }, 'rules'))).message).toMatch(/rules: is missing/);
});

test.each([
  [
    'kidscrabble',
    [
      'I have 3 in a row',
      'in any row that has it',
      'our own house rule',
      'Three moves',
      'make a gate',
    ],
  ],
  [
    'alphabet-runner',
    ['Standard, for new players', 'Playing a round', 'with no points yet', 'Winning'],
  ],
])('the rules of %s come in the order that they are needed', async (deck, phrases) => {
  expect(textOf(await pagesOf(deck, 'rules'))).toMatch(new RegExp(phrases.join('.*')));
});

test.each(['en', 'ar'])(
  'the opening run may go in any row, as only the top ones have the first letters of %s',
  async (alphabet) => {
    const text = textOf(await pagesOf('kidscrabble', 'rules', { alphabet, language: 'en' }));
    expect(text).toContain('lay the run in any row that has it');
    expect(text).not.toContain('middle');
  },
);

const rulesWith = async (letters) =>
  textOf(await readPdf(folderWith().run(`rules kidscrabble --letters "${letters}" -o -`).bytes));

test.each(['1..20', '0..12 _', '-2 -1 0 0.5 1 1.5 2 3 4 5'])(
  "Kidscrabble's rules for %s speak of numbers, and never of letters",
  async (letters) => {
    const text = await rulesWith(letters);
    expect(text.match(/alphabet|letter(?!deck)|\bScrabble|Bananagrams/gi)).toBeNull();
    expect(text).toMatch(/numbers that follow.*3 of each number.*4 number strips/);
  },
);

test.each(['A..Z', '1..9 A B'])("Kidscrabble's rules for %s speak of letters", async (letters) => {
  expect(await rulesWith(letters)).toMatch(
    /teaches the alphabet.*3 of each letter.*4 alphabet strips.*Scrabble or Bananagrams/,
  );
});

test('a paragraph, a step and a point can each say something else for numbers', async () => {
  const passage = { text: 'Plain', fromRight: 'Leftwards', forNumbers: 'Counted' };
  const rules = [passage, { steps: [passage] }, { list: [passage] }];
  const said = async (letters, language) =>
    textOf(await pagesOf({ letters, language, rules }, 'rules')).match(/Plain|Leftwards|Counted/g);
  expect(await said('A B')).toEqual(Array(3).fill('Plain'));
  expect(await said('א ב')).toEqual(Array(3).fill('Leftwards'));
  expect(await said('1 2')).toEqual(Array(3).fill('Counted'));
  expect(await said('١ ٢', 'ar')).toEqual(Array(3).fill('Counted'));
  const misplaced = parseDeck({ letters: '1 2', rules: [{ heading: 'a', forNumbers: 'b' }] });
  expect((await refusal(misplaced)).message).toMatch(/only a text, .* has forNumbers/);
});

test('a tally has one line for each point', async () => {
  const strokes = async (tally) => (await pagesOf({ rules: [{ tally }] }, 'rules'))[0].lines;
  const lines = await strokes([4, 12]);
  expect(lines).toHaveLength(16);
  expect(lines.filter(({ width }) => width > 1)).toHaveLength(2);
});

const inCase = (text, wanted) => (wanted === 'lower' ? text.toLowerCase() : text);
const cases = fc.constantFrom('upper', 'lower');

test("Kidscrabble's figures and pictures follow its counts, sizes and case", async () => {
  const kits = fc.record({
    each: some(2, 5),
    blanks: some(0, 4),
    size: some(18, 32),
    players: some(2, 6),
    holds: some(3, 8),
    gates: some(2, 14),
    rows: some(15, 24),
    wanted: cases,
  });
  const property = fc.asyncProperty(
    kits,
    async ({ each, blanks, size, players, holds, gates, rows, wanted }) => {
      const settings = {
        case: wanted,
        players,
        tiles: { each, blanks, size: `${size}mm` },
        scores: { gates },
        racks: { holds },
        board: { rows },
      };
      const pages = await pagesOf('kidscrabble', 'rules', settings);
      const lettered = (await pagesOf('kidscrabble', 'tiles', settings))
        .flatMap((page) => piecesOn(page, size))
        .filter(({ texts }) => texts.length > 0);
      const contents = [
        `${lettered.length + blanks} tiles of ${size} mm, with ${each} of each letter${blanks ? ` and ${blanks} blanks?` : ''}`,
        `${gates} gates each, for ${players} players`,
        `${players} racks for ${holds} tiles`,
        `${players} alphabet strips`,
        `A board of 14 × ${rows} squares`,
      ].join(' ');
      const rest = textOf(pages).replace(new RegExp(contents), '');
      expect(rest).not.toMatch(/\d (mm|tiles|gates|squares)/);
      const pictured = pages.flatMap(({ forms }) => forms.map(({ texts }) => texts[0].text));
      const [hand, moves] = [pictured.slice(0, holds).join(''), pictured.slice(holds).join('')];
      expect(moves).toBe(inCase('CDEDEFG CDEFGHI DEFGHIJ'.replaceAll(' ', ''), wanted));
      expect(hand).toMatch(/^A*DEFY*Z*$/i);
      expect(rest.match(/(?<=takes |you have )\d+/g)).toEqual([`${holds}`, `${holds}`]);
      // The prose names no letter that the pictures could contradict.
      expect(rest.match(/\b[B-HJ-Z]\b/g)?.length ?? 0).toBe(
        pictured.filter((letter) => /[B-HJ-Z]/.test(letter)).length,
      );
    },
  );
  await fc.assert(property, { numRuns: 10 });
});

test("Alphabet Runner's figures and pictures follow its counts, sizes and case", async () => {
  const kits = fc.record({
    each: some(1, 3),
    suits: fc.subarray(['spades', 'hearts', 'clubs'], { minLength: 2 }),
    width: some(40, 64),
    rounds: some(2, 12),
    wanted: cases,
  });
  const property = fc.asyncProperty(kits, async ({ each, suits, width, rounds, wanted }) => {
    const pages = await pagesOf('alphabet-runner', 'rules', {
      case: wanted,
      cards: { each, suits, size: `${width}x70mm` },
      scores: { rounds },
    });
    const contents = `${14 * each * suits.length} cards of ${width} × 70 mm, in ${suits.length} suits Score slips for 6 players and ${rounds} rounds`;
    expect(textOf(pages)).toContain(contents);
    expect(textOf(pages).replace(contents, '')).not.toMatch(/\b56\b|\d mm|four suits/);
    expect(textOf(pages).match(/canny/gi)).toEqual([inCase('CANNY', wanted)]);
    const [card] = pages[0].forms;
    expect(card.texts.map(({ text }) => text).join('')).toBe(inCase('BCBC2BC2', wanted));
    const frame = pages[0].paths.find(({ height }) => height > 33 && height < 43);
    expect((frame.width + 0.25) / (frame.height + 0.25)).toBeCloseTo(width / 70, 3);
  });
  await fc.assert(property, { numRuns: 10 });
});

test.each([
  ['kidscrabble', 'strip', /strip/i],
  ['kidscrabble', 'board', /\bboard/i],
  ['kidscrabble', 'racks', /\brack/i],
  ['alphabet-runner', 'box', /the box/i],
])("%s's rules speak of its %s only in a kit that has that", async (deck, piece, words) => {
  const main = deck === 'kidscrabble' ? 'tiles' : 'cards';
  const says = async (...more) =>
    words.test(textOf(await pagesOf(deck, 'rules', { pieces: [main, 'rules', ...more] })));
  expect([await says(), await says(piece)]).toEqual([false, true]);
});

test.each([
  ['en', 'Everyone takes 6,'],
  ['de', ' 6 '],
])('in %s, the rules deal as many tiles as a rack holds', async (language, said) => {
  const text = textOf(await pagesOf('kidscrabble', 'rules', { language, racks: { holds: 6 } }));
  expect([text.includes(said), /seven|sieben|holds/.test(text)]).toEqual([true, false]);
});

test.each([
  ['--holds 2', 'the example hand needs 3 tiles, and a rack holds 2', '--holds 3'],
  ['--each 1', "4 hands of 7 can't be dealt from 26 tiles", '--each 2'],
  ['--each 1 --players 30', "4 hands of 7 can't be dealt from 26 tiles", '--holds 6'],
  ['--letters 1..10 --holds 8', "4 hands of 8 can't be dealt from 30 tiles", '--holds 7'],
])("rules that can't be followed with %s are refused", (flags, fault, cure) => {
  const run = (more) => folderWith().run(`kit kidscrabble --dry-run ${more}`);
  const { status, stderr } = run(flags);
  const [flag] = cure.split(' ');
  expect(status).toBe(1);
  expect(stderr).toContain(fault);
  expect(stderr).toMatch(new RegExp(`hint: .*${flag}`));
  expect(run(`${flags.replace(new RegExp(`${flag} \\d+`), '')} ${cure}`).status).toBe(0);
});

test.each([
  ['just enough tiles', { tiles: { each: 1, blanks: 2 } }],
  ['fewer players', { tiles: { each: 1 }, players: 3 }],
  ['a class, who play in groups', { players: 30 }],
  ['tiles from elsewhere', { tiles: { each: 1 }, pieces: ['rules', 'racks'] }],
])('the rules deal with %s', async (_, settings) =>
  expect(textOf(await pagesOf('kidscrabble', 'rules', settings))).toContain('Everyone takes 7,'),
);

test('with racks for three, nobody has laid four at once', async () =>
  expect(textOf(await pagesOf('kidscrabble', 'rules', { racks: { holds: 3 } }))).not.toMatch(
    /laid a run of four/,
  ));
