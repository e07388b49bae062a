// The one check on finished pages, held against the real PDFs.
import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { drawIn, row } from '../../src/boxes/index.js';
import { group, stamp } from '../../src/drawing/drawing.js';
import { textSet } from '../../src/type/lettering.js';
import { textAt } from '../../src/type/text.js';
import { load } from '../../src/engine/load.js';
import { layOutKits } from '../../src/engine/print.js';
import { overridesFrom } from '../../src/engine/schema.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { folderWith } from '../support/cli.js';
import { fixture, pagesOf } from '../support/print.js';
import { gapBetween, pointsOf, readPdf } from '../support/read-pdf.js';

const FILES = Object.fromEntries(
  readdirSync(fixture('small-type')).map((name) => [
    name,
    readFileSync(fixture(`small-type/${name}`)),
  ]),
);

async function printed(line) {
  const { status, bytes, stderr } = folderWith(FILES).run(`${line} -o - --quiet`);
  expect(status).toBe(0);
  const texts = (await readPdf(bytes)).flatMap((page) => page.texts);
  expect(texts.filter(({ isClipped }) => isClipped)).toEqual([]);
  return {
    texts,
    smallest: Math.min(...texts.map(pointsOf)),
    note: /^note: .*type under 6 pt.*/m.exec(stderr)?.[0],
  };
}

test.each([
  'scores five-columns.yaml',
  'scores five-columns.yaml --paper a5',
  'racks --tile-size 15mm --holds 3',
  'tiles long-name.yaml --each 26 --backs fold',
  'cards phrases.txt',
  'kit --sets 2 --paper letter',
])('%s wraps, and has no type under 6 pt', async (line) => {
  const { smallest, note } = await printed(line);
  expect(smallest).toBeGreaterThanOrEqual(6);
  expect(note).toBeUndefined();
});

test.each([
  [
    'board long-words.csv --tile-size 10mm --board-columns 4 --rows 4',
    'grandmother',
    '--tile-size',
    '24mm',
  ],
  ['cards wide-choices.json --size 20x20mm --look playing', 'WWW www', '--card-size', '47x70mm'],
  ['cards --size 20x20mm --sets 2', '1', '--card-size', '47x70mm'],
  ['strip --tile-size 10mm --sets 12 --players Alexandra,Ben', '10', '--tile-size', '24mm'],
  ['box --card-size 20x20mm --sets 2', 'The CANNY word game', '--card-size', '47x70mm'],
])('%s names %j, its true size and a cure that works', async (line, text, flag, larger) => {
  const { smallest, note } = await printed(line);
  const [, named, points] = /"(.*?)" at ([\d.]+) pt/.exec(note);
  expect(named).toBe(text);
  expect(Math.abs(smallest - 0.05 - points)).toBeLessThan(0.06);
  expect(note).toContain(`make ${flag} larger`);
  expect((await printed(`${line} ${flag} ${larger}`)).note).toBeUndefined();
});

test('a grid too wide to read says so, and does not shrink its neighbour', async () => {
  const { texts, note } = await printed('rules wide-grid.json');
  expect(note).toMatch(/"A" at 3.3 pt.*use fewer letters across/);
  expect(pointsOf(texts.findLast(({ text }) => text === 'A'))).toBeGreaterThan(14);
});

test('a phrase keeps its words in order, on several large lines', async () => {
  const large = (await printed('cards phrases.txt')).texts.filter((text) => pointsOf(text) > 16);
  expect(large.map(({ text }) => text).join(' ')).toBe(
    'please wash your hands before lunch line up quietly by the green door',
  );
});

test('a long title and a long heading wrap at their full size', async () => {
  const name = 'The very long name of a game for a rainy afternoon';
  const heading =
    'What to do when nobody can play, and the bag of tiles is empty, and it is time for tea';
  const [{ texts }] = await pagesOf({ name, letters: 'A B', rules: [{ heading }] }, 'rules');
  expect(texts.map(({ text }) => text).join(' ')).toBe(`${name} ${heading}`);
  expect(texts.map(({ size }) => size.toFixed(1))).toEqual(['11.5', '11.5', '5.3', '5.3']);
});

