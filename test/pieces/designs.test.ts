// Cards from a design of one's own, as the real PDF has them.
import { readFileSync } from 'node:fs';
import { loadDeck, parseDeck, renderPdf } from 'letterdeck';
import { describe, expect, test } from 'vitest';
import { cardsOf, linesOn } from '../support/cards.js';
import { folderWith } from '../support/cli.js';
import { photo } from '../support/photos.js';
import { fixture, pagesOf, pdfOf, refusal } from '../support/print.js';
import { clearanceIn, gapBetween, piecesOn, pointsOf, readPdf } from '../support/read-pdf.js';

const POKER = [63.5, 88.9];
const [RIVER, DESIGN] = [fixture('designs/river.csv'), fixture('designs/river.yaml')];
const [TEAL, NAVY] = ['#008080', '#000080'];

const river = (print = {}) =>
  cardsOf(RIVER, { cards: { design: DESIGN }, print: { backs: 'none', ...print } }, POKER);

/** `rows` are each card's fields. */
const designed = (front, rows, settings = {}, size = POKER) =>
  cardsOf(
    { letters: rows.map((fields, at) => ({ letter: `card ${at}`, fields })) },
    { ...settings, cards: { design: { front } } },
    size,
  );

/** Where the grounds of that colour are, from the card's corner, to a tenth of a millimetre. */
const groundsOf = ({ paths, area }, colour) =>
  paths
    .filter(({ fill }) => fill === colour)
    .map(({ x, y, width, height }) =>
      [x - area.x, y - area.y, width, height].map((length) => Math.round(length * 10) / 10 + 0),
    );

describe('a game', () => {
  test('has each row as often as its count, with all its columns', async () => {
    const cards = await river();
    expect(cards.map(({ written }) => written[0]).join()).toBe(
      'Otter2,Otter2,Otter2,Heron4,Heron4,Flood,Old stone bridge10,Old stone bridge10',
    );
    expect(cards[0].written.slice(1).join(' ')).toBe('Animal Swap one card with a neighbour.');
    expect(cards[3].written.join(' ')).toMatch(/from the river, then draw a card\.$/);
    for (const { texts, area } of cards)
      for (const text of texts) expect(clearanceIn(area, text)).toBeGreaterThanOrEqual(3);
  });

  test('has its boxes where the design says, and none where `when` finds no cell', async () => {
    const [otter, , , , , flood] = await river();
    // Of 80.9 mm, two bands and three gaps leave 60.9 to share as 3 to 2.
    const [picture, rules] = [
      [4, 15, 55.5, 36.5],
      [4, 60.5, 55.5, 24.4],
    ];
    const large = (card) => groundsOf(card, '#ffffff').filter(([, , width]) => width >= 9);
    expect(large(otter)).toEqual(expect.arrayContaining([[50.5, 4, 9, 9], picture, rules]));
    expect(large(flood).filter(([, y]) => y < 15)).toEqual([]);
    expect(Math.max(...otter.texts.slice(3).map(pointsOf))).toBeCloseTo(11, 1);
  });

  test('runs its ground into the bleed, and has its back behind every card', async () => {
    const settings = { cards: { design: DESIGN, size: 'poker' }, print: { bleed: '3mm' } };
    const pages = await pagesOf(RIVER, 'cards', settings);
    const [fronts, backs] = [0, 1].map((side) =>
      pages.filter((_, at) => at % 2 === side).flatMap((page) => piecesOn(page, ...POKER)),
    );
    const reach = ({ paths, area }, colour) =>
      Math.max(...paths.filter(({ fill }) => fill === colour).map((one) => clearanceIn(one, area)));
    expect(reach(fronts[0], TEAL)).toBeGreaterThanOrEqual(3);
    expect(reach(backs[0], NAVY)).toBeGreaterThanOrEqual(3);
    expect(backs.flatMap(linesOn)).toEqual(Array.from({ length: 8 }, () => 'River'));
  });

  test('has solid lines to cut on, which show on its dark cards', async () => {
    const [page] = await pagesOf(RIVER, 'cards', { cards: { design: DESIGN } });
    const cuts = page.lines.filter(({ isLoose, height }) => isLoose && height > 100);
    expect(cuts.filter(({ isDashed }) => isDashed)).toEqual([]);
    // Each lies on a white one.
    expect(cuts.length).toBe(2 * new Set(cuts.map(({ x }) => x.toFixed(2))).size);
  });

  test('in low ink has no dark ground, and no white text', async () => {
    const [page] = await pagesOf(RIVER, 'cards', {
      cards: { design: DESIGN },
      print: { ink: 'low' },
    });
    expect(page.paths.filter(({ fill }) => fill === TEAL)).toEqual([]);
    expect(page.texts.filter(({ colour }) => colour === '#ffffff')).toEqual([]);
    expect(page.text).toContain('Swap one card');
  });

  test("has the number of its set clear of the card's own text", async () => {
    const print = { sets: 3, backs: 'none' };
    const pages = await pagesOf(RIVER, 'cards', {
      cards: { design: DESIGN, size: 'poker' },
      print,
    });
    const { texts } = pages[2];
    const marks = texts.filter(({ text }) => text === '3');
    const others = texts.filter((text) => !marks.includes(text));
    expect(marks).toHaveLength(8);
    for (const mark of marks)
      expect(Math.min(...others.map((text) => gapBetween(mark, text)))).toBeGreaterThan(1);
  });

  test('is reprinted by name, in the sizes of the whole set', async () => {
    const settings = { cards: { design: DESIGN, size: 'poker' }, print: { backs: 'none' } };
    const sizesOf = async (only) => {
      const [page] = await pagesOf(RIVER, 'cards', settings, { only });
      const card = piecesOn(page, ...POKER).find(({ texts }) => texts[0].text === 'Flood');
      return card.texts.map((text) => [text.text, pointsOf(text).toFixed(2)]);
    };
    expect(await sizesOf(['Flood'])).toEqual(await sizesOf(undefined));
  });

  test('is the same from the command, the API, and the deck file that init writes', async () => {
    const files = { 'river.csv': readFileSync(RIVER), 'look.yaml': readFileSync(DESIGN) };
    const folder = folderWith(files);
    const { bytes } = folder.run('cards river.csv --design look.yaml -o -');
    expect(bytes.equals(await pdfOf(RIVER, 'cards', { cards: { design: DESIGN } }))).toBe(true);
    folder.run('init river.csv --design look.yaml');
    expect(bytes.equals(folder.run('cards river.yaml -o -').bytes)).toBe(true);
  });

  test('has a file for each different card, and one for the back', () => {
    const folder = folderWith();
    folder.run(['cards', RIVER, '--design', DESIGN, '--singles', '--format', 'svg', '-o', '.']);
    expect(folder.files().filter((name) => name.endsWith('.svg'))).toHaveLength(5);
  });
});

