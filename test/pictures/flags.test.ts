// National flags among the built-in pictures.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FRAME, HAIRLINE, SHAPED, sourceFlags } from '../../scripts/flags.js';
import { group } from '../../src/drawing/drawing.js';
import { stampOf } from '../../src/drawing/emoji.js';
import { pictureFinder } from '../../src/pictures/find.js';
import { toPdf } from '../../src/export/pdf.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { compared } from '../support/compare-pictures.js';
import { DPI, drawn } from '../support/draw-svg.js';
import { ROOT, picturesOf } from '../support/print.js';

/** In millimetres. Any smaller, and pdfium thickens the finest lines to a pixel. */
const SIDE = 96;

function framed({ name, svg }) {
  const { left, top, right, bottom } = FRAME;
  const place = `x="${left}" y="${top}" width="${right - left}" height="${bottom - top}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE}mm" height="${SIDE}mm" viewBox="0 0 32 32">
    ${svg.replace('<svg', `<svg ${place} preserveAspectRatio="none"`)}
    <path d="${HAIRLINE.data}" fill="none" stroke="${name === SHAPED ? 'none' : HAIRLINE.stroke}" stroke-width="${HAIRLINE.weight}"/>
  </svg>`;
}

function spills({ width, data }) {
  const { left, top, right, bottom } = FRAME;
  const isInside = (place, from, to) => Math.max(from - place, place - to) <= 0.2;
  const pixels = new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
  for (let at = 0; at < pixels.length; at++) {
    const [x, y] = [((at % width) * 32) / width, (at * 32) / width ** 2];
    if (pixels[at] !== 0xffffffff && !(isInside(x, left, right) && isInside(y, top, bottom)))
      return true;
  }
  return false;
}

test('every flag prints as resvg draws its original, with a hairline and nothing outside it', async () => {
  const flags = sourceFlags();
  const find = pictureFinder(diskWorld());
  const printout = { page: { width: SIDE, height: SIDE } };
  const pages = [];
  for (const { emoji, title } of flags) {
    const picture = await find(emoji);
    expect([title, (await find(title)) === picture]).toEqual([title, true]);
    pages.push({ printout, drawing: group({ scale: SIDE / 32 }, stampOf(picture)) });
  }
  const pictures = await picturesOf(await toPdf({ title: '', pages }), DPI);
  const unlike = flags.flatMap((flag, at) => {
    const { strays, worstPatch } = compared(drawn(framed(flag)), pictures[at]);
    // pdfium moves the edge of a stripe to the nearest pixel.
    return worstPatch > 0.36 || strays > 700 ? `${flag.name} ${strays} ${worstPatch}` : [];
  });
  expect(flags.length).toBeGreaterThan(240);
  expect(unlike).toEqual([]);
  expect(flags.filter((_, at) => spills(pictures[at])).map(({ name }) => name)).toEqual([]);
});

test('the package has their licence', () => {
  const text = readFileSync(join(ROOT, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
  expect(text).toMatch(/country-flag-icons [\d.]+ \(MIT\)/);
  expect(text).toMatch(/emojilib [\d.]+ \(MIT\)/);
});
