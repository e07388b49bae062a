// The pictures in data/pictures, which have no emoji.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ownPictures, pictureShelves, sourcePictures } from '../../scripts/pictures.js';
import { shapesIn } from '../../scripts/svg-shapes.js';
import { inOutline } from '../../src/drawing/emoji.js';
import { emojiToSvg } from '../../src/export/svg.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { libraryFrom } from '../../src/pictures/find.js';
import { searchPictures } from '../../src/pictures/search.js';
import { pictureWordsOf } from '../../src/pictures/words.js';
import { folderWith } from '../support/cli.js';
import { drawn } from '../support/draw-svg.js';
import { ROOT } from '../support/print.js';

const library = await libraryFrom(diskWorld().builtInPictures);
const OWN = ownPictures().map(({ name, body }) => ({
  id: name,
  name: name.replaceAll('-', ' '),
  body,
}));
const coloursIn = (body) =>
  shapesIn(body).flatMap(({ fill, stroke }) => [fill, stroke].filter(Boolean));

/** Where there is ink, in the picture's own units. It is drawn with room to spill into. */
function extentOf(body) {
  const [scale, side] = [4, 64];
  const size = `width="${side * scale}" height="${side * scale}"`;
  const { data } = drawn(
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="-16 -16 ${side} ${side}">${body}</svg>`,
  );
  const [xs, ys] = [new Set(), new Set()];
  for (let at = 0; at < data.length / 4; at++)
    if (data[at * 4] + data[at * 4 + 1] + data[at * 4 + 2] < 740) {
      xs.add((at % (side * scale)) / scale - 16);
      ys.add(Math.floor(at / (side * scale)) / scale - 16);
    }
  return [xs, ys].map((all) => ({ from: Math.min(...all), to: Math.max(...all) + 1 / scale }));
}

describe.each(OWN)('$name', ({ id, name, body }) => {
  test('is the first that a search finds, and is on the list of words', () => {
    expect(searchPictures(library, name)[0]).toEqual({ id, emoji: '', name });
    expect(pictureWordsOf(library).idFor(`a ${name}`)).toBe(id);
  });

  test("fills its square, and keeps the emoji's margin", () => {
    const extent = extentOf(body);
    expect(Math.min(...extent.map(({ from }) => from))).toBeGreaterThanOrEqual(1.5);
    expect(Math.max(...extent.map(({ to }) => to))).toBeLessThanOrEqual(30.5);
    expect(Math.max(...extent.map(({ from, to }) => to - from))).toBeGreaterThanOrEqual(24);
  });

  test('has an outline with room to colour in', () => {
    const svg = emojiToSvg(inOutline(library.find(name)));
    const { data } = drawn(svg.replace('<svg', '<svg width="128" height="128"'));
    const inked = data.filter((value, at) => at % 4 === 0 && value < 160).length / 128 ** 2;
    expect(inked).toBeGreaterThan(0.01);
    expect(inked).toBeLessThan(0.2);
  });
});

test('they use only colours that the emoji use, and take none of their names', () => {
  const emoji = sourcePictures().filter((one) => !/\p{Emoji_Modifier}/u.test(one.emoji));
  const palette = new Set(emoji.flatMap(({ body }) => coloursIn(body)));
  const strays = OWN.filter(({ body }) => coloursIn(body).some((colour) => !palette.has(colour)));
  expect(strays.map(({ name }) => name)).toEqual([]);
  expect(OWN.filter(({ id }) => emoji.some(({ name }) => name === id))).toEqual([]);
});

test('the manual and the shelf list them all', () => {
  const names = OWN.map(({ name }) => name);
  const manual = readFileSync(join(ROOT, 'docs/pictures.md'), 'utf8');
  const listed = manual.match(/(?<=^- \*\*.+:\*\* ).+/gm).flatMap((line) => line.split(', '));
  expect(names.length).toBeGreaterThanOrEqual(50);
  expect(new Set(listed)).toEqual(new Set(names));
  expect(pictureShelves()['Everyday Things & Shapes']).toEqual(names);
});

test('the command lists one with no emoji, in line with the rest', () => {
  const folder = folderWith();
  expect(folder.run('pictures van').stdout).toMatch(/^ {4}van\n🚐 {2}minibus\n/);
  expect(JSON.parse(folder.run('pictures van --json').stdout).pictures.slice(0, 2)).toEqual([
    { emoji: '', name: 'van' },
    { emoji: '🚐', name: 'minibus' },
  ]);
});

test('a circle is a blue circle only in outline', () => {
  const [ours, blue] = ['circle', 'blue circle'].map((name) => library.find(name));
  expect([ours.look === blue.look, ours.outlineLook === blue.outlineLook]).toEqual([false, true]);
});