describe('a box', () => {
  const red = (box) => ({ ...box, fill: '#ff0000' });

  test('shares what is left by `grow`, within its least and its most', async () => {
    const row = [red({ width: '10mm' }), red({ grow: 3 }), red({}), red({ maxWidth: '2mm' })];
    const [card] = await designed({ padding: '5mm', gap: '1mm', row }, [{}], {}, [65, 50]);
    expect(groundsOf(card, '#ff0000')).toEqual([
      [5, 5, 10, 40],
      [16, 5, 30, 40],
      [47, 5, 10, 40],
      [58, 5, 2, 40],
    ]);
  });

  test('stands in a corner of a stack, inside its margin', async () => {
    const badge = red({ at: 'bottom end', margin: '4mm 6mm', width: '10mm', height: '8mm' });
    const [card] = await designed({ stack: [badge] }, [{}], {}, [60, 90]);
    expect(groundsOf(card, '#ff0000')).toEqual([[44, 78, 10, 8]]);
  });

  test('that fits is as high as the fullest card needs, on every card', async () => {
    const text = red({ text: '{Rules}', height: 'fit', size: '10pt' });
    const rows = [{ Rules: 'Go.' }, { Rules: 'Take a card and pass it on. '.repeat(4).trim() }];
    const [short, long] = await designed({ padding: '5mm', column: [{}, text] }, rows);
    expect(groundsOf(short, '#ff0000')).toEqual(groundsOf(long, '#ff0000'));
    expect([long.points, long.written.length > 2]).toEqual([10, true]);
  });

  test('is repeated for each line, and left out by `unless`', async () => {
    const column = [
      { each: 'Steps', text: '{option letter}: {Steps}', size: '11pt' },
      { unless: 'Steps', text: 'Rest' },
    ];
    const cards = await designed({ column }, [{ Steps: 'Hop\nSkip' }, { Other: 'x' }]);
    expect(cards.map(({ written }) => written)).toEqual([['A: Hop', 'B: Skip'], ['Rest']]);
  });

  test('has text that can be read on its ground', async () => {
    const rows = ['navy', 'lemonchiffon'].map((Ground) => ({ Ground }));
    const cards = await designed({ text: 'Hi', fill: '{Ground}', colour: 'white' }, rows);
    expect(cards.map(({ texts }) => texts[0].colour === '#ffffff')).toEqual([true, false]);
  });

  test('starts from the right where its words do', async () => {
    const row = [red({ width: '10mm' }), { text: '{Name}' }];
    const [card] = await designed({ padding: '5mm', row }, [{ Name: 'ثعلب' }], {}, [60, 90]);
    expect(groundsOf(card, '#ff0000')).toEqual([[45, 5, 10, 80]]);
  });

  test('that fills its card gives way to the number of the set', async () => {
    const deck = {
      letters: ['a'],
      cards: { design: { front: { text: 'MM MM MM MM', align: 'start', valign: 'top' } } },
    };
    const [page] = await pagesOf(deck, 'cards', { cards: { size: '60x25mm' }, print: { sets: 2 } });
    const mark = page.texts.find(({ text }) => text === '1');
    const lines = page.texts.filter(({ text }) => text.includes('MM'));
    expect(Math.min(...lines.map((line) => gapBetween(mark, line)))).toBeGreaterThan(1);
  });

  test('that is a circle stays one when its row is squeezed', async () => {
    const row = [red({ width: '10mm', height: '10mm', radius: '5mm' }), {}];
    const [card] = await designed({ padding: '5mm', column: [{ height: '6mm', row }] }, [{}]);
    expect(groundsOf(card, '#ff0000')).toEqual([[7, 5, 6, 6]]);
  });

  test('takes a colour from any cell, by its code or by the colours that are given', async () => {
    const design = {
      colours: { Fire: 'red', Ice: 'blue' },
      front: { text: 'a', fill: '{Colour}' },
    };
    const folder = folderWith({
      'a.csv': 'Name,Colour\na,fire\nb,Ice\nc,c66b3d',
      'a.json': JSON.stringify(design),
    });
    const { bytes, stderr } = folder.run('cards a.csv --design a.json --colours ice=teal -o -');
    const [page] = await readPdf(bytes);
    expect(stderr).not.toContain('note');
    expect(piecesOn(page, 1).map(({ paths }) => paths[0].fill)).toEqual([
      '#ff0000',
      TEAL,
      '#c66b3d',
    ]);
  });

  test('has a dark shade even of a dark colour', async () => {
    const [card] = await designed({ fill: 'dark {Tint}' }, [{ Tint: 'teal' }]);
    expect(card.paths[0].fill).toBe('#005a5a');
  });

  test('fills its lines where they start together, and evens those that are centred', async () => {
    const Rules = 'A small, twin-masted ship with nets for fishing';
    const linesWith = async (align) =>
      (await designed({ padding: '5mm', text: '{Rules}', size: '8pt', align }, [{ Rules }]))[0]
        .written;
    expect(await linesWith('start')).toEqual([Rules.slice(0, -8), 'fishing']);
    expect(await linesWith('centre')).toEqual([
      'A small, twin-masted',
      'ship with nets for fishing',
    ]);
  });

  test('with no room for its text is refused, with the text', async () => {
    const front = { column: [{ text: '{Rules}', height: '1mm' }] };
    const { message } = await refusal(designed(front, [{ Rules: 'Take a card and pass it on.' }]));
    expect(message).toContain('Take a card');
  });
});

