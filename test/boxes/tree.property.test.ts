// The tree of boxes, on random trees. Every box has a paint of its own, by which it is found in the drawing.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { column, grid, row, stack } from '../../src/boxes/box.js';
import { flow } from '../../src/boxes/flow.js';
import { heightFor, widthFor } from '../../src/boxes/measure.js';
import { place } from '../../src/boxes/place.js';
import { areasIn, render } from '../../src/boxes/render.js';
import { overlap, rect, rectOf } from '../../src/drawing/geometry.js';
import { IDENTITY, combined, matrixOf, movedRect } from '../../src/drawing/matrix.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { themeOf } from '../../src/theme/theme.js';
import { loadFonts } from '../../src/type/fonts.js';
import { textSet } from '../../src/type/lettering.js';
import { wordsOf } from '../../src/words/words.js';

const fonts = await loadFonts(diskWorld(), {}, () => {});
const theme = themeOf(fonts, 'full', new Map(), wordsOf());
const arabic = themeOf(fonts, 'full', new Map(), wordsOf('ar'));
const RUNS = { numRuns: 300 };
/** Path data is rounded to a ten-thousandth of a millimetre. */
const NEAR = 1e-3;

const length = (most) => fc.integer({ min: 0, max: most * 4 }).map((quarters) => quarters / 4);
const space = fc.oneof(length(4), fc.array(length(6), { minLength: 2, maxLength: 4 }));
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const align = fc.constantFrom('start', 'centre', 'end');
const word = fc.constantFrom(
  'a',
  'fig',
  'Quay',
  'jumping',
  'Wednesday',
  'ÅÉ',
  '12',
  'hippopotamus',
);
const words = fc.array(word, { minLength: 1, maxLength: 7 }).map((all) => all.join(' '));
const text = fc.record({ text: words, size: fc.integer({ min: 2, max: 9 }), align });
const frame = some({
  width: fc.oneof(length(90), fc.constant('fit')),
  height: fc.oneof(length(90), fc.constant('fit')),
  grow: fc.constantFrom(0.05, 1, 3),
  minWidth: length(30),
  maxWidth: length(120),
  minHeight: length(30),
  maxHeight: length(120),
  at: fc.constantFrom('start', 'end', 'top', 'bottom', 'top end', 'bottom start'),
  margin: space,
  padding: space,
  turn: fc.constantFrom(0, 0, 0, 90, 180, -90),
});
const size = fc.record({
  width: fc.integer({ min: 5, max: 300 }),
  height: fc.integer({ min: 5, max: 300 }),
});

function treesOf(frames, leaves) {
  const { box } = fc.letrec((tie) => ({
    box: fc.oneof({ maxDepth: 3, depthSize: 'small' }, tie('leaf'), tie('parent'), tie('parent')),
    leaf: fc.tuple(frames, leaves).map(([own, leaf]) => ({ ...own, ...leaf })),
    parent: fc
      .tuple(
        fc.constantFrom(row, column, stack, (own, cells) => grid({ ...own, columns: 2 }, cells)),
        frames,
        some({ gap: length(8), align }),
        fc.array(tie('box'), { minLength: 1, maxLength: 4 }),
      )
      .map(([make, own, spacing, children]) => make({ ...own, ...spacing }, children)),
  }));
  return box.map((root) => painted(root, { count: 0 }));
}

function painted(box, last) {
  const name = `#${++last.count}`;
  const inside = ['row', 'column', 'stack'].flatMap((kind) =>
    box[kind] ? [[kind, box[kind].map((child) => painted(child, last))]] : [],
  );
  return { ...box, ...Object.fromEntries(inside), name, colour: name, paint: { fill: name } };
}

const trees = treesOf(frame, fc.oneof(text, fc.constant({}), fc.constant({ setMark: 'onPaper' })));

