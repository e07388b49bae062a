import { describe, expect, test } from 'vitest';
import { loadDeck, parseDeck, renderCutterFiles, renderPdf, renderSvg } from 'letterdeck';
import { folderWith } from '../support/cli.js';
import { readCutPng, readDxf } from '../support/cutters.js';
import { picturesOf, refusal } from '../support/print.js';
import { boundsOf, clearanceIn, cornersOf, gapBetween } from '../support/read-pdf.js';
import { pageCount, piecesOn, readPdf } from '../support/read-pdf.js';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
const FILES = { 'az.txt': ALPHABET.join('\n'), 'words.txt': 'cat\ndog\nsun\nhat\npig\nbus' };
const PAPERS = {
  a4: { width: 210, height: 297, cricut: [7.2, 10.62] },
  letter: { width: 215.9, height: 279.4, cricut: [6.76, 9.26] },
};
// Each leaves its last sheet part-filled.
const PIECES = {
  cards: { line: 'cards az.txt --size 47x70mm', size: [47, 70], radius: 0 },
  tiles: { line: 'tiles az.txt --size 36mm --radius 6mm', size: [36, 36], radius: 6 },
};
const RUNS = Object.keys(PAPERS).flatMap((paper) => Object.keys(PIECES).map((one) => [one, paper]));

const filesOf = (folder, line) => JSON.parse(folder.run(`${line} --json`).stdout).files;
const namesIn = (folder, path) =>
  folder.files().flatMap((file) => (file.startsWith(path) ? file.slice(path.length) : []));
const surfaceOf = ({ size: [width, height], radius }) =>
  width * height - (4 - Math.PI) * radius ** 2;
const offBy = (a, b) =>
  Math.max(...['x', 'y', 'width', 'height'].map((key) => Math.abs(a[key] - b[key])));
const largestText = (texts) => texts.toSorted((a, b) => b.size - a.size)[0]?.text;