describe('with no size chosen', () => {
  const printed = async (Rules) => {
    const design = { front: { padding: '4mm', column: [{}, { text: '{Rules}', size: '11pt' }] } };
    const deck = { letters: [{ letter: 'a', fields: { Rules } }], cards: { design } };
    const folder = folderWith({ 'a.json': JSON.stringify(deck) });
    const { stderr } = folder.run('cards a.json -o a.pdf');
    const [page] = await readPdf(folder.read('a.pdf'));
    return [/of (.*?) mm/.exec(stderr)[1], pointsOf(piecesOn(page, 1)[0].texts[0]) >= 9];
  };

  test('cards grow before their type falls under 9 pt, and only then', async () => {
    const rule = 'Take a card and pass it to the left. ';
    expect(await printed(rule.trim())).toEqual(['47 × 70', true]);
    expect(await printed(rule.repeat(9).trim())).toEqual(['63.5 × 88.9', true]);
  });
});

describe('pictures', () => {
  test("that a design names are beside the design, and a cell's are beside the list", async () => {
    const folder = folderWith({
      'list/a.csv': 'Name,Kind,Art\nOtter,wet,otter.jpg',
      'list/otter.jpg': await photo(1, 60, 40),
      'look/icons/wet.jpg': await photo(2, 30, 20),
      'look/a.yaml': `front: { column: [{ picture: '{Art}', fit: cover }, { picture: 'icons/{Kind}.jpg' }, { text: '{Name}' }] }`,
    });
    const [page] = await readPdf(folder.run('cards list/a.csv --design look/a.yaml -o -').bytes);
    expect(page.images.map(({ columns }) => columns)).toEqual([60, 30]);
  });

  test("may be named from a column that would otherwise be the card's picture", async () => {
    const folder = folderWith({
      'a.csv': 'Name,Icon\nJunk,sail\nFerry,oar',
      'sail.jpg': await photo(1, 60, 40),
      'a.yaml': `front: { column: [{ picture: '{Icon}.jpg' }, { text: '{Name}' }] }`,
    });
    expect(folder.run('cards a.csv --design a.yaml').stderr).toMatch(
      /^a\.yaml:1.*"oar\.jpg".*"Ferry"/,
    );
    folder.write('oar.jpg', await photo(2, 30, 20));
    const [page] = await readPdf(folder.run('cards a.csv --design a.yaml -o -').bytes);
    expect(page.images.map(({ columns }) => columns)).toEqual([60, 30]);
  });

  test.each([
    ['the design', `{ picture: ../secret.jpg }`, 'x'],
    ['a cell', `{ picture: '{Kind}.jpg' }`, '../secret'],
  ])("can't be fetched from outside the folder by %s", async (_, box, kind) => {
    const folder = folderWith({
      'secret.jpg': await photo(1, 60, 40),
      'in/a.csv': `Name,Kind\nOtter,${kind}`,
      'in/a.yaml': `front: { column: [${box}, { text: '{Name}' }] }`,
    });
    expect(folder.run('cards in/a.csv --design in/a.yaml -o -')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('outside'),
    });
  });
});

