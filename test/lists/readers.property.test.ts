import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parseDeck } from 'letterdeck';
import { workbook } from '../support/workbook.js';

const WESTERN = 'A B N Y NO CH é Ä Œ Š ß L·L B/C the true'
  .split(' ')
  .concat('ice cream', ',', ';', '"');
const WORLD = [...WESTERN, ...'Ł İ Ж Ω Ệ ŵ'.split(' ')];
const CP1252 = { Œ: 0x8c, Š: 0x8a };

const ENCODINGS = {
  'utf-8': (text) => Buffer.from(text),
  'utf-8 with a BOM': (text) => Buffer.from(`\ufeff${text}`),
  'utf-16le': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'utf-16be': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'windows-1252': (text) =>
    Buffer.from(Array.from(text, (character) => CP1252[character] ?? character.charCodeAt(0))),
};

const lettersFrom = (faces) =>
  fc.uniqueArray(
    fc.record(
      {
        letter: fc.constantFrom(...faces),
        value: fc.integer({ min: -5, max: 200 }).map((n) => n / 2),
        count: fc.integer({ min: 1, max: 99 }),
      },
      { noNullPrototype: true },
    ),
    { minLength: 1, maxLength: 12, selector: ({ letter }) => letter },
  );

const savedFile = fc.constantFrom(...Object.keys(ENCODINGS)).chain((encoding) =>
  fc
    .record({
      letters: lettersFrom(encoding === 'windows-1252' ? WESTERN : WORLD),
      format: fc.constantFrom(
        ',',
        ';',
        '\t',
        'xlsx',
        'yaml list',
        'yaml map',
        'json list',
        'json map',
      ),
      order: fc.shuffledSubarray(['letter', 'count', 'value'], { minLength: 3 }),
      headings: fc.constantFrom(
        { letter: 'letter', count: 'count', value: 'value' },
        { letter: 'Tile', count: 'QTY', value: 'Points' },
      ),
      lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
      hasTitle: fc.boolean(),
      extension: fc.constantFrom('usual', 'capitals', 'none'),
    })
    .map((choices) => ({ ...choices, encoding, ...save(choices, ENCODINGS[encoding]) })),
);

function save({ letters, format, order, headings, lineEnd, hasTitle, extension }, encode) {
  const rows = [
    ...(hasTitle ? [['Our class set'], []] : []),
    ...[headings, ...letters].map((row) => order.map((key) => row[key])),
  ];
  const named = (usual, bytes) => ({
    bytes,
    fileName: { usual: `deck.${usual}`, capitals: `DECK.${usual.toUpperCase()}`, none: 'deck' }[
      extension
    ],
  });
  const asText = (text) => encode(text.replaceAll('\n', lineEnd));
  if (format === 'xlsx') return named('xlsx', workbook({ Letters: rows }));
  if (format.length === 1) {
    const cell = (value) =>
      typeof value === 'number' && format === ';'
        ? String(value).replace('.', ',')
        : /[,;"]/.test(value)
          ? `"${value.replaceAll('"', '""')}"`
          : value;
    return named('csv', asText(rows.map((row) => row.map(cell).join(format)).join('\n')));
  }
  const deck = {
    letters: format.endsWith('list')
      ? letters
      : Object.fromEntries(letters.map(({ letter, ...numbers }) => [letter, numbers])),
  };
  return format.startsWith('yaml')
    ? named('yaml', asText(stringify(deck)))
    : named('json', asText(JSON.stringify(deck, undefined, 1)));
}

test('a table of letters reads back the same from every format, separator and encoding', async () => {
  const property = fc.asyncProperty(savedFile, async ({ letters, bytes, fileName, encoding }) => {
    const named = encoding === 'windows-1252' ? encoding : undefined;
    expect((await parseDeck(bytes, { fileName, encoding: named })).letters).toEqual(letters);
  });
  await fc.assert(property, { numRuns: 500 });
});

test('a damaged file gives a deck or a deck error, never a crash', async () => {
  const damage = fc.array(
    fc.tuple(fc.nat(), fc.nat(255), fc.constantFrom('change', 'drop', 'add', 'cut')),
    { minLength: 1, maxLength: 6 },
  );
  const property = fc.asyncProperty(savedFile, damage, async ({ bytes, fileName }, edits) => {
    const damaged = [...bytes];
    for (const [position, byte, edit] of edits) {
      const removed = { change: 1, drop: 1, add: 0, cut: Infinity }[edit];
      damaged.splice(
        position % (damaged.length + 1),
        removed,
        ...(edit === 'change' || edit === 'add' ? [byte] : []),
      );
    }
    const outcome = await parseDeck(Uint8Array.from(damaged), { fileName }).then(
      () => 'read',
      (error) =>
        error.code === 'deck' && error.faults.every(({ place, hint }) => place && hint)
          ? 'refused'
          : error,
    );
    expect(['read', 'refused']).toContain(outcome);
  });
  await fc.assert(property, { numRuns: 1000 });
});
