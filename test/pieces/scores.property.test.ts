import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pdfOf } from '../support/print.js';
import { cutRound, pointsOf, readPdf } from '../support/read-pdf.js';
import { partOf, tableOn } from '../support/ruled.js';

const RUNS = Number(process.env.RUNS ?? 25);
const TAILS = [
  '',
  '',
  '',
  ' of the week',
  ' and a title that goes on for as long as any may go',
  ` ${'W'.repeat(50)}`,
  ' Ångström Ẫgjy',
];
const tail = fc.constantFrom(...TAILS);
const some = (entry, least, most) =>
  fc.oneof(
    fc.array(entry, { minLength: least, maxLength: Math.min(most, 6) }),
    fc.array(entry, { minLength: least, maxLength: most, size: 'max' }),
  );

/** Each title starts with a tag of its own, such as R3, by which it is found on the sheets. */
const tagged = (letter, kinds, least, most) =>
  some(fc.tuple(tail, fc.option(tail, { freq: 2 }), fc.constantFrom(...kinds)), least, most).map(
    (all) =>
      all.map(([rest, note, kind], at) => ({
        title: `${letter}${at}${rest}`,
        ...(note !== null && { note: `n${letter}${at}${note}` }),
        ...(kind && { kind }),
      })),
  );
const COLUMNS = [undefined, 'number', 'word', 'tick'];
const decks = fc.record({
  name: tail.map((rest) => `Z0${rest}${rest}`),
  players: some(tail, 1, 40).map((all) => all.map((rest, at) => `P${at}${rest}`)),
  scores: fc.record({
    rounds: fc.integer({ min: 1, max: 60 }),
    categories: fc.option(
      tagged('R', [undefined, undefined, undefined, 'tick', 'heading', 'total'], 1, 40),
      { nil: undefined, freq: 3 },
    ),
    playerColumns: fc.option(tagged('C', COLUMNS, 1, 4), { nil: undefined, freq: 2 }),
    columns: tagged('C', COLUMNS, 1, 10),
    totals: tagged('T', [undefined], 0, 4),
    cells: fc.constantFrom('plain', 'ticks', 'stars'),
    gates: fc.integer({ min: 1, max: 12 }),
  }),
  print: fc.record({
    paper: fc.constantFrom('a4', 'letter', 'a4', 'letter', 'legal', 'a3', 'a5', '297x210mm'),
    landscape: fc.constantFrom(undefined, undefined, true, false),
    perSheet: fc.constantFrom(1, 1, 1, 2, 4),
    ink: fc.constantFrom('full', 'low'),
  }),
});

const tagOf = (text) => /^n?[A-Z]\d+(?= |$)|^\d+$/.exec(text)?.[0];
const tagsOf = (entries = []) => entries.map(({ title }) => tagOf(title));

/** The pads or slips on a page, each as it would be once it is cut out. */
function cutOut(page, style) {
  const titles = page.texts.filter(({ text }) => tagOf(text) === 'Z0');
  if (style === 'table') {
    // The sheet's own note has the title too.
    const cuts = titles.map((title) => cutRound(page, title));
    return cuts
      .filter((cut) => Number.isFinite(cut.width + cut.height))
      .map((cut) => partOf(page, cut));
  }
  const middle = { x: page.width / 2, y: page.height / 2 };
  const width = titles.some(({ x }) => x > middle.x) ? middle.x : page.width;
  const height = titles.some(({ y }) => y > middle.y) ? middle.y : page.height;
  return titles.map(({ x, y }) =>
    partOf(page, { x: x > middle.x ? width : 0, y: y > middle.y ? height : 0, width, height }),
  );
}

/** What must meet, once each: the things that are scored, and those that they are scored for. */
function expected(style, { players, scores }) {
  const { categories, rounds, totals, playerColumns, columns } = scores;
  const numbers = Array.from({ length: rounds }, (_, at) => String(at + 1));
  const scored = categories ? tagsOf(categories.filter(({ kind }) => kind !== 'heading')) : numbers;
  if (style === 'survey') return { rows: categories ? scored : [], owners: ['Z0'], columns: [] };
  return {
    rows: [...scored, ...tagsOf(totals)],
    owners: players.map(tagOf),
    columns: tagsOf({ pad: playerColumns, table: columns }[style]),
  };
}