describe('a fault', () => {
  const inColumn = (box) => `front:\n  column:\n    - { text: '{Name}' }\n    - ${box}`;
  test.each([
    [`{ text: '{Kindd}' }`, /a\.yaml:4.*no column "Kindd"[^]*did you mean Kind\?[^]*"Name", /],
    [`{ txt: '{Kind}' }`, /a\.yaml:4[^]*did you mean text\?/],
    [`{ text: '{Kind' }`, /a\.yaml:4.*never closed[^]*\{\{/],
    [`{ text: '{value}' }`, /a\.yaml:4.*no column "value"[^]*"Name", /],
    [`{ height: 20cm }`, /a\.yaml:4.*200 mm is more than a card/],
    [`{ height: 9 }`, /a\.yaml:4.*no unit[^]*3mm/],
    [`{ fill: purpel }`, /a\.yaml:4[^]*purple/],
    [`{ text: a, picture: owl }`, /a\.yaml:4.*both a text and a picture[^]*box of its own/],
    [`{ picture: nothing.png }`, /a\.yaml:4.*nothing\.png/],
    [`{ fill: '{Kind}' }`, /a\.csv.*row 2.*"Animal"/],
    [`{ each: Kind, row: [{ each: Kind }] }`, /a\.yaml:4.*another each/],
  ])('in %s has its place and a hint', (box, message) => {
    const folder = folderWith({ 'a.csv': 'Name,Kind\nOtter,Animal', 'a.yaml': inColumn(box) });
    const { status, stderr } = folder.run('cards a.csv --design a.yaml');
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(folder.files()).toEqual(['a.csv', 'a.yaml']);
  });

  test('is a list given as the design, or a design with a look', () => {
    const folder = folderWith({ 'a.csv': 'Name\nOtter', 'a.yaml': inColumn('{}') });
    expect(folder.run('cards a.csv --design a.csv').stderr).toContain("not a card's design");
    expect(folder.run('cards a.csv --design a.yaml --look game').stderr).toContain(
      'leave one of them out',
    );
  });
});

test('a design reads its columns under any headings, and leaves the rest out', async () => {
  const folder = folderWith({
    'a.csv': 'ID,Zauber,Mana,Notes\n1,Blitz,3,too strong\n2,Frost,1/2,',
    'a.yaml': `front: { column: [{ text: '{zauber}' }, { text: 'Mana {MANA}' }] }`,
  });
  const deck = await loadDeck(folder.path('a.csv'), {
    settings: { cards: { design: folder.path('a.yaml') } },
  });
  const [page] = await readPdf(await renderPdf(deck));
  expect(piecesOn(page, 1).map((card) => card.texts.map(({ text }) => text).join(' '))).toEqual([
    'Blitz Mana 3',
    'Frost Mana 1/2',
  ]);
});

test("a deck's design waits while the deck has a look, and says so", () => {
  const cards = 'cards: { look: plain, design: { front: { text: Hello } } }';
  const folder = folderWith({
    'a.yaml': `letters: cat dog\n${cards}`,
    'b.yaml': 'letters: cat dog',
  });
  const { bytes, stderr } = folder.run('cards a.yaml --name x -o -');
  expect(stderr).toMatch(/design: is kept, but isn't used/);
  expect(bytes.equals(folder.run('cards b.yaml --name x --look plain -o -').bytes)).toBe(true);
});

test('a design that is given as data is refused by its path', async () => {
  const design = { front: { column: [{ text: 'a' }, { grow: 'lots' }] } };
  const { message } = await refusal(parseDeck({ letters: ['a'], cards: { design } }));
  expect(message).toMatch(/front\.column\[1\]\.grow/);
});
