// Pictures and fonts that come inside a workbook, a document or a zip.
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { parseDeck, renderPdf } from 'letterdeck';
import { folderWith } from '../support/cli.js';
import { run, spreadsheet, wordFile, wordTable } from '../support/documents.js';
import { blockFont } from '../support/fonts.js';
import { PATCHES, drawing, metadataIn, snapshot } from '../support/photos.js';
import { refusal } from '../support/print.js';
import { checkedOutcome } from '../support/readings.js';
import { withFloating, zipped } from '../support/workbook.js';

const bytes = await snapshot().jpeg().toBuffer();
const numberOf = (picture) => picture && Number(/(\d)\.jpg/.exec(picture)[1]);
const placed = (letters) =>
  letters.map(({ letter, picture, backPicture }) => [
    letter,
    numberOf(picture),
    numberOf(backPicture),
  ]);
const inCell = (column, row) => ({ from: [column, row], to: [column + 1, row + 1], bytes });
const ROWS = [
  ['Word', 'Meaning'],
  ['chat', 'cat'],
  ['lit', 'bed'],
  ['mer', 'sea'],
];

const drawn = (id, framing = '') => ({
  xml: `<w:r><w:drawing><wp:inline><pic:pic><pic:blipFill><a:blip r:embed="rId${id + 1}"/>${framing}</pic:blipFill></pic:pic></wp:inline></w:drawing></w:r>`,
});
const frame = (id, place = '') =>
  `<draw:frame ${place} svg:width="1cm" svg:height="2cm"><draw:image xlink:href="Pictures/${id}.jpg"><text:p/></draw:image></draw:frame>`;
const tall = (...cells) => ({ cells, attributes: 'table:style-name="tall"' });
const FILES = {
  // The second starts a little way up in the row above, and is listed first.
  'a.xlsx': withFloating(ROWS, [{ ...inCell(2, 3), from: [2, 2, 12] }, inCell(2, 1)]),
  'a.docx': wordFile(
    wordTable([
      [...ROWS[0], ''],
      [...ROWS[1], drawn(2)],
      [...ROWS[2], ''],
      [...ROWS[3], drawn(1)],
    ]),
    [bytes, bytes],
  ),
  'a.ods': spreadsheet(
    {
      List: [
        `<table:shapes>${frame(1, 'svg:x="4cm" svg:y="7cm"')}</table:shapes>`,
        ROWS[0],
        tall(...ROWS[1], { xml: frame(2) }),
        tall(...ROWS[2]),
        tall(...ROWS[3]),
      ],
    },
    { 'Pictures/1.jpg': bytes, 'Pictures/2.jpg': bytes },
  ),
};

test.each(Object.keys(FILES))(
  'the pictures in %s go to their rows, without their metadata',
  async (fileName) => {
    const deck = await parseDeck(FILES[fileName]);
    expect(placed(deck.letters)).toEqual([
      ['chat', 2, undefined],
      ['lit', undefined, undefined],
      ['mer', 1, undefined],
    ]);
    const pdf = Buffer.from(await renderPdf(deck, { pieces: ['cards'] }));
    expect([bytes.includes('Secret'), pdf.includes('/DCTDecode'), pdf.includes('Secret')]).toEqual([
      true,
      true,
      false,
    ]);
  },
);

test('a picture goes to the side that its column is on', async () => {
  const book = withFloating(ROWS.slice(0, 3), [inCell(0, 1), inCell(1, 2)]);
  expect(placed((await parseDeck(book)).letters)).toEqual([
    ['chat', 1, undefined],
    ['lit', undefined, 2],
  ]);
});

test('one that lies over several rows is asked about, and one in a hidden row is left out', async () => {
  const { faces, message } = await checkedOutcome(
    withFloating(ROWS, [{ from: [3, 1], to: [5, 4], bytes }]),
  );
  expect(message).toContain('a picture at row 2 lies over other rows');
  expect(faces.map((letters) => numberOf(letters[0].picture))).toEqual([undefined, 1]);
  const { letters } = await parseDeck(withFloating({ rows: ROWS, hidden: [3] }, [inCell(2, 2)]));
  expect(letters.map(({ letter, picture }) => picture ?? letter)).toEqual(['chat', 'mer']);
});

test("one that can't be used is named with its row", async () => {
  const book = withFloating(ROWS, [{ ...inCell(2, 2), bytes: Buffer.from('GIF89a') }]);
  expect((await refusal(parseDeck(book))).message).toMatch(/row 3: picture: .* is not a JPEG/);
});

