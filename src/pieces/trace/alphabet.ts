// Upright school print. Each sign is its strokes in order, and the pen isn't lifted within one.
// x runs right, and y down: 0 is the top line, 46 the middle one and 100 the base.
import { movedBy, type Step } from './strokes.js';

export type Strokes = readonly (readonly Step[])[];

const down = (x: number, from = 0, to = 100): Step[] => [[x, from], [x, to]];
const across = (y: number, from: number, to: number): Step[] => [[from, y], [to, y]];
const dot = (x: number, y: number): Step[] => [[x, y]];
const moved = (strokes: Strokes, right: number) => strokes.map((one) => movedBy(one, right, 0));

/** From near two o'clock, anticlockwise. */
const bowl = (to: number): Step => [27, 73, 27, 27, 42, to];
const ring = (to: number): Step => [44, 50, 44, 50, 40, to];
/** Back up the stem, and then clockwise. */
const belly: Step = [27, 73, 27, 27, 180, -150];
const arch: Step[] = [[23, 70, 23, 24, 180, 0], [46, 100]];
/** From a capital's stem, out and back to it. */
const bump = (top: number, bottom: number, reach: number): Step[] => {
  const radius = (bottom - top) / 2;
  return [[0, top], [reach - radius, top + radius, radius, radius, 90, -90], [0, bottom]];
};

const d: Strokes = [[bowl(360), ...down(54)]];
const e: Strokes = [[[0, 73], [26.5, 73, 26.5, 27, 0, 314]]];
const o: Strokes = [[bowl(402)]];
const D: Strokes = [down(0), [[0, 0], [22, 50, 46, 50, 90, -90], [0, 100]]];
const E: Strokes = [down(0), across(0, 0, 54), across(46, 0, 46), across(100, 0, 54)];
const L: Strokes = [[...down(0), [52, 100]]];
const O: Strokes = [[ring(400)]];
const dotless = { i: [down(0, 46)], j: [[[0, 46], [-18, 122, 18, 18, 0, -135]]] } satisfies Record<string, Strokes>;

export const WITHOUT_DOT: Readonly<Record<string, Strokes>> = dotless;

