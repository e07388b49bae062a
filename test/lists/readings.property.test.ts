// Any list, in any shape that people give one, and in any encoding.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encoded, outcomeOf, spelt } from '../support/readings.js';
import { workbook } from '../support/workbook.js';

const ENGLISH = 'cat mud frog said word letter name count value no set back level Monday';

const LANGUAGES = [
  ['utf-8', 'łódź', `${ENGLISH} Ж γάτα café`],
  ['utf-16le', 'ŵy', `${ENGLISH} кот`],
  ['windows-1252', 'fenêtre', `${ENGLISH} garçon œuf château Noël`],
  ['windows-1250', 'łąka', 'żaba kot dom słoń gęś miś'],
  ['windows-1250', 'přítel kůň čaj', 'pes dům žába řeka kočka'],
  ['windows-1251', 'школа', 'мама дом кот ёж лес книга'],
  ['windows-1253', 'θάλασσα', 'γάτα ήλιος νερό σπίτι ψάρι'],
  ['windows-1254', 'çağrı', 'kuş ev su göz ışık güneş'],
  ['windows-1255', 'שלום', 'בית ילד ספר מים אמא'],
  ['windows-1257', 'ķēniņš', 'māja zivs kaķis upe ābols'],
  ['macintosh', 'Mädchen grün', 'schön Haus Tür Bär Hund'],
];

const lines = (write) => (faces) => faces.map(write).join('\n');
const inRows = (size, write) => (faces) =>
  Array.from({ length: Math.ceil(faces.length / size) }, (_, row) =>
    write(faces.slice(row * size, (row + 1) * size), row),
  ).join('\n');
const under = (top, write) => (faces) => `${top}\n${write(faces)}`;
const names = (faces) => faces.map(({ letter }) => letter);

/** How it is written, and which numbers that keeps. */
const SHAPES = {
  'under a heading': [
    under(
      'Words',
      lines(({ letter }) => letter),
    ),
  ],
  numbered: [lines(({ letter }, at) => `${at + 1}. ${letter}`)],
  'numbered, under a title': [
    under(
      'Our list\n',
      lines(({ letter }, at) => `${at + 1}) ${letter}`),
    ),
  ],
  bulleted: [lines(({ letter }) => `• ${letter}`)],
  'bulleted with tabs': [lines(({ letter }) => `•\t${letter}`)],
  'a Markdown list': [
    under(
      '# Our list\n\nRead these.\n',
      lines(({ letter }) => `- **${letter}**`),
    ),
  ],
  'a Markdown table': [
    under(
      '| Word | Count |\n|---|---|',
      lines(({ letter, count }) => `| ${letter} | ${count} |`),
    ),
    'count',
  ],
  'with meanings': [lines(({ letter }) => `${letter}\tsomething to look up`)],
  'from Anki': [
    under(
      '#separator:tab\n#html:true',
      lines(({ letter }, at) => `<b>${letter}</b>&nbsp;\tback${at}`),
    ),
  ],
  'several to a line': [inRows(3, (some) => names(some).join(', '))],
  'in labelled sets': [inRows(3, (some, row) => `Set ${row + 1}: ${names(some).join(', ')}`)],
  'in numbered columns': [
    inRows(2, (some, row) =>
      names(some)
        .map((name, at) => `${row * 2 + at + 1}. ${name}`)
        .join('\t'),
    ),
  ],
  'with levels': [
    under(
      'Level;Word',
      lines(({ letter, value }) => `${value};${letter}`),
    ),
  ],
  'with row numbers': [lines(({ letter }, at) => `${at + 1},${letter}`)],
  'with a header': [
    under(
      'Points,Term,Qty',
      lines(({ letter, count, value }) => `${value},${letter},${count}`),
    ),
    'count',
    'value',
  ],
  'counts first': [
    lines(({ letter, count, value }) => `${letter};${count};${value}`),
    'count',
    'value',
  ],
  'values first': [
    lines(({ letter, count, value }) => `${letter} ${value} ${count}`),
    'count',
    'value',
  ],
};

const lists = fc.constantFrom(...LANGUAGES).chain(([encoding, telling, others]) => {
  const numbers = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 24, maxLength: 24 });
  return fc
    .tuple(
      fc.shuffledSubarray(others.split(' '), {
        minLength: 4,
        maxLength: Math.min(8, others.split(' ').length),
      }),
      numbers,
      fc.constantFrom(...Object.keys(SHAPES)),
    )
    .map(([words, figures, shape]) => {
      const [write, ...kept] = SHAPES[shape];
      const faces = [...telling.split(' '), ...words].map((letter, at) => ({
        letter,
        count: figures[at],
        value: figures[at + 12],
      }));
      const text = write(faces);
      const meant = faces.map(({ letter, count, value }) => ({
        letter,
        count: kept.includes('count') ? count : 1,
        value: kept.includes('value') ? value : undefined,
      }));
      return { shape, encoding, text, meant: spelt(meant) };
    });
});

function bytesOf({ text, encoding }) {
  if (encoding === 'utf-8') return Buffer.from(text);
  return encoding === 'utf-16le'
    ? Buffer.from(`\ufeff${text}`, 'utf16le')
    : encoded(text, encoding);
}

test('a list is read back, or is among the readings offered', async () => {
  const property = fc.asyncProperty(lists, async (list) => {
    expect((await outcomeOf(bytesOf(list), { encoding: list.encoding })).results).toContain(
      list.meant,
    );
  });
  await fc.assert(property, { numRuns: 750 });
});

/** Rows of every sort, in any order. Each has a word that no other has, to follow it by. */
const jumbles = fc
  .tuple(
    fc.constantFrom(',', ';', '\t', ' ', ', ', ': ', 'xlsx'),
    fc.array(
      fc.constantFrom(
        (word) => [word],
        (word) => [word, 2],
        (word) => [word, 3, 1],
        (word) => [4, word],
        (word) => [word, 'Count'],
        (word) => ['Letter', word],
        (word) => [`${word} for class`],
        (word) => [`${word}:`],
        (word) => [`# ${word}`],
        (word) => [`- ${word}`],
        (word) => [`7. ${word}`],
        (word) => ['A', 'x', word],
        (word) => ['Total', 9, word],
        (word) => [word.toUpperCase(), 'N', 'n'],
        () => [],
      ),
      { minLength: 1, maxLength: 7 },
    ),
  )
  .map(([separator, makers]) => {
    const rows = makers.map((make, at) => make(`zq${'bcdfghj'[at]}x`));
    const source =
      separator === 'xlsx'
        ? workbook({ List: rows })
        : rows.map((row) => row.join(separator)).join('\n');
    return { rows, source };
  });

const outcomeOrNothing = (source, options) =>
  outcomeOf(source, options).catch((error) => {
    if (error.code !== 'deck') throw error;
  });

test('every reading that is offered works, asks nothing more, and gives what it showed', async () => {
  let tried = 0;
  const sources = fc.oneof(
    lists.map(({ text }) => text),
    jumbles.map(({ source }) => source),
  );
  const property = fc.asyncProperty(sources, async (source) => {
    const { readings = [], results } = (await outcomeOrNothing(source)) ?? {};
    expect(readings.length).toBeLessThanOrEqual(4);
    for (const [at, { options }] of readings.entries()) {
      tried++;
      expect(await outcomeOf(source, options)).toMatchObject({
        isAsked: false,
        results: [results[at]],
      });
    }
  });
  await fc.assert(property, { numRuns: 500 });
  expect(tried).toBeGreaterThan(250);
});
