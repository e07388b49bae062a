import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { loadDeck, parseDeck, renderPdf } from 'letterdeck';
import { ALPHABET_CODES, alphabetFor } from '../../src/words/alphabets.js';
import { folderWith } from '../support/cli.js';
import { inRules, onBoard, onStrip, onTiles, touching } from '../support/letters-on.js';
import { brief, fixture, pagesOf, pdfOf, refusal, template } from '../support/print.js';
import { readPdf } from '../support/read-pdf.js';

const lettersOf = (code) => alphabetFor(code).letters;

test('there are those that were promised, as they are recited', () => {
  const promised = 'en de es fr it pt nl pl cs hu sv da fi cy tr vi uk ru el ar he'.split(' ');
  expect(ALPHABET_CODES).toEqual(expect.arrayContaining(promised));
  expect(ALPHABET_CODES.length).toBeGreaterThanOrEqual(25);
  expect(lettersOf('cy').join(' ')).toBe(
    'A B C Ch D Dd E F Ff G Ng H I J L Ll M N O P Ph R Rh S T Th U W Y',
  );
  expect(['tr', 'es', 'ar', 'hu'].map((code) => lettersOf(code).length)).toEqual([29, 27, 28, 44]);
});

describe.each(ALPHABET_CODES)('%s, against CLDR,', (code) => {
  const { main } = createRequire(import.meta.url)(`cldr-misc-full/main/${code}/characters.json`);
  const { index, exemplarCharacters } = main[code].characters;
  const small = (text) => text.toLocaleLowerCase(code);
  const listed = (set) =>
    small(set)
      .match(/\{.*?\}|[^[\] ]/gu)
      .map((one) => one.replace(/[{}]/g, ''));
  const letters = lettersOf(code).map(small);
  /** Of foreign words. CLDR files them under headings of their own, and schools leave them out. */
  const foreign = {
    cy: 'kqvxz',
    hr: 'qwxy',
    is: 'cqwz',
    it: 'jkwxy',
    lv: 'yqwx',
    pl: 'qvx',
    sl: 'ćđqwxy',
    tr: 'qwx',
    vi: 'fjwz',
  };

  test('has its letters and no others, in its order', () => {
    const known = [...listed(index), ...listed(exemplarCharacters)];
    expect(letters.filter((letter) => !known.includes(letter))).toEqual([]);
    expect(
      listed(index)
        .filter((letter) => !letters.includes(letter))
        .join(''),
    ).toBe(foreign[code] ?? '');
    expect([...new Set(letters)].toSorted(new Intl.Collator(code).compare)).toEqual(letters);
    expect(lettersOf(code)).toEqual(expect.arrayContaining(alphabetFor(code).vowels));
  });
});

describe.each(ALPHABET_CODES)('the kit in %s', (code) => {
  const settings = { alphabet: code };
  const letters = lettersOf(code);
  const isFromRight = ['ar', 'he'].includes(code);
  const isStep = ([first, second]) => letters.indexOf(second) === letters.indexOf(first) + 1;

  test('prints whole, with nothing to say but what would save paper', async () => {
    const notices = [];
    await renderPdf(await loadDeck('kidscrabble', { settings }), {
      onNotice: (one) => notices.push(one),
    });
    expect(notices.filter((notice) => !notice.includes('"6.35mm" saves'))).toEqual([]);
  });

  test('has each letter in order on the tiles and the strip', async () => {
    expect(await onTiles(settings)).toEqual(letters.flatMap((letter) => [letter, letter, letter]));
    const strip = await onStrip(settings, isFromRight);
    expect(strip.map((texts) => texts.map(({ text }) => text).join(''))).toEqual(
      letters.map((letter) => letter + (isFromRight ? '' : letter.toLocaleLowerCase(code))),
    );
  });

  test('has a board that runs through the alphabet, with room for every tile', async () => {
    const sheets = await onBoard(settings, isFromRight);
    expect(sheets.flatMap(touching).filter((pair) => !isStep(pair))).toEqual([]);
    const squaresFor = (letter) => sheets.flat().filter((one) => one.letter === letter).length;
    expect(letters.filter((letter) => squaresFor(letter) < 3)).toEqual([]);
  });

  test('pictures only legal moves, and a hand whose longest run is 3', async () => {
    const [hand, ...moves] = await inRules(settings, isFromRight);
    expect(touching(hand).map(isStep).map(Number).join('')).toBe('001101');
    expect(moves.map((move) => touching(move).filter(isStep).length)).toEqual([6, 6, 6]);
    expect(moves.flatMap(touching)).toHaveLength(18);
  });
});

describe('examples by place', () => {
  const withLetters = (letters) =>
    parseDeck(template('kidscrabble').replace(/^letters: .*/m, `letters: ${letters}`));

  test('are legal with 1 to 20', async () => {
    const { status, stderr, bytes } = folderWith().run(
      'kit kidscrabble --letters 1..20 -o - --quiet',
    );
    expect([status, stderr]).toEqual([0, '']);
    const pictured = (await readPdf(bytes))[2].forms.map(({ texts }) => texts[0].text);
    expect(pictured.join(' ')).toBe('1 1 4 5 6 19 20 3 4 5 4 5 6 7 3 4 5 6 7 8 9 4 5 6 7 8 9 10');
  });

  test('say once that there are too few letters', async () => {
    const { faults } = await refusal(renderPdf(await withLetters('A B C D E F')));
    expect(faults.map(({ message }) => message)).toEqual([
      'the examples need 10 letters, and the deck has 6',
    ]);
  });

  test.each([
    [{ grid: ['1 B 0'], byPlace: true }, /"B" is not a place[^]*"0" is not a place/],
    [{ grid: ['1 2'] }, /the deck has no "1"/],
    [{ text: 'a', byPlace: true }, /only a grid has byPlace/],
    [{ heading: 'a', fromRight: 'b' }, /only a text, a step or a point has fromRight/],
  ])('refuse %j', async (block, cause) => {
    expect((await refusal(pdfOf({ letters: 'A B', rules: [block] }, 'rules'))).message).toMatch(
      cause,
    );
  });
});

