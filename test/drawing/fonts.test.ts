import { readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { loadDeck, parseDeck, renderPdf } from 'letterdeck';
import { loadFonts } from '../../src/type/fonts.js';
import { directionalRuns } from '../../src/type/typeface.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { folderWith } from '../support/cli.js';
import {
  blockFont,
  collectionOf,
  embeddingRights,
  fontsIn,
  variableFont,
} from '../support/fonts.js';
import { pagesOf, pdfOf, picturesOf, refusal } from '../support/print.js';
import { readPdf } from '../support/read-pdf.js';

const packaged = (file) =>
  createRequire(import.meta.url).resolve(`@fontsource/noto-sans/files/noto-sans-${file}`);
const { face } = await loadFonts(diskWorld(), {}, () => {});

test('f and i stay two letters', () => {
  expect(face.shape('fi').placed).toHaveLength(2);
});

test('an accent from another font is set over its letter', () => {
  const { placed, ink } = face.shape('א\u0304');
  expect(placed).toHaveLength(2);
  expect(ink).toMatchObject({ left: face.shape('א').ink.left, right: face.shape('א').ink.right });
  expect(ink.top).toBeLessThan(face.shape('א').ink.top - 0.1);
});

test('a character that no font has stops the run, with its row and the cure', () => {
  const folder = folderWith({ 'letters.csv': 'letter,count\nA,1\nሀ,2\n' });
  for (const command of ['tiles', 'check']) {
    expect(folder.run(`${command} letters.csv`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^letters.csv: row 3: no font has "ሀ" \(U\+1200\)\n.*--font/),
    });
  }
  expect(folder.files()).toEqual(['letters.csv']);
});

test('names and titles are checked too, where they are printed', async () => {
  const deck = { letters: 'A B', players: ['ሀ'] };
  expect((await refusal(pdfOf(deck, 'scores'))).message).toMatch(/players: no font has/);
  expect((await refusal(pdfOf({ ...deck, name: 'a\u001bb' }, 'tiles'))).message).toMatch(
    /name: no font has "U\+001B"/,
  );
  expect(await pagesOf(deck, 'tiles')).toHaveLength(1);
});

describe("the user's font", () => {
  test.each([
    ['TTF', () => blockFont('ሀ'), 'ሀ', 'Blocks'],
    ['TTC', () => collectionOf(blockFont('ሀ')), 'ሀ', 'Blocks'],
    ['WOFF', () => readFileSync(packaged('latin-900-italic.woff')), 'É', 'NotoSans-BlackItalic'],
  ])('may be a %s, with the built-in fonts behind it', async (_, font, letter, name) => {
    const pdf = await pdfOf({ letters: [letter, 'Ж'] }, 'tiles', {
      font: folderWith({ font: font() }).path('font'),
    });
    expect(fontsIn(pdf)).toEqual(['Andika', 'Andika-Bold', name]);
    expect((await readPdf(pdf))[0].text).toContain(`${letter}\nЖ`);
  });

  test.each([
    ['WOFF2', () => readFileSync(packaged('latin-400-normal.woff2')), /WOFF2/],
    [
      'cut short',
      () => readFileSync(packaged('latin-400-normal.woff')).subarray(0, 3000),
      /damaged/,
    ],
    [
      'CFF2',
      () => blockFont('A', () => ({ CFF2: Buffer.alloc(8) })),
      /CFF2 outlines are not supported/,
    ],
    ['not a font', () => 'letters: A B', /not a TTF/],
  ])('is refused in one line when it is %s', (_, font, cause) => {
    const { status, stderr } = folderWith({ 'my.ttf': font() }).run('tiles --font my.ttf');
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^my.ttf: this font can't be used: .*\n$/),
    ]);
    expect(stderr).toMatch(cause);
  });

  test('is set in its bold, if it is a variable font', async () => {
    const inkOf = async (font) => {
      const path = folderWith({ font }).path('font');
      const [{ data }] = await picturesOf(
        await pdfOf({ letters: ['ሀ'] }, 'tiles', { font: path, print: { ink: 'full' } }),
        100,
      );
      const { ink } = (await loadFonts(diskWorld(), { font: path }, () => {})).face.shape('ሀ');
      return { width: ink.right - ink.left, dark: data.filter((byte) => byte < 60).length };
    };
    const plain = await inkOf(blockFont('ሀ'));
    const variable = await inkOf(variableFont('ሀ'));
    expect([plain.width, variable.width]).toEqual([expect.closeTo(0.5), expect.closeTo(1.1)]);
    expect(variable.dark / plain.dark).toBeGreaterThan(1.7);
  });

  test.each([
    [0, false],
    [2, true],
    [2 + 8, false],
    [0x200, true],
  ])('with an fsType of %i has a note on embedding: %s', (fsType, hasNote) => {
    const folder = folderWith({ 'my.ttf': blockFont('A', () => embeddingRights(fsType)) });
    const { status, stderr } = folder.run('tiles --font my.ttf');
    expect([status, stderr.includes('note: my.ttf: its maker has marked it')]).toEqual([
      0,
      hasNote,
    ]);
  });

  test('sets right-to-left words in order', async () => {
    const path = folderWith({ font: blockFont('שלום') }).path('font');
    const { placed } = (await loadFonts(diskWorld(), { font: path }, () => {})).face.shape(
      'שלום (12)',
    );
    expect(placed.map(({ glyph }) => String.fromCodePoint(...glyph.codePoints))).toEqual([
      '(',
      '1',
      '2',
      ')',
      ' ',
      'ם',
      'ו',
      'ל',
      'ש',
    ]);
    expect(directionalRuns('go שלום').map(({ isRightToLeft }) => isRightToLeft)).toEqual([
      false,
      true,
    ]);
  });
});