test('init writes them beside its deck, without their metadata', async () => {
  const folder = folderWith({ 'a.xlsx': FILES['a.xlsx'] });
  expect(folder.run('init a.xlsx decks/b.yaml').status).toBe(0);
  const pictures = ['decks/b-files/1-image2.jpg', 'decks/b-files/2-image1.jpg'];
  expect(folder.files()).toEqual(['a.xlsx', ...pictures, 'decks/b.yaml']);
  expect(await metadataIn(folder.read(pictures[0]))).toEqual([]);
  const { letters } = JSON.parse(folder.run('check decks/b.yaml --json').bytes);
  expect(letters[2]).toMatchObject({ letter: 'mer', picture: 'b-files/2-image1.jpg' });
});

test.each([
  ['<a:srcRect l="60000" t="60000"/>', [480, 320], PATCHES[3]],
  ['<a:srcRect r="60000" t="60000"/><a:xfrm rot="5400000"/>', [320, 480], PATCHES[2]],
])('what Word crops away with %s is gone', async (framing, size, colour) => {
  const table = wordTable([
    ['Word', 'Picture'],
    ['cat', drawn(1, framing)],
  ]);
  const folder = folderWith({ 'a.docx': wordFile(table, [await drawing().jpeg().toBuffer()]) });
  expect(folder.run('init a.docx').status).toBe(0);
  const image = sharp(folder.read(folder.files().find((name) => name.endsWith('.jpg'))));
  const [{ width, height }, { channels }] = [await image.metadata(), await image.stats()];
  expect([width, height]).toEqual(size);
  for (const [at, { mean }] of channels.entries())
    expect(Math.abs(mean - parseInt(colour.slice(1 + 2 * at, 3 + 2 * at), 16))).toBeLessThan(4);
});

test.each([
  [
    'over their words',
    [
      [drawn(1), drawn(2)],
      ['cat', 'dog'],
    ],
  ],
  [
    'in a cell with each word',
    [['cat', 'dog'].map((word, at) => ({ xml: drawn(at + 1).xml + run(word) }))],
  ],
])('a grid of pictures %s gives a card for each', async (_, rows) => {
  const { faces } = await checkedOutcome(wordFile(wordTable(rows), [bytes, bytes]));
  expect(placed(faces[0])).toEqual([
    ['cat', 1, undefined],
    ['dog', 2, undefined],
  ]);
});

const SAVED = {
  'farm.yaml':
    'letters: [{ letter: ab, picture: photos/cow.jpg }]\nfont: blocks.ttf\nlogo: photos/cow.jpg\ncards:',
  'photos/cow.jpg': bytes,
  'blocks.ttf': blockFont('ab'),
};

test.each(['', 'Farm/'])(
  'a zip of a deck in "%s" prints what its files do, and init unpacks it',
  (inside) => {
    const files = Object.entries(SAVED).map(([name, content]) => [inside + name, content]);
    const zip = zipped({ ...Object.fromEntries(files), '__MACOSX/._farm.yaml': 'x' });
    const folder = folderWith({ 'farm.zip': zip });
    const { status, bytes: pdf } = folder.run('cards farm.zip -o - --backs duplex');
    expect([
      status,
      pdf.equals(folderWith(SAVED).run('cards farm.yaml -o - --backs duplex').bytes),
    ]).toEqual([0, true]);
    expect([folder.run('init farm.zip').status, folder.run('cards farm.yaml').status]).toEqual([
      0, 0,
    ]);
    expect(folder.files()).toContain('farm-files/2-blocks.ttf');
  },
);

test('a zip may be larger than a list may', () => {
  const noise = Buffer.from(Array.from({ length: 6e6 }, () => Math.random() * 256));
  const folder = folderWith({ 'a.zip': zipped({ 'a.txt': 'cat\ndog', 'spare.png': noise }) });
  expect(folder.read('a.zip').length).toBeGreaterThan(5 * 2 ** 20);
  expect(folder.run('check a.zip').status).toBe(0);
});

test.each([
  [{ 'a.csv': 'A', 'b.csv': 'B' }, /has "a.csv" and "b.csv" in it.*\n.*unpack it/],
  [{ 'cow.jpg': bytes }, /has no list in it/],
  [{ 'a.zip': zipped({ 'a.csv': 'A' }) }, /has another in it/],
  [
    { 'a.yaml': 'letters: [{ letter: a, picture: ../cow.jpg }]' },
    /a.zip\/a.yaml:1:11: picture: .* outside/,
  ],
])('a zip that is no deck says why', async (files, message) => {
  expect((await refusal(parseDeck(zipped(files), { fileName: 'a.zip' }))).message).toMatch(message);
});