describe('a digraph', () => {
  test.each([
    [undefined, 'D', 'd', 'Dd', 'dd'],
    ['upper', 'D', 'd', 'DD', 'dd'],
    ['lower', 'd', 'D', 'dd', 'Dd'],
  ])(
    'with a case of %s is on the strip as on its tile, and unlike D beside d',
    async (wanted, ...texts) => {
      const settings = { alphabet: 'cy', case: wanted };
      const [single, digraph] = (await onStrip(settings, false)).slice(4, 6);
      expect([...single, ...digraph].map(({ text }) => text)).toEqual(texts);
      expect(single[1].size / single[0].size).toBeLessThan(0.6);
      expect(single[1].x - single[0].x - single[0].width).toBeGreaterThan(1);
      expect((await onTiles(settings))[15]).toBe(texts[2]);
      expect((await onBoard(settings, false))[0].map(({ letter }) => letter)).toContain(texts[2]);
    },
  );

  test('in both cases is told from a single letter in both', async () => {
    const deck = await parseDeck({ alphabet: 'cy', case: 'both' });
    expect(brief(deck)).toContain('D d×1 Dd dd×1');
  });
});

describe('an alphabet', () => {
  test('brings its vowels and its casing, whatever the language', async () => {
    const settings = { alphabet: 'tr', language: 'en', case: 'lower', tiles: { each: 1 } };
    const [{ texts }] = await pagesOf('kidscrabble', 'tiles', settings);
    const red = texts.filter(({ colour }) => colour === '#c62839').map(({ text }) => text);
    expect(red.join('')).toBe('aeıioöuü');
  });

  test('has as many gates as the rules say, unless they are asked for', async () => {
    const contents = async (scores) =>
      (await pagesOf('kidscrabble', 'rules', { alphabet: 'hu', scores }))[0].text;
    expect(await contents({})).toContain('17 gates each');
    expect(await contents({ gates: 8 })).toContain('8 gates each');
  });

  test.each([
    [
      'kit kidscrabble --alphabet xx',
      /^--alphabet: "xx" is not a built-in alphabet\n.*choose from ar, bg, .*, uk, vi;/,
    ],
    ['kit kidscrabble --alphabet Welsh', /cy is nearest/],
    ['kit kidscrabble --alphabet sr-Latn', /not a built-in alphabet/],
    ['kit kidscrabble --alphabet cy --letters 1..20', /stands in for letters.*\n.*--language cy/],
    [
      'kit --alphabet cy',
      /^--alphabet: the points are for English, and there are none for Welsh\n.*kidscrabble/,
    ],
    ['cards alphabet-runner --alphabet de', /points are for English/],
    ['cards own.csv --alphabet en', /points are for this game's own letters/],
  ])('stops %s', (line, cause) => {
    const folder = folderWith({ 'own.csv': 'Letter,Value\nA,1\nB,3' });
    expect(folder.run(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
    expect(folder.files()).toEqual(['own.csv']);
  });

  test("leaves Alphabet Runner's own letters as they are", async () => {
    const deck = await loadDeck('alphabet-runner', { settings: { alphabet: 'en' } });
    expect(deck.letters).toEqual((await loadDeck('alphabet-runner')).letters);
  });

  test('says when the rules picture letters that were meant for another', async () => {
    const { notices } = await loadDeck(fixture('released/1/decks/kids.yaml'), {
      settings: { alphabet: 'cy' },
    });
    expect(notices).toContainEqual(expect.stringMatching(/may not be runs.*check the examples/));
  });

  test('says when it displaces pictures', async () => {
    const { notices } = await loadDeck('abc', { settings: { alphabet: 'cy' } });
    expect(notices).toEqual([expect.stringContaining('so are their pictures')]);
  });

  test.each([
    ['alphabet: cy', 29],
    ['alphabet: pt-BR\nplayers: [Ann, Ben]\ntiles: { each: 2 }', 26],
    ['{ "alphabet": "he" }', 22],
  ])('is all the letters that %j needs', async (text, count) => {
    expect((await parseDeck(text)).letters).toHaveLength(count);
  });

  test("can't stand beside letters in a file", async () => {
    const { message } = await refusal(parseDeck('letters: A B\nalphabet: cy'));
    expect(message).toMatch(/^deck:2:11: alphabet: stands in for letters/);
  });

  test.each([
    'alphabet: [a, b]',
    'words: [a, b]',
    'alphabet: en\ntiles: [a, b]',
    'name: X\nalphabet: cy\nwords: [a, b]',
  ])("is not what another program's %j means", async (text) => {
    expect(brief(await parseDeck(text, { fileName: 'bag.yaml' }))).toBe('a×1 b×1');
  });
});
