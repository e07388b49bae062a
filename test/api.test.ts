import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import * as api from 'letterdeck';
import { settingsSchema } from '../src/engine/schema.js';
import { PIECE_NAMES } from '../src/pieces/index.js';
import { listKeys } from '../src/settings/keys.js';
import { ROOT, brief, fixture, pdfOf, refusal } from './support/print.js';
import { readPdf } from './support/read-pdf.js';

test('exports six things', () => {
  expect(Object.keys(api).toSorted()).toEqual([
    'LetterdeckError',
    'loadDeck',
    'parseDeck',
    'renderCutterFiles',
    'renderPdf',
    'renderSvg',
  ]);
});

test('a deck shows its name, letters and notices, and no more', async () => {
  const deck = await api.parseDeck('id,letter,count\n7,A,2\n', { fileName: 'mine.csv' });
  expect(deck).toEqual({
    name: 'mine',
    letters: [{ letter: 'A', count: 2 }],
    notices: ['mine.csv: ignored column "id"'],
  });
});

test('reads text, bytes and objects alike', async () => {
  for (const source of [
    'letters: A B',
    Buffer.from('A\nB\n'),
    '{"letters": ["A", "B"]}',
    { letters: 'A B' },
  ]) {
    expect(brief(await api.parseDeck(source))).toBe('A×1 B×1');
  }
});

test('renders the whole kit unless told which pieces, and passes on warnings', async () => {
  const notices = [];
  const deck = await api.loadDeck('alphabet-runner', { settings: { print: { paper: 'letter' } } });
  expect(
    await readPdf(await api.renderPdf(deck, { onNotice: (line) => notices.push(line) })),
  ).toHaveLength(11);
  expect(notices).toEqual([expect.stringMatching(/^cards: print.margin: "6.35mm" saves 1 sheet,/)]);
});

test('names keys and options to a program, and never flags', async () => {
  const huge = await api.parseDeck({ letters: 'A B', cards: { size: '1000mm' } });
  expect((await refusal(api.renderPdf(huge))).faults[0].hint).toContain(
    'make cards.size smaller, or print.paper larger',
  );
  expect((await refusal(api.renderPdf(huge, { only: ['Z'] }))).faults).toEqual([
    {
      place: 'only',
      message: '"Z" matches nothing',
      hint: expect.not.stringContaining('letterdeck'),
    },
  ]);
});

test('the shipped types have every key and piece of the schema, and import nothing', () => {
  const types = readFileSync(join(ROOT, 'dist/types/api/types.d.ts'), 'utf8');
  const names = listKeys(settingsSchema.shape).flatMap(({ path }) => path);
  for (const name of names.filter((one) => one !== '$schema'))
    expect(types).toContain(` ${name}?: `);
  for (const name of PIECE_NAMES) expect(types).toContain(`"${name}"`);
  expect(types).not.toMatch(/\b(import|unknown|any)\b/);
});

test('refuses with its own error class, a code and the faults', async () => {
  const deck = await api.loadDeck('kidscrabble');
  const error = await refusal(api.renderPdf(deck, { pieces: ['tils'] }));
  expect(error).toBeInstanceOf(api.LetterdeckError);
  expect(error).toMatchObject({
    code: 'usage',
    faults: [{ place: 'pieces', hint: 'did you mean tiles?' }],
  });
  expect((await refusal(api.renderPdf({ ...deck }))).code).toBe('usage');
  expect((await refusal(api.renderPdf(deck, { pieces: [] }))).code).toBe('usage');
  expect((await refusal(api.loadDeck('no-such.yaml'))).code).toBe('file');
  expect(
    (await refusal(api.loadDeck('kidscrabble', { settings: { tiles: { sise: '1in' } } }))).message,
  ).toMatch(/^settings.tiles.sise: unknown key/);
});