test.each(['ɛ̂', 'ɔ̌', 'x̱', 'ə̧'])(
  '%s prints from one font, with its accent in line and clear of the cut',
  async (letter) => {
    const { placed, ink } = face.shape(letter);
    const bare = face.shape(letter[0]).ink;
    expect(new Set(placed.map(({ font }) => font)).size).toBe(1);
    expect(ink.right - ink.left).toBeLessThan((bare.right - bare.left) * 1.15);
    expect(ink.bottom - ink.top).toBeGreaterThan(bare.bottom - bare.top + 0.1);
    const [{ texts }] = await pagesOf({ letters: [letter] }, 'tiles');
    expect(
      texts
        .filter(({ size }) => size > 10)
        .map(({ text }) => text)
        .join(''),
    ).toBe(letter);
    expect(texts.filter(({ isClipped }) => isClipped)).toEqual([]);
  },
);

test('a sign that only the whole of Andika has is still drawn as an emoji', async () => {
  expect((await pagesOf({ letters: ['↗'] }, 'tiles'))[0].text).not.toContain('↗');
});

test("a user's font still beats the built-in Hebrew, in names too", async () => {
  const font = folderWith({ font: blockFont('שם') }).path('font');
  const pdf = await pdfOf({ letters: ['ש'], players: ['שם'] }, 'strip', { font });
  expect(fontsIn(pdf)).toEqual(['Andika', 'Andika-Bold', 'Blocks']);
});

test("a deck given as text reads no font outside its folder, while a program's own setting may", async () => {
  const folder = folderWith({ 'outside.ttf': blockFont('ሀ'), 'in/own.ttf': blockFont('ሀ') });
  const fileName = folder.path('in/deck.yaml');
  const deck = (font) => `letters: [ሀ]\nfont: ${JSON.stringify(font)}`;
  const links = process.platform === 'win32' ? [] : ['link.ttf'];
  for (const link of links) symlinkSync(folder.path('outside.ttf'), folder.path(`in/${link}`));
  for (const font of ['../outside.ttf', folder.path('outside.ttf'), ...links])
    expect((await refusal(parseDeck(deck(font), { fileName }))).message).toContain(
      "font: is outside the deck's folder",
    );
  expect((await refusal(parseDeck(deck('own.ttf')))).message).toContain('has no folder');

  folder.write('in/deck.yaml', deck('../outside.ttf'));
  for (const allowed of [
    await parseDeck(deck('own.ttf'), { fileName }),
    await parseDeck(deck('../none.ttf'), { settings: { font: folder.path('outside.ttf') } }),
    await loadDeck(fileName),
  ])
    expect((await readPdf(await renderPdf(allowed)))[0].text).toContain('ሀ');
});

test('a font over the limit is refused before it is read', () => {
  const folder = folderWith({ 'huge.ttf': '' });
  truncateSync(folder.path('huge.ttf'), 51 * 2 ** 20);
  const { status, stderr } = folder.run('tiles --font huge.ttf');
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining('51 MB is over the limit of 50 MB'),
  ]);
});