export const LETTERS: Readonly<Record<string, Strokes>> = {
  a: [[bowl(360), ...down(54, 46)]],
  b: [[...down(0), belly]],
  c: [[bowl(318)]],
  d,
  e,
  f: [[[32, 18, 18, 18, 45, 180], [14, 100]], across(46, -4, 41)],
  g: [[bowl(360), [54, 46], [28, 116, 26, 24, 0, -150]]],
  h: [[...down(0), ...arch]],
  i: [...dotless.i, dot(0, 20)],
  j: [...dotless.j, dot(0, 20)],
  k: [down(0), [[40, 46], [0, 73], [42, 100]]],
  l: [down(0)],
  m: [[...down(0, 46), [20, 67, 20, 21, 180, 0], [40, 100], [60, 67, 20, 21, 180, 0], [80, 100]]],
  n: [[...down(0, 46), ...arch]],
  o,
  p: [[...down(0, 46, 140), belly]],
  q: [[bowl(360), ...down(54, 46, 140)]],
  r: [[...down(0, 46), [23, 70, 23, 24, 180, 48]]],
  s: [[[20, 58.5, 18.5, 12.5, 30, 245], [20, 87, 20, 13, 65, -150]]],
  t: [[[14, 10], [31, 83, 17, 17, 180, 305]], across(46, -4, 41)],
  u: [[[0, 46], [23, 76, 23, 24, 180, 360], ...down(46, 46)]],
  v: [[[0, 46], [24, 100], [48, 46]]],
  w: [[[0, 46], [19, 100], [39, 46], [59, 100], [78, 46]]],
  x: [[[0, 46], [46, 100]], [[46, 46], [0, 100]]],
  y: [[[0, 46], [26, 100]], [[50, 46], [-4, 121, 19, 19, -24, -100]]],
  z: [[...across(46, 0, 44), ...across(100, 0, 44)]],

  A: [[[38, 0], [0, 100]], [[38, 0], [76, 100]], across(66, 13, 63)],
  B: [down(0), [...bump(0, 46, 54), ...bump(46, 100, 60)]],
  C: [[ring(320)]],
  D,
  E,
  F: E.slice(0, 3),
  G: [[ring(360), [50, 50]]],
  H: [down(0), down(64), across(46, 0, 64)],
  I: [down(19), across(0, 0, 38), across(100, 0, 38)],
  J: [[[46, 0], [23, 76, 23, 24, 0, -170]], across(0, 19, 73)],
  K: [down(0), [[56, 0], [0, 46], [60, 100]]],
  L,
  M: [down(0), [[0, 0], [42, 100], ...down(84)]],
  N: [down(0), [[0, 0], [66, 100], [66, 0]]],
  O,
  P: [down(0), bump(0, 54, 58)],
  Q: [...O, [[54, 72], [88, 106]]],
  R: [down(0), [...bump(0, 54, 58).slice(0, 2), [0, 54], [24, 54], [60, 100]]],
  S: [[[31, 23.5, 28, 23.5, 30, 250], [31, 75, 31, 25, 70, -150]]],
  T: [down(36), across(0, 0, 72)],
  U: [[[0, 0], [32, 68, 32, 32, 180, 360], [64, 0]]],
  V: [[[0, 0], [36, 100], [72, 0]]],
  W: [[[0, 0], [26, 100], [53, 0], [80, 100], [106, 0]]],
  X: [[[0, 0], [66, 100]], [[66, 0], [0, 100]]],
  Y: [[[0, 0], [34, 46]], [[68, 0], [34, 46], [34, 100]]],
  Z: [[...across(0, 0, 64), ...across(100, 0, 64)]],

  0: [[[30, 50, 30, 50, 90, 450]]],
  1: [down(0)],
  2: [[[28, 27, 27, 27, 160, -43], ...across(100, 0, 58)]],
  3: [[[27, 23, 27, 23, 150, -90], [18, 46], [27, 73, 30, 27, 90, -150]]],
  4: [[[46, 0], [0, 73], [64, 73]], down(46)],
  5: [[[8, 0], [26, 69, 31, 31, 135, -145]], across(0, 8, 53)],
  6: [[[40, 62, 40, 62, 75, 180], [29, 71, 29, 29, 180, 515]]],
  7: [[...across(0, 0, 58), [18, 100]]],
  8: [[[29, 22, 25, 22, 35, 240], [29, 75, 29, 25, 62, -242], [29, 22, 25, 22, -60, 35]]],
  9: [[[27, 27, 27, 27, 42, 360], ...down(54)]],

  ß: [[[0, 100], [22, 23, 22, 23, 180, -90], [18, 46], [24, 73, 28, 27, 90, -105]]],
  ẞ: [[[0, 100], [28, 28, 28, 28, 180, 90], [62, 0], [30, 44], [38, 72, 30, 28, 105, -125]]],
  æ: [[[27, 73, 27, 27, 58, 360], ...down(54, 46)], ...moved(e, 54)],
  Æ: [[[52, 0], [0, 100]], ...moved(E, 52), across(66, 18, 52)],
  œ: [...o, ...moved(e, 54)],
  Œ: [[[52, 50, 52, 50, 90, 270]], ...moved(E, 52)],
  ø: [...o, [[54, 38], [0, 108]]],
  Ø: [...O, [[82, -4], [6, 104]]],
  ð: [[[-4, 73, 58, 76, 74, 0], [27, 73, 27, 27, 0, -340]], [[15, 29], [53, 6]]],
  đ: [...d, across(19, 32, 72)],
  Ð: [...D, across(46, -18, 27)],
  Đ: [...D, across(46, -18, 27)],
  þ: [[...down(0, 0, 140), belly]],
  Þ: [down(0), bump(22, 76, 58)],
  ł: [down(0), [[-17, 57], [17, 34]]],
  Ł: [...L, [[-16, 62], [28, 34]]],
  ı: dotless.i,
  ĳ: [...dotless.i, ...moved(dotless.j, 28), dot(0, 20), dot(28, 20)],
};