/** Every ground and every line of text, as it lies on the page. */
function marksIn(drawing, matrix = IDENTITY) {
  if (drawing.kind === 'group')
    return drawing.children.flatMap((one) => marksIn(one, combined(matrix, matrixOf(drawing))));
  if (drawing.kind === 'path') {
    const [left, top, right, bottom] = drawing.data.match(/-?[\d.]+(e-?\d+)?/g).map(Number);
    const area = movedRect(matrix, rect(left, top, right - left, bottom - top));
    return [{ kind: 'ground', name: drawing.fill, area }];
  }
  const { glyphs, size: em, x, y, colour } = drawing;
  const { left, right, top, bottom } = glyphs.ink;
  const [start, end] = [Math.min(0, left), Math.max(glyphs.advance, right)];
  const line = rect(x + start * em, y + top * em, (end - start) * em, (bottom - top) * em);
  const ink = { ...line, x: x + left * em, width: (right - left) * em };
  const isFlipped = matrix[0] * matrix[3] - matrix[1] * matrix[2] < 0;
  return [
    {
      kind: 'text',
      name: colour,
      area: movedRect(matrix, line),
      ink,
      em,
      isFlipped,
      text: glyphs.text,
    },
  ];
}

const everyPlaced = (placed) => [placed, ...placed.children.flatMap(everyPlaced)];

function pastEdgeOf(outer, inner) {
  return Math.max(
    outer.x - inner.x,
    outer.y - inner.y,
    inner.x + inner.width - outer.x - outer.width,
    inner.y + inner.height - outer.y - outer.height,
    -inner.width,
    -inner.height,
  );
}

const apart = (a, b) => Math.max(...Object.keys(a).map((key) => Math.abs(a[key] - b[key])));

test('children stay inside their parent, and overlap only in a stack', () => {
  const property = fc.property(trees, size, (tree, room) => {
    const root = place(tree, rectOf(room), theme);
    expect(pastEdgeOf(rectOf(room), root.area)).toBeLessThan(NEAR);
    for (const { box, area, inner, children } of everyPlaced(root)) {
      expect(box.turn ? 0 : pastEdgeOf(area, inner)).toBeLessThan(NEAR);
      for (const child of children) expect(pastEdgeOf(inner, child.area)).toBeLessThan(NEAR);
      const pairs = children.flatMap((a, at) =>
        children.slice(at + 1).map((b) => [a.area, b.area]),
      );
      expect(pairs.filter(([a, b]) => !box.stack && overlap(a, b))).toEqual([]);
    }
  });
  fc.assert(property, RUNS);
});

test('the mirrored layout is the plain one reflected, and its text still reads', () => {
  const property = fc.property(trees, size, (tree, room) => {
    const [plain, mirrored] = [theme, arabic].map((own) => render(tree, room, own));
    const [before, after] = [plain, mirrored].map(({ drawing }) => marksIn(drawing));
    expect(after.map(({ name }) => name)).toEqual(before.map(({ name }) => name));
    for (const [at, { area }] of before.entries())
      expect(apart(after[at].area, { ...area, x: room.width - area.x - area.width })).toBeLessThan(
        NEAR,
      );
    expect(after.filter(({ isFlipped }) => isFlipped)).toEqual([]);
    expect(mirrored.setMarks).toHaveLength(plain.setMarks.length);
    for (const [at, { x, y, radius }] of plain.setMarks.entries())
      expect(apart({ x: room.width - x, y, radius }, mirrored.setMarks[at])).toBeLessThan(NEAR);
  });
  fc.assert(property, RUNS);
});

test('each box is drawn where it is said to lie, with its text inside it', () => {
  const property = fc.property(trees, size, fc.boolean(), (tree, room, isFromRight) => {
    const root = stack({ isFromRight }, tree);
    const areaOf = areasIn(rectOf(room), root, theme);
    for (const { kind, name, area } of marksIn(render(root, room, theme).drawing))
      expect((kind === 'text' ? pastEdgeOf : apart)(areaOf(name), area)).toBeLessThan(NEAR);
  });
  fc.assert(property, RUNS);
});

