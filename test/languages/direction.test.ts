// Sheets that run from the right are held against the same sheets from the left.
import { describe, expect, test } from 'vitest';
import { loadFonts } from '../../src/type/fonts.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { wordsOf } from '../../src/words/words.js';
import { inRules } from '../support/letters-on.js';
import { pagesOf } from '../support/print.js';

const middleOf = ({ x, width }) => x + width / 2;
const textOf = (pages) => pages.map(({ text }) => text.replaceAll('\n', ' ')).join(' ');

describe.each(['ar', 'he'])('in %s', (language) => {
  const players = ['Ann', 'Ben'];
  const print = { sets: 2, turn: false };

  test.each([
    ['scores', { scores: { style: 'gates', gates: 10 } }],
    ['scores', { scores: { style: 'table' } }],
    ['scores', { scores: { style: 'pad' } }],
    ['racks', {}],
    ['strip', {}],
  ])('the names on %s with %j change sides, and still read forwards', async (piece, settings) => {
    const pagesIn = (code) =>
      pagesOf({ letters: '1 2 3 4 5 6 7 8 9' }, piece, {
        ...settings,
        language: code,
        players,
        print,
      });
    const [[left], [right]] = [await pagesIn('en'), await pagesIn(language)];
    for (const name of players) {
      const [before, after] = [left, right].map(({ texts }) =>
        texts.find(({ text }) => text === name),
      );
      expect(Math.abs(middleOf(after) - (right.width - middleOf(before)))).toBeLessThan(0.3);
      expect(Math.abs(middleOf(after) - middleOf(before))).toBeGreaterThan(5);
      expect(Math.sign(after.direction.x)).toBe(Math.sign(before.direction.x));
    }
    const marks = ({ forms }) =>
      forms.flatMap(({ texts }) =>
        texts.every(({ text, size }) => text === '1' && size < 4.1) ? texts : [],
      );
    expect(marks(left)).not.toEqual([]);
    expect(marks(right).map(middleOf)).toEqual(
      marks(left).map((mark) => expect.closeTo(right.width - middleOf(mark), 0)),
    );
  });

  test('the rules start at the right, with their steps and their first move', async () => {
    const [{ texts, forms, width }] = await pagesOf('kidscrabble', 'rules', { alphabet: language });
    const steps = texts.filter(({ colour }) => colour === '#ffffff');
    expect(steps.map(({ text }) => text).join('')).toBe('123456');
    expect(Math.min(...steps.map(({ x }) => x))).toBeGreaterThan(width - 25);
    expect(texts[0].x + texts[0].width).toBeCloseTo((width + 172) / 2, -0.3);
    // The first move is the tallest.
    const [highest] = forms.slice(7).toSorted((a, b) => a.y - b.y);
    expect(highest.x).toBeGreaterThan(width * 0.7);
  });

  test("the board's first sheet has its tab on the left, and the first letter on the right", async () => {
    const [{ lines, forms, width }] = await pagesOf('kidscrabble', 'board', { alphabet: language });
    const hinge = lines.find((line) => line.isDashed && line.height > 100);
    expect(hinge.x).toBeCloseTo((width - 182) / 2 + 7, 1);
    const firsts = forms.filter(({ texts }) => /^[اא]$/.test(texts[0]?.text));
    expect(Math.max(...firsts.map(({ x }) => x))).toBeCloseTo(hinge.x + 150, 1);
  });
});

test('the rules say which way the letters run, whatever their own language', async () => {
  const rulesWith = async (settings) => textOf(await pagesOf('kidscrabble', 'rules', settings));
  expect(await rulesWith({})).toMatch(/from left to right.*Lay tiles rightwards.*go leftwards/);
  expect(await rulesWith({ alphabet: 'he', language: 'en' })).toMatch(
    /from right to left.*Lay tiles leftwards.*go rightwards/,
  );
  expect(await rulesWith({ alphabet: 'ar', language: 'de' })).toContain('von rechts nach links');
  expect(await rulesWith({ alphabet: 'he' })).toContain('מימין');
  expect(await rulesWith({ language: 'he' })).toContain('משמאל');
  const [hand] = await inRules({ language: 'ar' }, false);
  expect(
    hand
      .toSorted((a, b) => a.column - b.column)
      .map(({ letter }) => letter)
      .join(''),
  ).toBe('AADEFYZ');
});

test('a marked board stays as it is written', async () => {
  const board = { squares: ['X . .'], legend: { X: {} } };
  const placeWith = async (alphabet) =>
    (await pagesOf({ alphabet, board }))[0].texts.find(({ text }) => text === 'X').x;
  expect(await placeWith('ar')).toBe(await placeWith('en'));
});

test('Arabic letters that share a shape are each found as themselves', async () => {
  const [{ texts }] = await pagesOf({ letters: ['ب', 'ت', 'ث', 'بيت'] }, 'tiles');
  expect(texts.slice(0, 4).map(({ text }) => text)).toEqual(['ب', 'ت', 'ث', 'بيت']);
});

test('a flag keeps its order inside a sentence from the right, even at its start', async () => {
  const { regular } = await loadFonts(diskWorld(), {}, () => {});
  const said = wordsOf('he', { testBacksHelp: '{flag} אב.' }).say('testBacksHelp', {
    flag: '--back-shift -1mm',
  });
  const { placed, missing } = regular.shape(said);
  expect(missing).toEqual([]);
  expect(placed.map(({ glyph }) => String.fromCodePoint(...glyph.codePoints)).join('')).toBe(
    '.בא --back-shift\u00a0-1mm',
  );
});
