// In a run that succeeds, every visible cell is printed, or is a heading, a mark, or in a column
// that a documented rule or the person left out.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDeck, renderPdf } from 'letterdeck';
import { IN_DOCUMENTS, paragraph, run, wordFile } from '../support/documents.js';
import { readPdf } from '../support/read-pdf.js';
import { workbook } from '../support/workbook.js';

const CLASS_HEADINGS = ['First name', 'Pupil'];
const LEFT_OUT = ['ID', 'Level', 'Notes', 'Surname'];
const HEADINGS = [
  ...CLASS_HEADINGS,
  ...LEFT_OUT,
  'Word',
  'French',
  'English',
  'Meaning',
  'Name',
  'Number',
  'Score',
  'Caption',
  'Example',
  'Pronunciation',
  'Question',
  'Option',
  'Effect',
  'Zork',
];

/** Each cell has a word that no other has, to follow it by, in a form that could be taken for something else. */
const FORMS = [
  ...Array.from({ length: 8 }, () => (word) => word),
  (word) => word.replace('z', 'Z'),
  (word) => `o ${word}`,
  (word) => `K. ${word}`,
  (word) => `7. ${word}`,
  (word) => `${word}:`,
  (word) => `#${word}`,
  (word) => `"${word}`,
  (word) => `*${word}*`,
  (word) => `${word} for class`,
  (word) => `${word} / other`,
  (word) => `Total ${word}: 3`,
  () => '',
];
const MARKS = [() => '', () => '', () => '• ', (at) => `${at + 1}. `];

const OFFICE = {
  ...IN_DOCUMENTS,
  xlsx: (rows) => workbook({ List: rows }),
  paragraphs: (rows) =>
    wordFile(
      paragraph({ xml: rows.map((cells) => run(cells.join('\t'))).join('<w:r><w:br/></w:r>') }),
    ),
};

const lists = fc
  .record({
    width: fc.integer({ min: 1, max: 4 }),
    headings: fc.option(fc.shuffledSubarray(HEADINGS, { minLength: 4, maxLength: 4 }), { freq: 4 }),
    rows: fc.array(
      fc.option(fc.array(fc.constantFrom(...FORMS), { minLength: 4, maxLength: 4 }), { freq: 8 }),
      { minLength: 1, maxLength: 6 },
    ),
    mark: fc.constantFrom(...MARKS),
    separator: fc.constantFrom(',', ';', '\t', ' - ', ...Object.keys(OFFICE)),
  })
  .map(({ width, headings, rows, mark, separator }) => {
    const body = rows.map((forms, row) =>
      (forms ?? []).slice(0, width).map((form, at) => form(`zq${'bcdfgh'[row]}${'aeiu'[at]}x`)),
    );
    const header = headings?.slice(0, width) ?? [];
    const marked = body.map((cells, row) =>
      cells.map((cell, at) => (cell && at === 0 ? mark(row) + cell : cell)),
    );
    const lines = headings ? [header, ...marked] : marked;
    const source =
      OFFICE[separator]?.(lines) ?? lines.map((cells) => cells.join(separator)).join('\n');
    return { header, body, source, separator };
  });

/** The cells that no rule of the manual, and no answer to a question, lets a run leave out. */
function owed({ header, body }, { columns, strays, header: named }, notices) {
  const isClassList = header.some((heading) => CLASS_HEADINGS.includes(heading));
  const names = CLASS_HEADINGS.find((heading) => header.includes(heading));
  const isLeftOut = (at) => LEFT_OUT.includes(header[at]) || (isClassList && header[at] !== names);
  // Columns are counted without those that are empty.
  const used = [0, 1, 2, 3].filter((at) => header[at] ?? body.some((cells) => cells[at]));
  const isRead = (at) =>
    columns ? (columns[used.indexOf(at)] ?? 'skip') !== 'skip' : !isLeftOut(at);
  const said =
    notices
      .join()
      .match(/(?<=skipped (the title in )?rows? )[\d, and]+/g)
      ?.join()
      .match(/\d+/g) ?? [];
  return body.flatMap((cells, row) => {
    const number = row + 1 + Math.sign(header.length);
    const isSkipped = strays === 'skip' && said.includes(String(number));
    return isSkipped || number <= named ? [] : cells.filter((cell, at) => cell && isRead(at));
  });
}

const PRINTED = ['letter', 'caption', 'back', 'backCaption'];
const textsOf = ({ letters }) =>
  letters.flatMap((face) => PRINTED.flatMap((role) => face[role] ?? []));
