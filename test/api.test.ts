import { expect, test } from 'vitest';
import * as api from '../src/index.js';
import { brief, refusal } from './support/print.js';
import { readPdf } from './support/read-pdf.js';

test('exports four things', () => {
  expect(Object.keys(api).toSorted()).toEqual([
    'LetterdeckError',
    'loadDeck',
    'parseDeck',
    'renderPdf',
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
  ).toHaveLength(10);
  expect(notices).toEqual([expect.stringMatching(/^cards: 11.2 mm from the top/)]);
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