describe('a Silhouette', () => {
  test.each(RUNS)('finds three marks, and nothing near them: %s on %s', async (piece, paper) => {
    const folder = folderWith(FILES);
    folder.run(`${PIECES[piece].line} --paper ${paper} --cutter silhouette -o one.pdf`);
    const { width, height } = PAPERS[paper];
    const [near, right, low] = [15.9, width - 35.9, height - 35.9];
    const box = (x, y, across, down = across) => ({ x, y, width: across, height: down });
    const corners = [
      box(near, near, 20),
      box(right, near, 20),
      box(near, low, 20),
      box(right, low, 20),
    ];
    const bars = [
      box(near, near, 5),
      box(right, near, 20, 0.5),
      box(right + 19.5, near, 0.5, 20),
      box(near, low, 0.5, 20),
      box(near, low + 19.5, 20, 0.5),
    ];
    const pages = await readPdf(folder.read('one.pdf'));
    expect(pages.length).toBeGreaterThan(1);
    for (const { paths, texts, images, lines } of pages) {
      const inCorners = corners.map((corner) =>
        [...paths, ...texts, ...images].filter((one) => gapBetween(corner, one) < 0),
      );
      expect(inCorners.map((some) => some.map(({ fill }) => fill))).toEqual([
        ['#000000'],
        ['#000000'],
        ['#000000'],
        [],
      ]);
      for (const [at, mark] of [bars[0], corners[1], corners[2]].entries())
        expect(offBy(inCorners[at][0], mark)).toBeLessThan(0.05);
      // Every edge of a mark lies in one of its bars, and some are a bar's thickness apart.
      const edges = lines.filter((line) => corners.some((one) => gapBetween(one, line) < 0.01));
      expect(edges.filter((edge) => bars.every((bar) => clearanceIn(bar, edge) < -0.05))).toEqual(
        [],
      );
      expect(edges.filter((edge) => Math.abs(edge.width + edge.height - 19.5) < 0.05)).toHaveLength(
        4,
      );
    }
  });

  test.each(RUNS)('has one closed path on each printed piece: %s on %s', async (piece, paper) => {
    const folder = folderWith(FILES);
    const { line, size } = PIECES[piece];
    const [pdf, ...dxfs] = filesOf(folder, `${line} --paper ${paper} --cutter silhouette`);
    const pages = await readPdf(folder.read(pdf.path));
    const all = pages.map((_, at) => at + 1);
    expect(dxfs.map(({ sheets }) => sheets)).toEqual([all.slice(0, -1), all.slice(-1)]);

    const cutOut = [];
    for (const { path, sheets, area } of dxfs) {
      const { header, types, last, paths } = readDxf(folder.read(path));
      const { width, height } = PAPERS[paper];
      expect([header, types, last]).toMatchObject([
        { $INSUNITS: { 70: 4 }, $LIMMIN: { 10: 0, 20: 0 }, $LIMMAX: { 10: width, 20: height } },
        new Set(['POLYLINE', 'VERTEX', 'SEQEND']),
        'EOF',
      ]);
      const stated = { ...area, x: area.left, y: area.top };
      expect(offBy(boundsOf(paths.flatMap(cornersOf)), stated)).toBeLessThan(0.01);
      for (const page of sheets.map((sheet) => pages[sheet - 1])) {
        const printed = piecesOn(page, ...size).filter(({ texts }) => texts.length > 0);
        expect(paths).toHaveLength(printed.length);
        for (const cut of paths) {
          expect([cut.isClosed, cut.surface]).toEqual([
            true,
            expect.closeTo(surfaceOf(PIECES[piece]), 1),
          ]);
          expect(printed.filter((one) => offBy(one.area, cut) < 0.05)).toHaveLength(1);
          cutOut.push(largestText(page.texts.filter((text) => clearanceIn(cut, text) > 0)));
        }
      }
    }
    expect(cutOut.join('').split('').toSorted()).toEqual(ALPHABET);
  });

  test('cuts a circle, where the corners are as round as they can be', () => {
    const folder = folderWith(FILES);
    const [, dxf] = filesOf(folder, 'tiles az.txt --size 30mm --radius 15mm --cutter silhouette');
    const [{ surface }] = readDxf(folder.read(dxf.path)).paths;
    expect(surface).toBeCloseTo(Math.PI * 15 ** 2, 1);
  });

  test('has the same DXFs for every set, and with backs, and says where they lie', () => {
    const folder = folderWith(FILES);
    const { stderr } = folder.run(
      `${PIECES.cards.line} --cutter silhouette --sets 3 --backs duplex`,
    );
    expect(namesIn(folder, 'out/az/')).toEqual([
      'cards-sheet-3.dxf',
      'cards-sheets-1-2.dxf',
      'cards.pdf',
    ]);
    expect(stderr).toContain(
      'cards-sheets-1-2.dxf, for sheets 1 to 2 of each set: 145 × 214 mm, 32.5 mm from the left and 41.5 mm from the top',
    );
  });

  test('has its DXFs beside one PDF, named for the deck and the piece where there are several', () => {
    const folder = folderWith(FILES);
    const dxfsOf = (line) =>
      filesOf(folder, `${line} --cutter silhouette --dry-run`).flatMap(({ path, sheets }) =>
        sheets ? path : [],
      );
    expect(dxfsOf('tiles az.txt -o to/my.PDF')).toEqual(['to/my-sheet-1.dxf']);
    expect(dxfsOf('kit az.txt --pieces tiles,scores -o my.pdf')).toEqual(['my-tiles-sheet-1.dxf']);
    expect(dxfsOf('kit -o my.pdf')).toContain('my-kidscrabble-tiles-sheet-2.dxf');
    expect(folder.files()).toEqual(Object.keys(FILES));
  });

  test('has marks in the art of an SVG, and a closed path for each piece to cut', () => {
    const folder = folderWith(FILES);
    const [svg, dxf] = filesOf(folder, 'tiles az.txt --cutter silhouette --format svg');
    const [art, layer] = String(folder.read(svg.path)).split('<g id="cut">');
    const outlines = [...layer.matchAll(/ d="M([\d.]+) ([\d.]+)H([\d.]+)V([\d.]+)H\1Z"/g)];
    const { paths } = readDxf(folder.read(dxf.path));
    expect([outlines.length, layer.match(/<path/g).length]).toEqual([26, 26]);
    expect(outlines.map((found) => found.slice(1).map(Number))).toEqual(
      paths.map((cut) =>
        cornersOf(cut).flatMap(({ x, y }) => [x, y].map((at) => expect.closeTo(at))),
      ),
    );
    expect(art.match(/d="M0 0H(5|20)V/g)).toHaveLength(3);
  });
});

/** How much ink there is in each cell of a grid over a piece, from 0 to 1. */
function inkOn({ width, data }, pixel, area) {
  const CELLS = 12;
  const sums = Array.from({ length: CELLS ** 2 }, () => 0);
  const [left, top, across, down] = [area.x, area.y, area.width, area.height].map((mm) =>
    Math.round(mm / pixel),
  );
  for (let y = 0; y < down; y++)
    for (let x = 0; x < across; x++) {
      const [column, row] = [Math.floor((x / across) * CELLS), Math.floor((y / down) * CELLS)];
      sums[row * CELLS + column] += 255 - data[((top + y) * width + left + x) * 4 + 1];
    }
  return sums.map((sum) => (sum / 255 / across / down) * CELLS ** 2);
}

describe('a Cricut', () => {
  test.each(RUNS)(
    'has each piece opaque and whole, within its area: %s on %s',
    async (piece, paper) => {
      const folder = folderWith(FILES);
      const { line, size } = PIECES[piece];
      const upright = `${line} --paper ${paper} --no-turn`;
      const files = filesOf(folder, `${upright} --cutter cricut --dpi 150`);
      const pngs = files.map(({ path, width }) =>
        readCutPng(folder.read(path), width.inches * 25.4),
      );
      expect(pngs.at(-1).outlines.length).toBeLessThan(pngs[0].outlines.length);

      // The same pieces, as they are printed for scissors.
      folder.run(`${upright} --marks none -o plain.pdf`);
      const pictures = await picturesOf(folder.read('plain.pdf'), 150);
      const printed = (await readPdf(folder.read('plain.pdf'))).flatMap((page, at) =>
        piecesOn(page, ...size).map(({ area, texts }) => ({
          letter: largestText(texts),
          ink: inkOn(pictures[at], 25.4 / 150, area),
        })),
      );
      const cutOut = pngs.flatMap(({ picture, pixel, dpi, height, isBlurred, outlines }, at) => {
        const { inches, centimetres } = files[at].width;
        const [widest, tallest] = PAPERS[paper].cricut;
        expect([inches <= widest, height / 25.4 <= tallest, isBlurred]).toEqual([
          true,
          true,
          false,
        ]);
        expect([picture.width / dpi, centimetres / 2.54]).toEqual([
          expect.closeTo(inches),
          expect.closeTo(inches),
        ]);
        const whole = { x: 0, y: 0, width: inches * 25.4, height };
        expect(offBy(boundsOf(outlines.flatMap(cornersOf)), whole)).toBeLessThan(0.001);
        return outlines.map((outline) => {
          expect(offBy(outline, { ...outline, width: size[0], height: size[1] })).toBeLessThan(
            0.25,
          );
          const corners = outline.width * outline.height - outline.surface;
          expect(Math.abs(corners - (size[0] * size[1] - surfaceOf(PIECES[piece])))).toBeLessThan(
            3,
          );
          const ink = inkOn(picture, pixel, outline);
          const alike = printed.filter((one) =>
            one.ink.every((own, cell) => Math.abs(own - ink[cell]) < 0.12),
          );
          return alike.map(({ letter }) => letter).join();
        });
      });
      expect(cutOut).toEqual(ALPHABET);
    },
  );

  test('has 300 dpi, and the width to type for each file', () => {
    const folder = folderWith({ 'few.yaml': 'letters: A B\nprint: { cutter: cricut }' });
    const { stdout, stderr } = folder.run('tiles few.yaml --size 1in');
    expect(stdout).toBe('out/few/tiles-cricut-1.png\n');
    expect(stderr).toContain('tiles-cricut-1.png: 2.079 in (5.28 cm) wide');
    const { picture, dpi } = readCutPng(folder.read(stdout.trim()), 52.8);
    expect([picture.width, picture.height, Math.round(dpi)]).toEqual([624, 300, 300]);
  });

  test('leaves what it does not cut to a PDF, in every set', async () => {
    const folder = folderWith(FILES);
    const files = filesOf(
      folder,
      'kit words.txt --pieces dominoes,scores --sets 2 --cutter cricut --dpi 72',
    );
    expect(files.map(({ path, pages }) => `${path} ${pages}`)).toEqual([
      'out/words/scores.pdf 2',
      'out/words/dominoes-cricut-1.png 1',
      'out/words/dominoes-cricut-2.png 1',
      'out/words/dominoes.pdf 2',
    ]);
    const keys = await readPdf(folder.read('out/words/dominoes.pdf'));
    expect(keys.map(({ text }) => /\bkey\b/i.test(text))).toEqual([true, true]);
  });
});

describe('an earlier run', () => {
  test.each([
    [
      'silhouette',
      ['cards-reprint-sheet-1.dxf', 'cards-reprint.pdf', 'cards-sheet-1.dxf', 'cards.pdf'],
    ],
    ['cricut --dpi 72', ['cards-cricut-1.png', 'cards-reprint-cricut-1.png']],
  ])('is replaced by a shorter one, and never by a reprint: %s', (cutter, left) => {
    const folder = folderWith(FILES);
    const line = `cards az.txt --cutter ${cutter} --size`;
    folder.run(`${line} 47x70mm`);
    const whole = folder.files();
    expect(folder.run(`${line} 47x70mm --only A`).stderr).not.toContain('Removed');
    expect(folder.run(`${line} 25x35mm --dry-run`).stderr).not.toContain('Removed');
    expect(folder.files()).toEqual(expect.arrayContaining(whole));
    expect(folder.run(`${line} 25x35mm`).stderr).toMatch(/Removed 2 (DXF files|pages)/);
    expect(namesIn(folder, 'out/az/')).toEqual(left);
  });

  test("loses its DXFs with its PDF, but another PDF's and anyone else's stay", () => {
    const folder = folderWith({ ...FILES, 'to/my-sheet-9.dxf': '0\nEOF\n' });
    folder.run('cards words.txt --cutter silhouette -o to/my-cards.pdf');
    folder.run('kit az.txt --pieces tiles,scores --cutter silhouette -o to/my.pdf');
    expect(folder.run('tiles az.txt -o to/my.pdf').stderr).toContain('Removed 1 DXF file');
    expect(namesIn(folder, 'to/')).toEqual([
      'my-cards-sheet-1.dxf',
      'my-cards.pdf',
      'my-sheet-9.dxf',
      'my.pdf',
    ]);
  });
});

test.each([
  ['cricut', '-o a.pdf', '-o FILE.pdf', 'leave out -o'],
  ['cricut', '-o -', '-o -', 'leave out -o'],
  ['cricut', '--format svg', '--format svg', 'leave out --format'],
  ['cricut', '--format pdf', '--format pdf', 'leave out --format'],
  ['cricut', '--dpi 30', '--dpi 30', 'leave out --dpi'],
  ['silhouette', '-o -', '-o -', 'leave out -o'],
])("a deck for a %s can't have %s", (cutter, flags, place, hint) => {
  const folder = folderWith({ 'a.yaml': `letters: A B\nprint: { cutter: ${cutter} }` });
  const { status, stdout, stderr } = folder.run(`tiles a.yaml ${flags}`);
  expect([status, stdout, folder.files()]).toEqual([2, '', ['a.yaml']]);
  expect(stderr).toContain(`${place}: can't be used with --cutter ${cutter}`);
  expect(stderr).toContain(`hint: ${hint}`);
});

test('what no machine cuts goes anywhere, whatever its deck says', async () => {
  const folder = folderWith({ 'a.yaml': 'letters: A B\nprint: { cutter: cricut }' });
  expect(await pageCount(folder.run('scores a.yaml -o -').bytes)).toBe(1);
});

describe('a program', () => {
  const deckFor = (cutter) => loadDeck('kidscrabble', { settings: { print: { cutter } } });

  test.each([
    ['silhouette', ['.pdf', '-tiles-sheet-1.dxf', '-tiles-sheet-2.dxf'], 4, '154 × 206 mm'],
    ['cricut', ['.pdf', '-tiles-cricut-1.png', '-tiles-cricut-2.png'], 2, '6.063 in'],
  ])("gets the command's files for a %s", async (cutter, endings, pages, said) => {
    const pieces = ['tiles', 'racks'];
    const { files, instructions } = await renderCutterFiles(await deckFor(cutter), { pieces });
    expect(files.map(({ name }) => name)).toEqual(endings.map((end) => `kidscrabble${end}`));
    expect([await pageCount(files[0].bytes), instructions]).toEqual([
      pages,
      expect.stringContaining(said),
    ]);
    const folder = folderWith();
    folder.run(`tiles --cutter ${cutter}`);
    for (const { name, bytes } of files.slice(1))
      expect(folder.read(`out/${name.replace('-', '/')}`).equals(bytes)).toBe(true);
  });

  test("gets the keys that share a sheet in a Cricut's PDF, and none of its cards", async () => {
    const deck = await parseDeck(FILES['words.txt'], {
      fileName: 'w.txt',
      settings: { print: { cutter: 'cricut' } },
    });
    const { files } = await renderCutterFiles(deck, { pieces: ['dominoes', 'loop', 'tiles'] });
    const [keys, ...more] = await readPdf(files[0].bytes);
    expect([files.length, more.length]).toEqual([4, 0]);
    expect(keys.text).toMatch(/Dominoes[^]*Loop cards/);
  });

  test.each([
    ['renderPdf', renderPdf, 'cricut', 'renderCutterFiles'],
    ['renderSvg', renderSvg, 'cricut', 'renderCutterFiles'],
    ['renderCutterFiles', renderCutterFiles, undefined, "cutter: 'silhouette'"],
  ])('is refused what could not be cut: %s', async (_, render, cutter, hint) => {
    const { code, faults } = await refusal(render(await deckFor(cutter), { pieces: ['tiles'] }));
    expect([code, faults]).toMatchObject([
      'usage',
      [{ place: 'print.cutter', hint: expect.stringContaining(hint) }],
    ]);
  });
});