function checkTitles(sheets, style, deck) {
  const { rows, owners, columns } = expected(style, deck);
  const { categories = [], totals, playerColumns = [], columns: ofSlips } = deck.scores;
  const met = [];
  const seen = new Set();
  for (const { texts } of sheets) {
    const tags = texts.flatMap(({ text }) => tagOf(text) ?? []);
    const times = (tag) => tags.filter((one) => one === tag).length;
    const [here, whose] = [rows, owners].map((all) => tags.filter((tag) => all.includes(tag)));
    met.push(...here.flatMap((row) => whose.map((owner) => `${owner} ${row}`)));
    for (const tag of tags) seen.add(tag);
    expect(times('Z0')).toBe(1);
    expect(columns.map(times)).toEqual(columns.map(() => whose.length));
    // A row is under its own heading, on whichever sheet it is.
    for (const row of here.filter((tag) => tag.startsWith('R'))) {
      const before = categories.slice(0, Number(row.slice(1)));
      const [heading] = tagsOf(before.filter(({ kind }) => kind === 'heading').slice(-1));
      expect([row, times(heading ?? 'Z0')]).toEqual([row, 1]);
    }
    const titled = [
      ...categories,
      ...totals,
      ...({ pad: playerColumns, table: ofSlips }[style] ?? []),
    ];
    for (const { title, note } of titled.filter((one) => one.note))
      expect([note, times(tagOf(note))]).toEqual([note, times(tagOf(title))]);
  }
  const pairs = owners.flatMap((owner) => rows.map((row) => `${owner} ${row}`));
  expect([met.length, new Set(met)]).toEqual([pairs.length, new Set(pairs)]);
  expect(tagsOf(categories).filter((tag) => !seen.has(tag))).toEqual([]);
}

test.each(['pad', 'table', 'chart', 'survey'])(
  'any %s has each title once where it is needed, rows of 6 mm, and no text cut, crossed or under 6 pt',
  async (style) => {
    const property = fc.asyncProperty(decks, async (drawn) => {
      // Every slip is the same but for its name, and a slip that lies on its side is hard to measure.
      const deck = style === 'table' ? { ...drawn, players: drawn.players.slice(0, 3) } : drawn;
      const notes = [];
      const settings = { scores: { style }, print: { turn: style !== 'table' } };
      const pdf = await pdfOf(deck, 'scores', settings, {
        onNotice: (note) => notes.push(note),
      }).catch((error) => {
        // Only part of a sheet, or a small one, may be too small.
        const isSmall = deck.print.paper === 'a5' || (deck.print.perSheet > 1 && style !== 'table');
        if (error.code !== 'fit' || !isSmall) throw error;
      });
      fc.pre(pdf !== undefined);
      const pages = await readPdf(pdf);
      const texts = pages.flatMap((page) => page.texts);
      expect(notes.filter((note) => !note.includes('each copy runs on'))).toEqual([]);
      expect(texts.filter((text) => text.isClipped || pointsOf(text) < 6)).toEqual([]);

      const copies = pages.map((page) => cutOut(page, style));
      const sheets = style === 'table' ? copies.flat() : copies.map(([first]) => first);
      for (const onPage of style === 'table' ? [] : copies)
        expect(onPage.map((copy) => copy.texts.length)).toEqual(
          Array.from({ length: deck.print.perSheet }, () => onPage[0].texts.length),
        );
      checkTitles(sheets, style, deck);
      for (const { rows, crossed } of sheets.map(tableOn)) {
        expect(crossed).toEqual([]);
        expect(rows.length).toBeGreaterThan(0);
        expect(Math.min(...rows.map(({ height }) => height))).toBeGreaterThan(5.999);
      }
    });
    await fc.assert(property, { numRuns: RUNS });
  },
  RUNS * 4000,
);