const spaced = some({ margin: space, padding: space });
const fit = fc.constant('fit');
const fitting = treesOf(
  some({ margin: space, padding: space, width: fit, height: fit, grow: fc.constantFrom(1, 3) }),
  text.map((own) => ({ ...own, text: own.text.replaceAll('ÅÉ', 'AE') })),
);
const textsIn = (tree, room) =>
  marksIn(render(tree, room, theme).drawing).filter(({ kind }) => kind === 'text');

test('in the size that a tree measures, each text is whole, on one line and as large as it asks', () => {
  const property = fc.property(fitting, (tree) => {
    const width = widthFor(tree, theme);
    const room = { width, height: heightFor(tree, width, theme) };
    const asked = everyPlaced(place(tree, rectOf(room), theme)).filter(({ box }) => box.text);
    expect(textsIn(tree, room).map((one) => [one.text, one.em])).toEqual(
      asked.map(({ box }) => [box.text, box.size]),
    );
  });
  fc.assert(property, RUNS);
});

test('in the height that a text measures, it wraps and keeps its size', () => {
  const property = fc.property(
    words,
    spaced,
    fc.integer({ min: 45, max: 120 }),
    (said, own, width) => {
      const box = { ...own, text: said, size: 4, wrap: 'first' };
      const height = heightFor(box, width, theme);
      const lines = textsIn(box, { width, height });
      expect(lines.map((line) => line.text).join(' ')).toBe(said);
      expect(Math.min(...lines.map(({ em }) => em))).toBeGreaterThan(said.includes('Å') ? 3 : 3.9);
      expect(
        Math.max(...textsIn(box, { width, height: height - 1 }).map(({ em }) => em)),
      ).toBeLessThan(4);
    },
  );
  fc.assert(property, RUNS);
});

test('the texts of one box have at most three sizes over a set', () => {
  const property = fc.property(fc.array(words, { minLength: 4, maxLength: 12 }), (all) => {
    const among = textSet(all.map((one) => ({ text: one, isSingle: false, isWhole: false })));
    const room = { width: 40, height: 30 };
    const lines = all.flatMap((one) => textsIn({ text: one, among, size: 14 }, room));
    expect(new Set(lines.map(({ em }) => em)).size).toBeLessThanOrEqual(3);
    // Lines are broken by their advance, which the tail of a j passes.
    for (const { ink, em } of lines) expect(pastEdgeOf(rectOf(room), ink)).toBeLessThan(em / 20);
  });
  fc.assert(property, { numRuns: 40 });
});

test('boxes flow over pages whole and in order, and those that stay together do', () => {
  const band = fc.record({ height: length(20), margin: length(3).map((top) => [top, 0, 0]) });
  const runs = fc.array(fc.array(band, { minLength: 1, maxLength: 3 }), {
    minLength: 1,
    maxLength: 30,
  });
  const page = { width: 50, height: 70 };
  const property = fc.property(runs, (all) => {
    const boxes = all.flatMap((run, name) =>
      run.map((own, at) => ({ ...own, name, staysWithNext: at < run.length - 1 })),
    );
    const pages = flow(boxes, page, theme).map((one) => place(one, rectOf(page), theme).children);
    expect(pages.flat()).toHaveLength(boxes.length);
    for (const [at, { box, area }] of pages.flat().entries()) {
      expect([box.name, area.height]).toEqual([boxes[at].name, expect.closeTo(boxes[at].height)]);
      expect(pastEdgeOf(rectOf(page), area)).toBeLessThan(NEAR);
    }
    expect(pages.map(([first]) => first.area.y)).toEqual(pages.map(() => expect.closeTo(0)));
    expect(pages.filter((one) => one.at(-1).box.staysWithNext)).toEqual([]);
  });
  fc.assert(property, RUNS);
});
