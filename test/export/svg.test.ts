// The SVGs are drawn by resvg, and held against the PDFs drawn by pdfium.
import { Resvg } from '@resvg/resvg-wasm';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadDeck, parseDeck, renderPdf, renderSvg } from 'letterdeck';
import { load, print } from '../../src/engine/index.js';
import { overridesFrom } from '../../src/engine/schema.js';
import { FlatSvgPainter } from '../../src/export/flat-svg-painter.js';
import { toPdf } from '../../src/export/pdf.js';
import { toSvg, toSvgParts } from '../../src/export/svg.js';
import { element } from '../../src/export/xml.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { folderWith } from '../support/cli.js';
import { compared } from '../support/compare-pictures.js';
import { DPI, drawn } from '../support/draw-svg.js';
import { picturesOf, template } from '../support/print.js';

const SVG = 'http://www.w3.org/2000/svg';

async function unlikePages(svgs, pdf) {
  const pictures = await picturesOf(pdf, DPI);
  expect(svgs).toHaveLength(pictures.length);
  return svgs
    .map((svg, at) => ({ page: at + 1, ...compared(drawn(svg), pictures[at]) }))
    .filter(({ strays, worstPatch }) => strays > 0 || worstPatch >= 0.3);
}

const layerOf = (svg, id) => new RegExp(`<g id="${id}"(?:/>|>([^]*?)</g>)`).exec(svg)[1] ?? '';

const coloursOf = (svg, id) => [
  ...new Set(
    layerOf(svg, id)
      .match(/<path[^>]*/g)
      .map((path) => /stroke="(.*?)"/.exec(path)?.[1]),
  ),
];

/** The box round a layer's lines, in millimetres, as resvg reads them. */
function extentOf(svg, id) {
  const lines = layerOf(svg, id).replaceAll(/ stroke[\w-]*="[^"]*"| fill="none"/g, '');
  const renderer = new Resvg(`<svg xmlns="${SVG}" viewBox="0 0 210 297">${lines}</svg>`);
  const { x, y, width, height } = renderer.getBBox();
  renderer.free();
  return { x, y, width, height };
}

const withoutLayers = (svg) => svg.split('<g id="fold"')[0];

/** A file's cuts and folds have colours of their own, so it is held by way of its picture. */
async function checkLooks(name, settings, options = {}) {
  const source = { name, contents: parse(template(name)) };
  const document = await print(
    [{ deck: await load(source, diskWorld(), { overrides: overridesFrom(settings, 'settings') }) }],
    options,
  );
  const pictures = await Promise.all(
    document.pages.map((page) => toSvg(page, { isPicture: true })),
  );
  const deck = await loadDeck(name, { settings });
  expect((await renderSvg(deck, options)).map(withoutLayers)).toEqual(pictures.map(withoutLayers));
  return unlikePages(pictures, await renderPdf(deck, options));
}

test.each([
  ['alphabet-runner', {}, {}],
  ['kidscrabble', {}, {}],
  [
    'alphabet-runner',
    { print: { backs: 'fold', ink: 'low', marks: 'corners' } },
    { only: ['J', 'Z'] },
  ],
  ['kidscrabble', { print: { backs: 'duplex', sets: 2, marks: 'none' } }, { only: ['A'] }],
  ['kidscrabble', { alphabet: 'ar', players: 1, board: { rows: 4 } }, {}],
])('each page of %s with %j looks the same as its PDF', async (name, settings, options) => {
  expect(await checkLooks(name, settings, options)).toEqual([]);
});

const markupOf = (part, name = 'g') =>
  typeof part === 'string'
    ? part
    : element(name, part.attributes, part.parts.map((one) => markupOf(one)).join(''));

