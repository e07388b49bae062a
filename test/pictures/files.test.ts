// Users' own pictures. Every file is made here.
import { readFileSync, symlinkSync, truncateSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { loadDeck, parseDeck, renderSvg } from 'letterdeck';
import { channelsOf } from '../../src/base/colour.js';
import { folderWith } from '../support/cli.js';
import { compared } from '../support/compare-pictures.js';
import { DPI, drawn } from '../support/draw-svg.js';
import { PATCHES, clearDrawing, drawing, drawingSvg, photo } from '../support/photos.js';
import { fixture, pdfOf, picturesOf, refusal } from '../support/print.js';
import { readPdf } from '../support/read-pdf.js';

const deckOf = (...pictures) =>
  JSON.stringify({
    letters: pictures.map((picture, at) => ({ letter: `n${at}`, picture })),
    cards: { look: 'plain' },
    tiles: {},
  });
const deckWith = (name, bytes) =>
  folderWith({ [name]: bytes, 'deck.json': deckOf(name) }).path('deck.json');

/** The picture's box on the page, and the colour printed in each corner of it and in its middle. */
async function printed(name, bytes) {
  const pdf = await pdfOf(deckWith(name, bytes), 'cards');
  const [[{ images }], [{ width, data }]] = [await readPdf(pdf), await picturesOf(pdf, 254)];
  const [image] = images;
  const colourAt = ([across, down]) => {
    const x = Math.round((image.x + image.width * across) * 10);
    const at = (Math.round((image.y + image.height * down) * 10) * width + x) * 4;
    return [...data.subarray(at, at + 3)];
  };
  const spots = [
    [0.2, 0.2],
    [0.8, 0.2],
    [0.2, 0.8],
    [0.8, 0.8],
    [0.5, 0.5],
  ];
  return { image, colours: spots.map(colourAt) };
}

/** Stored turned and mirrored in the way that this EXIF orientation undoes. */
async function turned(orientation) {
  const [turn, isMirrored] = {
    2: [0, true],
    3: [180, false],
    5: [270, true],
    6: [270, false],
    8: [90, false],
  }[orientation];
  const stored = await drawing().flop(isMirrored).png().toBuffer();
  return sharp(stored).rotate(turn).withMetadata({ orientation }).jpeg().toBuffer();
}

const svg = (attributes) => async () => Buffer.from(drawingSvg(attributes));

test.each([
  ['plain.png', () => drawing().png().toBuffer(), { channels: 3 }],
  ['palette.png', () => drawing().png({ palette: true }).toBuffer(), { isPalette: true }],
  [
    'interlaced.png',
    () => drawing().png({ progressive: true }).toBuffer(),
    { isProgressive: true },
  ],
  ['16-bit.png', () => drawing().toColourspace('rgb16').png().toBuffer(), { bitsPerSample: 16 }],
  ['transparent.png', () => clearDrawing().png().toBuffer(), { hasAlpha: true }],
  [
    'deep-clear.png',
    () => clearDrawing().toColourspace('rgb16').png().toBuffer(),
    { hasAlpha: true, bitsPerSample: 16 },
  ],
  [
    'progressive.jpg',
    () => drawing().jpeg({ progressive: true }).toBuffer(),
    { isProgressive: true },
  ],
  [
    'cmyk.jpg',
    () => drawing().withIccProfile('cmyk').toColourspace('cmyk').jpeg().toBuffer(),
    { space: 'cmyk' },
  ],
  ['display-p3.jpg', () => drawing().withIccProfile('p3').jpeg().toBuffer(), { hasProfile: true }],
  ...[2, 3, 5, 6, 8].map((orientation) => [
    `turned-${orientation}.JPG`,
    () => turned(orientation),
    { orientation },
  ]),
  ['clear.webp', () => clearDrawing().webp().toBuffer(), { format: 'webp' }],
  ['really-a-png.jpg', () => drawing().png().toBuffer(), { format: 'png' }],
  ['huge.svg', svg('width="1200000" height="800000" viewBox="0 0 1200 800"'), { width: 1_200_000 }],
  ['tiny.svg', svg('width="3" height="2" viewBox="0 0 1200 800"'), { width: 3 }],
  ['no-size.svg', svg('viewBox="0 0 1200 800"'), { format: 'svg' }],
  ['no-box.svg', svg('width="1200" height="800"'), { format: 'svg' }],
  ['shares.svg', svg('width="100%" height="100%"'), { format: 'svg' }],
  [
    'off-the-origin.svg',
    async () =>
      Buffer.from(
        drawingSvg('')
          .replace('>', '><g transform="translate(300 -200)">')
          .replace('</svg>', '</g></svg>'),
      ),
    { format: 'svg' },
  ],
  ['no-size-or-box.svg', svg(''), { format: 'svg' }],
])('one drawing prints alike as %s', async (name, make, kind) => {
  const bytes = await make();
  expect(await sharp(bytes, { limitInputPixels: false }).metadata()).toMatchObject(kind);
  const { image, colours } = await printed(name, bytes);
  expect(image.width).toBeCloseTo(38.2, 1);
  expect(image.width / image.height).toBeCloseTo(1.5, 2);
  expect((image.columns / image.width) * 25.4).toBeCloseTo(300, 0);
  const wanted = [...PATCHES, '#ffffff'].flatMap(channelsOf);
  const worst = Math.max(...colours.flat().map((channel, at) => Math.abs(channel - wanted[at])));
  // The way to printing inks and back is never exact.
  expect(worst).toBeLessThanOrEqual(name === 'cmyk.jpg' ? 20 : 4);
});

test('a grey picture stays grey', async () => {
  const { colours } = await printed(
    'grey.png',
    await clearDrawing().toColourspace('b-w').png().toBuffer(),
  );
  expect(colours.map((channels) => new Set(channels).size)).toEqual([1, 1, 1, 1, 1]);
  expect([colours[0][0] < 150, colours[4][0]]).toEqual([true, 255]);
});

test('a photo is stored once, at 300 dpi for its largest use in that file, and without its metadata', async () => {
  const exif = { IFD0: { Copyright: 'SECRET-OWNER' }, IFD3: { GPSLatitude: '51/1 30/1 0/1' } };
  const bytes = await sharp(await photo(1, 1600, 1200))
    .withExif(exif)
    .withIccProfile('p3')
    .jpeg()
    .toBuffer();
  expect(bytes.includes('SECRET-OWNER')).toBe(true);
  const folder = folderWith({
    'in/a.jpg': bytes,
    'deck.json': deckOf('in/a.jpg', './in/a.jpg', 'in\\a.jpg'),
  });
  folder.run('kit deck.json --each 3 --sets 2 -o all.pdf');
  folder.run('kit deck.json');
  for (const file of ['all.pdf', 'out/deck/cards.pdf', 'out/deck/tiles.pdf']) {
    const pdf = folder.read(file);
    const images = (await readPdf(pdf)).flatMap((page) => page.images);
    const widest = Math.max(...images.map(({ width, height }) => Math.max(width, height)));
    expect(pdf.toString('latin1').match(/\/Subtype \/Image/g)).toHaveLength(1);
    expect(Math.abs((images[0].columns / widest) * 25.4 - 300)).toBeLessThan(2);
    expect(pdf.toString('latin1')).not.toMatch(/SECRET|Exif|ICC_PROFILE/);
  }
  expect(
    folder.run('kit deck.json --each 3 --sets 2 -o -').bytes.equals(folder.read('all.pdf')),
  ).toBe(true);
});

test('a small picture is never enlarged, and gets a note', async () => {
  const deck = deckWith('a.png', await drawing().resize(60).png().toBuffer());
  const notes = [];
  const [{ images }] = await readPdf(
    await pdfOf(deck, 'cards', {}, { onNotice: (note) => notes.push(note) }),
  );
  expect([images[0].columns, notes]).toEqual([60, [expect.stringContaining('"a.png" at 40 dpi')]]);
});

test('an SVG page has the same photos and emoji as its PDF', async () => {
  const folder = folderWith({
    'a.png': await drawing().png().toBuffer(),
    'b.jpg': await drawing().jpeg().toBuffer(),
    'deck.json': JSON.stringify({
      letters: [
        { letter: 'I ❤️ it', picture: 'a.png' },
        { letter: '🐸', picture: 'b.jpg' },
        { letter: 'c', picture: 'school' },
      ],
    }),
  });
  const [page] = await renderSvg(await loadDeck(folder.path('deck.json')), { pieces: ['cards'] });
  const [picture] = await picturesOf(await pdfOf(folder.path('deck.json'), 'cards'), DPI);
  expect(page.match(/<image /g)).toHaveLength(2);
  expect(compared(drawn(page), picture).worstPatch).toBeLessThan(0.3);
});

test("an SVG's references to other files aren't followed, so it is refused", async () => {
  const folder = folderWith({
    'red.png': await drawing().png().toBuffer(),
    'other.svg': drawingSvg('id="all"'),
    'deck.json': deckOf('a.svg'),
  });
  const links = ['red.png', `file://${folder.path('red.png')}`].map(
    (link) => `<image href="${link}" width="90" height="60"/>`,
  );
  folder.write(
    'a.svg',
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60">${links.join('')}<use href="other.svg#all"/></svg>`,
  );
  const { status, stdout, stderr } = folder.run('cards deck.json -o -');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('"a.svg" refers to other files');
});

test('a JPEG with a harmless oddity in its header prints, and half of it does not', async () => {
  const bytes = readFileSync(fixture('faults/odd-header.jpg'));
  expect((await printed('a.jpg', bytes)).image.width).toBeGreaterThan(10);
  const half = deckWith('a.jpg', bytes.subarray(0, bytes.length / 2));
  expect((await refusal(loadDeck(half))).message).toContain('damaged or cut short');
});

test('an SVG with a slow filter prints small, and as a poster is refused by name', async () => {
  const bytes = readFileSync(fixture('faults/outline.svg'));
  const path = deckWith('a.svg', bytes);
  const [{ data }] = await picturesOf(await pdfOf(path, 'cards'), 30);
  expect(
    data.filter((level, at) => at % 4 === 0 && level - data[at + 1] > 200).length,
  ).toBeGreaterThan(100);
  const poster = pdfOf(path, 'cards', { cards: { size: 'page' }, print: { paper: 'a3' } });
  expect((await refusal(poster)).message).toMatch(/^a.svg: its filters take more than/);
});

test('every unusable picture is refused by name in one run, and nothing is written', async () => {
  const jpeg = await photo(2, 800, 600);
  const png = await sharp(jpeg).png().toBuffer();
  const vast = { create: { width: 10_001, height: 10_000, channels: 3, background: 'white' } };
  const faults = {
    'cut.jpg': 'is damaged',
    'cut.png': 'is damaged',
    'bad.svg': 'is damaged',
    'empty.png': 'is not a JPEG, PNG, WebP or SVG',
    'moving.gif': 'is not a JPEG, PNG, WebP or SVG',
    'cta.jpg': 'is missing',
    'pictures/from/the/school/trip/to/the/seaside/in/june/crab.jpg': 'is missing',
    'heavy.jpg': 'is too large: 50.1 MB is over the limit of 50 MB',
    'vast.png': 'is too large: 101 megapixels is over the limit of 100',
    'sub/': 'is not a file',
    '../outside.jpg': "is outside the deck's folder",
    'sub/../../outside.jpg': "is outside the deck's folder",
    'C:\\outside.jpg': "is outside the deck's folder",
    'https://example.invalid/a.jpg': 'is an address',
    '101 dots': 'is too many',
    ...(process.platform !== 'win32' && { 'link.jpg': "is outside the deck's folder" }),
  };
  const folder = folderWith({
    'outside.jpg': jpeg,
    'd/cut.jpg': jpeg.subarray(0, jpeg.length - 2000),
    'd/cut.png': png.subarray(0, png.length / 2),
    'd/bad.svg': drawingSvg().slice(0, -20),
    'd/empty.png': '',
    'd/moving.gif': await drawing().gif().toBuffer(),
    'd/heavy.jpg': jpeg,
    'd/vast.png': await sharp(vast).png({ compressionLevel: 1 }).toBuffer(),
    'd/sub/cat.jpg': jpeg,
    'd/deck.json': deckOf(...Object.keys(faults)),
  });
  truncateSync(folder.path('d/heavy.jpg'), 50 * 2 ** 20 + 1);
  if (faults['link.jpg']) symlinkSync(folder.path('outside.jpg'), folder.path('d/link.jpg'));
  const before = folder.files();
  const { status, stderr } = folder.run('kit d/deck.json');
  for (const [name, cause] of Object.entries(faults))
    expect(stderr).toContain(`picture: "${name}" ${cause}`);
  expect([status, folder.files()]).toEqual([1, before]);
});

test('a deck that has no file can name no picture on the disk', async () => {
  const { faults } = await refusal(parseDeck(deckOf('docs/gallery/page.png')));
  expect(faults).toMatchObject([{ hint: 'give the deck a fileName' }]);
});

test('a picture is never replaced by a page, and init keeps the way to it', async () => {
  const folder = folderWith({
    'd/list/cards-1.png': await drawing().png().toBuffer(),
    'd/list.csv': 'Word,Picture\ncat,list/cards-1.png',
  });
  expect(folder.run('cards d/list.csv --format png -o d').stderr).toContain('which this run reads');
  folder.run('init d/list.csv');
  expect(JSON.parse(folder.run('check list.yaml --json').stdout).letters).toEqual([
    { letter: 'cat', count: 1, picture: 'd/list/cards-1.png' },
  ]);
  expect(folder.run('init d/list.csv elsewhere/a.yaml').stderr).toContain('copy them there');
});

test('--watch sees a picture come, and change', async () => {
  const folder = folderWith({ 'deck.json': deckOf('a.png') });
  const running = folder.start('cards deck.json --watch -o a.pdf');
  const built = () => vi.waitUntil(() => running.stderr.includes('Watching'), 60_000);
  await built();
  expect(running.stderr).toContain('"a.png" is missing');
  for (const width of [300, 200]) {
    const bytes = await drawing().resize(width).png().toBuffer();
    running.stderr = '';
    folder.write('a.png', bytes);
    await built();
    expect((await readPdf(folder.read('a.pdf')))[0].images[0].columns).toBe(width);
  }
});