test.each([
  ['pieces', (deck) => api.renderPdf(deck, { pieces: 'tiles' })],
  ['only', (deck) => api.renderPdf(deck, { only: 'Z' })],
  ['only', (deck) => api.renderSvg(deck, { only: [7] })],
  ['onNotice', (deck) => api.renderPdf(deck, { onNotice: 'log' })],
  ['options', (deck) => api.renderPdf(deck, 'tiles')],
  ['deck', () => api.renderPdf()],
  ['columns', () => api.parseDeck('A,1', { columns: 'letter,count' })],
  ['header', () => api.parseDeck('A,1', { header: 1.5 })],
  ['fileName', () => api.parseDeck('A', { fileName: 7 })],
  ['settings', () => api.parseDeck('A', { settings: 'letter' })],
  ['settings.tiles.each', () => api.parseDeck('A', { settings: { tiles: { each: 1n } } })],
  ['nameOrPath', () => api.loadDeck()],
  ['nameOrPath', () => api.loadDeck(new URL('about:blank'))],
  ['source', () => api.parseDeck()],
  ['source', () => api.parseDeck(Promise.resolve('A'))],
  ['deck: letters[0].count', () => api.parseDeck({ letters: [{ letter: 'A', count: 1n }] })],
])('a wrong kind of %s is a usage error', async (place, call) => {
  const error = await refusal(call(await api.parseDeck('A B')));
  expect(error).toMatchObject({ code: 'usage', faults: [{ place, hint: expect.any(String) }] });
});

test.each([
  ['file', 'none.yaml', () => api.loadDeck('none.yaml')],
  ['usage', 'columns', () => api.parseDeck('A', { columns: null })],
  [
    'usage',
    'settings.tiles.size',
    () => api.parseDeck('A', { settings: { tiles: { size: '1' } } }),
  ],
  [
    'deck',
    'a.yaml:2:18: cards.suits[0]',
    () => api.parseDeck('letters: A B\ncards: { suits: [harts] }', { fileName: 'a.yaml' }),
  ],
  ['fit', 'deck: cards', () => pdfOf({ letters: 'A B', cards: { size: '1000mm' } })],
])(
  'an error of the kind %s has a place such as %s, which starts its message',
  async (code, place, attempt) => {
    const error = await refusal(attempt());
    expect(error).toMatchObject({
      name: 'LetterdeckError',
      code,
      faults: [{ place, hint: expect.any(String) }],
    });
    expect(error.message.split('\n')[0]).toBe(`${place}: ${error.faults[0].message}`);
  },
);

test('takes a file URL, and any wrapping of bytes', async () => {
  const bytes = new TextEncoder().encode('xxA\nB');
  expect(brief(await api.loadDeck(pathToFileURL(fixture('tables/id-column.csv'))))).toBe('A×2 C×1');
  expect(brief(await api.parseDeck(bytes.buffer.slice(2)))).toBe('A×1 B×1');
  expect(brief(await api.parseDeck(new DataView(bytes.buffer, 2)))).toBe('A×1 B×1');
});

test('an error has the readings of a file that could mean two things, and otherwise none', async () => {
  const error = await refusal(api.parseDeck('E;1;11\nZ;9;1'));
  expect(error.readings.slice(0, 2)).toEqual([
    {
      options: { columns: ['letter', 'value', 'count'] },
      total: 12,
      letters: [
        { letter: 'E', value: 1, count: 11 },
        { letter: 'Z', value: 9, count: 1 },
      ],
    },
    expect.objectContaining({ options: { columns: ['letter', 'count', 'value'] }, total: 10 }),
  ]);
  expect((await refusal(api.parseDeck(''))).readings).toEqual([]);
});

test('the notices give the whole licence of every bundled package', () => {
  const notices = readFileSync(join(ROOT, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8').split(
    /^-{72}$/m,
  );
  expect(notices.find((notice) => /^dfa /m.test(notice))).toMatch(
    /Devon Govett[^]*Permission is hereby granted/,
  );
  expect(notices.filter(({ length }) => length < 500)).toEqual([]);
});

test.each([
  ['piece', 'pieces', async () => api.renderPdf(await api.loadDeck('abc'), { piece: ['cards'] })],
  ['setting', 'settings', () => api.loadDeck('abc', { setting: {} })],
  ['filename', 'fileName', () => api.parseDeck('a', { filename: 'a.txt' })],
])('the misspelt option %s is refused, with %s as the hint', async (place, meant, call) => {
  const { code, faults } = await refusal(call());
  expect([code, faults]).toMatchObject([
    'usage',
    [{ place, hint: expect.stringContaining(meant) }],
  ]);
});