test.each([
  ['alphabet-runner', { print: { backs: 'duplex' } }, ['N']],
  ['kidscrabble', { alphabet: 'ar', players: 1, board: { rows: 4 } }, undefined],
  ['abc', { print: { ink: 'low' } }, ['a', 'q']],
])('so does %s with %j, as it is written out flat for a screen', async (name, settings, only) => {
  const contents = {
    ...parse(template(name)),
    ...settings,
    ...(settings.alphabet && { letters: undefined }),
  };
  const deck = await load({ name, contents }, diskWorld());
  const document = await print([{ deck }], { only });
  const svgs = await Promise.all(
    document.pages.map(async (page) => {
      const { attributes, parts } = await toSvgParts(page, new FlatSvgPainter());
      const { width, height } = page.printout.page;
      const size = { xmlns: SVG, width: `${width}mm`, height: `${height}mm` };
      return markupOf({ attributes: { ...attributes, ...size }, parts }, 'svg');
    }),
  );
  expect(svgs.join()).not.toContain('<use');
  expect(await unlikePages(svgs, await toPdf(document))).toEqual([]);
});

test('so does the printer test', async () => {
  const folder = folderWith();
  const paths = folder.run('calibrate --format svg').stdout.trim().split('\n');
  const svgs = paths.map((path) => String(folder.read(path)));
  expect(await unlikePages(svgs, folder.run('calibrate -o -').bytes)).toEqual([]);
});

describe('the layers', () => {
  const firstPage = async (deck, piece, settings) =>
    (await renderSvg(await loadDeck(deck, { settings }), { pieces: [piece] }))[0];

  test.each(['lines', 'corners', 'none'])(
    'hold every cut in millimetres, with marks: %s',
    async (marks) => {
      const svg = await firstPage('kidscrabble', 'tiles', { print: { marks } });
      expect(svg).toContain('width="210mm" height="297mm" viewBox="0 0 210 297"');
      expect(extentOf(svg, 'cut')).toEqual({ x: 9, y: 28.5, width: 8 * 24, height: 10 * 24 });
      expect(layerOf(svg, 'cut').match(/M/g)).toHaveLength(9 + 11);
      expect(coloursOf(svg, 'cut')).toEqual(['#ff0000']);
      expect(layerOf(svg, 'fold')).toBe('');
    },
  );

  test('hold the outline, the slits and the folds of the box, and not the key to them', async () => {
    const svg = await firstPage('alphabet-runner', 'box', { box: { depth: '20mm' } });
    expect(['cut', 'fold'].map((id) => layerOf(svg, id).match(/<path/g).length)).toEqual([2, 1]);
    expect(extentOf(svg, 'cut').width).toBeCloseTo(10 + 2 * 48.5 + 2 * 21.5, 2);
    expect(extentOf(svg, 'fold').width).toBeCloseTo(2 * 48.5 + 2 * 21.5, 2);
  });

  test.each(['lines', 'none'])('give cuts and folds two colours, with marks: %s', async (marks) => {
    const svg = await firstPage('alphabet-runner', 'box', { print: { marks } });
    expect([coloursOf(svg, 'cut'), coloursOf(svg, 'fold')]).toEqual([['#ff0000'], ['#0000ff']]);
    expect(withoutLayers(svg)).not.toMatch(/#ff0000|#0000ff/);
  });

  test('hold the folds of every rack, though they are drawn once', async () => {
    const svg = await firstPage('kidscrabble', 'racks');
    expect(layerOf(svg, 'fold').match(/M/g)).toHaveLength(2 * 4);
  });
});

test('text is outlines, and a name is never markup', async () => {
  const deck = await parseDeck({ name: '</title><script>&"', letters: ['<b>', '&'] });
  const [svg] = await renderSvg(deck, { pieces: ['tiles'] });
  expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(
    new Set(['svg', 'title', 'defs', 'g', 'path', 'use', 'clipPath', 'rect']),
  );
  expect(drawn(svg).width).toBe(1050);
});

test('--format svg writes a file for each page, the same as the API gives', async () => {
  const folder = folderWith();
  const { files } = JSON.parse(folder.run('racks --format svg --json').stdout);
  const paths = [1, 2].map((page) => `out/kidscrabble/racks-${page}.svg`);
  expect(files).toEqual(
    paths.map((path) => ({ path, deck: 'kidscrabble', piece: 'racks', pages: 1, count: 4 })),
  );
  expect(paths.map((path) => String(folder.read(path)))).toEqual(
    await renderSvg(await loadDeck('kidscrabble'), { pieces: ['racks'] }),
  );
  expect(folder.run('calibrate --format svg').stdout).toBe(
    'out/calibrate-1.svg\nout/calibrate-2.svg\n',
  );
});