test.each(['20x20mm', '47x70mm', '60x25mm'])(
  "a box's set mark is clear of its name, at %s",
  async (size) => {
    const deck = { name: 'Our own long name', letters: 'A B', cards: { size }, print: { sets: 2 } };
    const [{ texts, forms }] = await pagesOf(deck, 'box');
    const [ring] = forms.find((form) => form.texts.length === 1).paths;
    const words = texts.filter(({ text }) => /Our|own|long|name/.test(text));
    expect(Math.min(...words.map((word) => gapBetween(word, ring)))).toBeGreaterThan(0);
  },
);

test("a strip's set mark is clear of a name that fills its place", async () => {
  const deck = { letters: 'A B', players: ['Jacqueline-Joy'], print: { sets: 2 } };
  const [{ texts, forms }] = await pagesOf(deck, 'strip');
  const [ring] = forms.find((form) => form.texts.length === 1).paths;
  const name = texts.find(({ text }) => text === 'Jacqueline-Joy');
  expect(gapBetween(name, ring)).toBeGreaterThan(0.25);
});

describe('a piece that is yet to be written', () => {
  async function notesOn(drawWith, settings = {}) {
    const notes = [];
    const draw = (_, { theme }) => {
      const text = (words, x) =>
        textAt(words, { x, y: 10 }, { type: theme.bold, size: 4, colour: theme.ink });
      return { kind: 'pages', pages: [{ drawing: drawWith(text, theme), setMarks: [] }] };
    };
    const piece = { name: 'box', count: () => 1, describe: () => 'a page', draw };
    const overrides = overridesFrom(settings, 'test');
    const kits = [{ deck: await load(undefined, diskWorld(), { overrides }), pieces: [piece] }];
    await layOutKits(kits, { onDiagnostic: ({ message }) => notes.push(message) });
    return notes;
  }
  const area = { width: 30, height: 30 };

  test.each([
    ['the margin', (text) => group({}, text('in', 0), text('out', 183))],
    ['a stamp', (text) => stamp(area, text('in', 0), text('out', 27))],
    [
      'a clip round a turned stamp',
      (text) =>
        group(
          { clip: { x: 0, y: 0, ...area } },
          group(
            { x: 20, y: 5, turn: 90 },
            stamp({ width: 60, height: 30 }, text('in', 0), text('out', 23)),
          ),
        ),
    ],
  ])('is refused for text that is cut off by %s', async (_, draw) => {
    await expect(notesOn(draw)).rejects.toMatchObject({
      diagnostics: [{ message: 'the edge would cut off part of "out"' }],
    });
  });

  test.each(
    [{ width: 0 }, { height: 0 }].flatMap((room) =>
      [undefined, textSet([{ text: 'a cat' }])].map((among) => ({ ...room, among })),
    ),
  )('is refused for a text that its box leaves no room: %o', async (box) => {
    const tree = row({}, { ...box, text: 'a cat' });
    const draw = (_, theme) => group({}, drawIn({ x: 0, y: 0, ...area }, tree, theme));
    await expect(notesOn(draw)).rejects.toMatchObject({
      diagnostics: [{ message: 'there is no room for "a cat"' }],
    });
  });

  test('cannot print sets that have no place for their number', async () => {
    const inSets = notesOn((text) => text('word', 0), { print: { sets: 2 } });
    await expect(inSets).rejects.toThrow('each page needs a setMark box');
  });

  test('is told of a stamp that is too small in only one of its places', async () => {
    const notes = await notesOn((text) => {
      const shared = stamp(area, text('word', 0));
      return group({}, shared, group({ scale: 0.5 }, shared));
    });
    expect(notes).toEqual(['type under 6 pt is hard to read: "word" at 5.6 pt']);
  });

  test('is refused for a character of its own that no font has', async () => {
    await expect(notesOn((text) => text('a ሀ', 0))).rejects.toMatchObject({
      diagnostics: [{ place: { path: ['box'] }, message: 'no font has "ሀ" (U+1200)' }],
    });
  });
});