const keptOf = (deck) => [
  ...textsOf(deck),
  ...deck.letters.flatMap(({ fields = {} }) => Object.values(fields)),
];
const wordIn = (cell) => /zq..x/i.exec(cell)[0];

/** Each way in which a list is read to the end: at once, or with each answer. */
async function runsOf(source) {
  try {
    return [{ options: {}, deck: await parseDeck(source) }];
  } catch (error) {
    if (error.code !== 'deck') throw error;
    return Promise.all(
      error.readings.map(async ({ options }) => ({
        options,
        deck: await parseDeck(source, options),
      })),
    );
  }
}

test('a list that is read with no question has each cell as it was written, once', async () => {
  let cells = 0;
  const property = fc.asyncProperty(lists, async (list) => {
    const [{ options, deck } = {}] = await runsOf(list.source);
    if (!deck || Object.keys(options).length > 0) return;
    const texts = textsOf(deck);
    for (const cell of owed(list, options, deck.notices)) {
      cells++;
      // A 7 and a dot is a mark where it is the only number.
      expect(texts.filter((text) => text.includes(cell.replace('7. ', '')))).toHaveLength(1);
    }
    expect(deck.letters.filter(({ count }) => count !== 1)).toEqual([]);
  });
  await fc.assert(property, { numRuns: 1000 });
  expect(cells).toBeGreaterThan(330);
});

test('every reading that is offered leaves out only the columns and the notes that it names', async () => {
  let cells = 0;
  const property = fc.asyncProperty(
    lists.filter(({ separator }) => separator !== ' - '),
    async (list) => {
      // Blocks have columns of their own.
      const runs = (await runsOf(list.source)).filter(({ options }) => options.split !== 'blocks');
      for (const { options, deck } of runs)
        for (const cell of owed(list, options, deck.notices)) {
          cells++;
          expect(keptOf(deck).join('\n'), JSON.stringify(options)).toContain(wordIn(cell));
        }
    },
  );
  await fc.assert(property, { numRuns: 500 });
  expect(cells).toBeGreaterThan(1500);
});

test('no reading drops a row of several cells, and the first keeps the most', async () => {
  let menus = 0;
  const isOfAClass = ({ header }) =>
    header.some((one) => [...CLASS_HEADINGS, 'Name'].includes(one));
  const property = fc.asyncProperty(
    lists.filter((list) => list.separator !== ' - ' && !isOfAClass(list)),
    async ({ header, body, source }) => {
      const runs = await runsOf(source);
      const wordsIn = ({ deck }) =>
        new Set(
          keptOf(deck)
            .join()
            .match(/zq..x/gi)
            ?.map((one) => one.toLowerCase()),
        );
      const items = body.filter((cells) => cells.filter((cell) => /^zq..x$/.test(cell)).length > 1);
      for (const one of runs) {
        const heading = body[one.options.header - 1 - Math.sign(header.length)];
        const isKept = (cells) =>
          cells.some((cell) => cell && wordsIn(one).has(wordIn(cell).toLowerCase()));
        expect(
          items.filter(
            (cells) => cells !== heading && !/Total/.test(cells.join()) && !isKept(cells),
          ),
          JSON.stringify(one.options),
        ).toEqual([]);
      }
      // Among those that differ only in their columns.
      const rest = ({ options }) =>
        JSON.stringify({ ...options, columns: Boolean(options.columns) });
      const rivals = runs.filter((one) => rest(one) === rest(runs[0]));
      menus += Number(rivals.length > 1);
      for (const rival of rivals)
        expect(wordsIn(rival).size).toBeLessThanOrEqual(wordsIn(runs[0]).size);
    },
  );
  await fc.assert(property, { numRuns: 500 });
  expect(menus).toBeGreaterThan(50);
});

test('and all that is read is in the PDF of the cards, backs too', async () => {
  let backs = 0;
  const property = fc.asyncProperty(lists, async ({ source }) => {
    for (const { deck } of (await runsOf(source)).slice(0, 1)) {
      const pages = await readPdf(await renderPdf(deck, { pieces: ['cards'] }));
      const printed = pages.flatMap(({ texts }) => texts.map(({ text }) => text)).join('');
      backs += deck.letters.filter(({ back }) => back).length;
      for (const word of textsOf(deck).join().match(/zq..x/gi) ?? [])
        expect(printed).toContain(word);
    }
  });
  await fc.assert(property, { numRuns: 60 });
  expect(backs).toBeGreaterThan(20);
});