const comma: Step[] = [[6, 97], [0, 118]];
const apostrophe: Strokes = [[[6, 0], [0, 27]]];
const quotes: Strokes = [...apostrophe, ...moved(apostrophe, 20)];
const angles = (start: number, tip: number): Strokes =>
  [0, 26].map((x) => [[x + start, 50], [x + tip, 70], [x + start, 90]]);
const hyphen: Strokes = [across(70, 0, 36)];
const minus: Strokes = [across(55, 0, 54)];

/** What names, sentences and sums have between their letters. */
export const SIGNS: Readonly<Record<string, Strokes>> = {
  '-': hyphen,
  '‐': hyphen,
  '‑': hyphen,
  '–': hyphen,
  "'": apostrophe,
  '’': apostrophe,
  '‘': apostrophe,
  'ʼ': apostrophe,
  '"': quotes,
  '“': quotes,
  '”': quotes,
  '„': [comma, ...moved([comma], 20)],
  '«': angles(18, 0),
  '»': angles(0, 18),
  '…': [dot(0, 97), dot(26, 97), dot(52, 97)],
  ';': [comma, dot(6, 55)],
  '.': [dot(0, 97)],
  '·': [dot(0, 62)],
  ',': [comma],
  ':': [dot(0, 55), dot(0, 97)],
  '!': [down(0, 0, 68), dot(0, 97)],
  '¡': [down(0, 76, 140), dot(0, 49)],
  '?': [[[23, 23, 23, 23, 160, -55], [40, 63, 18, 22, 115, 180], [22, 70]], dot(22, 97)],
  '¿': [[[24, 74], [6, 78, 18, 21, 0, -65], [23, 118, 23, 22, 125, 340]], dot(24, 49)],
  '/': [[[36, 0], [0, 110]]],
  '(': [[[60, 55, 60, 80, 130, 230]]],
  ')': [[[-60, 55, 60, 80, 50, -50]]],
  '+': [down(27, 28, 82), ...minus],
  '−': minus,
  '×': [[[0, 34], [42, 76]], [[42, 34], [0, 76]]],
  '÷': [...minus, dot(27, 31), dot(27, 79)],
  '=': [across(41, 0, 54), across(69, 0, 54)],
};

/** Each stands on the origin, or hangs from it. */
export const ACCENTS: Readonly<Record<'above' | 'below', Readonly<Record<string, Strokes>>>> = {
  above: {
    '\u0300': [[[-9, -19], [7, 0]]],
    '\u0301': [[[9, -19], [-7, 0]]],
    '\u0302': [[[-17, 0], [0, -19], [17, 0]]],
    '\u0303': [[[-10, -2, 11, 10, 170, 35], [10, -10, 11, 10, 215, 350]]],
    '\u0304': [across(-6, -19, 19)],
    '\u0306': [[[0, -17, 17, 17, 180, 360]]],
    '\u0307': [dot(0, -9)],
    '\u0308': [dot(-12, -9), dot(12, -9)],
    '\u0309': [[[0, -18, 10, 9, 160, -80], [0, 0]]],
    '\u030a': [[[0, -11, 11, 11, 40, 400]]],
    '\u030b': [[[-3, -19], [-15, 0]], [[19, -19], [7, 0]]],
    '\u030c': [[[-17, -19], [0, 0], [17, -19]]],
    '\u0312': [[[12, -3, 15, 18, 110, 190]]],
  },
  below: {
    '\u0323': [dot(0, 23)],
    '\u0326': [[[-12, 21, 15, 18, 10, -70]]],
    '\u0327': [[[2, 0], [-1, 24, 11, 10, 100, -135]]],
    '\u0328': [[[0, 0], [-3, 21, 11, 11, 140, 320]]],
  },
};

/** They start on the right of their letter: the horn of ơ, and the caron of ď, which has no room above. */
export const HORN: Strokes = [[[0, -17, 17, 17, 15, -90]]];
export const SIDE_CARON: Strokes = [[[22, 0], [17, 21]]];
