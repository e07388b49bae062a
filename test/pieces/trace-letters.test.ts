// Holds the strokes to the way that schools teach them.
import { describe, expect, test } from 'vitest';
import { distance } from '../../src/drawing/geometry.js';
import { LETTERS, SIGNS } from '../../src/pieces/trace/alphabet.js';
import { SPACING, spansOf } from '../../src/pieces/trace/dots.js';
import * as guides from '../../src/pieces/trace/guides.js';
import { letterFor } from '../../src/pieces/trace/letters.js';
import { LINE, pointAlong, pointsIn, runsOf, startOf } from '../../src/pieces/trace/strokes.js';
import { untraceableIn, writingOf } from '../../src/pieces/trace/writing.js';
import { ALPHABET_CODES, alphabetFor } from '../../src/words/alphabets.js';
import { boundsOf } from '../support/read-pdf.js';

const WAYS = ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'];

/** Where a stroke starts in its letter, and which way it sets off: ↺ and ↻ for a curve. */
function describeStroke(stroke, letter) {
  const { x: left, width } = boundsOf(pointsIn(letter));
  const [run] = runsOf(stroke);
  const [a, b, c] = [0, 5, 10].map((along) => pointAlong(run, along));
  if (run.length === 0) return 'dot';
  const level = a.y < 30 ? 'top' : a.y < 85 ? 'middle' : 'base';
  const share = width < 1 ? 0.5 : (a.x - left) / width;
  const side = share < 0.35 ? ' left' : share > 0.65 ? ' right' : '';
  const bend = (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
  const slope = Math.atan2(b.y - a.y, b.x - a.x) / (Math.PI / 4);
  // Anything off the square is a diagonal.
  const way =
    Math.abs(slope / 2 - Math.round(slope / 2)) < 0.1
      ? Math.round(slope)
      : 2 * Math.floor(slope / 2) + 1;
  return `${level}${side} ${Math.abs(bend) > 0.5 ? (bend > 0 ? '↻' : '↺') : WAYS.at(way)}`;
}

// prettier-ignore
const TAUGHT = {
  a: 'middle right ↺', b: 'top left ↓', c: 'middle right ↺', d: 'middle right ↺', e: 'middle left →',
  f: 'top right ↺, middle left →', g: 'middle right ↺', h: 'top left ↓', i: 'middle ↓, dot', j: 'middle right ↓, dot',
  k: 'top left ↓, middle right ↙', l: 'top ↓', m: 'middle left ↓', n: 'middle left ↓', o: 'middle right ↺',
  p: 'middle left ↓', q: 'middle right ↺', r: 'middle left ↓', s: 'middle right ↺', t: 'top ↓, middle left →',
  u: 'middle left ↓', v: 'middle left ↘', w: 'middle left ↘', x: 'middle left ↘, middle right ↙',
  y: 'middle left ↘, middle right ↙', z: 'middle left →',
  A: 'top ↙, top ↘, middle left →', B: 'top left ↓, top left →', C: 'top right ↺', D: 'top left ↓, top left →',
  E: 'top left ↓, top left →, middle left →, base left →', F: 'top left ↓, top left →, middle left →', G: 'top right ↺',
  H: 'top left ↓, top right ↓, middle left →', I: 'top ↓, top left →, base left →', J: 'top ↓, top left →',
  K: 'top left ↓, top right ↙', L: 'top left ↓', M: 'top left ↓, top left ↘', N: 'top left ↓, top left ↘', O: 'top right ↺',
  P: 'top left ↓, top left →', Q: 'top right ↺, middle ↘', R: 'top left ↓, top left →', S: 'top right ↺',
  T: 'top ↓, top left →', U: 'top left ↓', V: 'top left ↘', W: 'top left ↘', X: 'top left ↘, top right ↙',
  Y: 'top left ↘, top right ↙', Z: 'top left →',
  0: 'top ↺', 1: 'top ↓', 2: 'top left ↻', 3: 'top left ↻', 4: 'top right ↙, top right ↓', 5: 'top left ↓, top left →',
  6: 'top right ↺', 7: 'top left →', 8: 'top right ↺', 9: 'top right ↺', '-': 'middle left →', "'": 'top right ↙',
};

const LATIN = ALPHABET_CODES.filter((code) => /^\p{sc=Latin}/u.test(alphabetFor(code).letters[0]));
const inBothCases = (text, code) =>
  text + text.toLocaleUpperCase(code) + text.toLocaleLowerCase(code);
/** Words have these too, though no alphabet lists them. */
const IN_WORDS = inBothCases(
  'àâçèéêëîïôœùûÿãõñüŵŷẁẃßẞàảãáạằẳẵắặầẩẫấậềểễếệìỉĩịồổỗốộờởỡớợừửữứựỳỷỹỵ',
  'en',
);
const EVERY = [
  ...new Set([
    ...Object.keys({ ...LETTERS, ...SIGNS }),
    ...LATIN.flatMap((code) => Array.from(inBothCases(alphabetFor(code).letters.join(''), code))),
    ...Array.from(IN_WORDS),
  ]),
];
const faulty = (isFaulty) => EVERY.filter((one) => isFaulty(letterFor(one), one));

describe('the strokes', () => {
  test('of each letter and digit have their number, their start and their direction', () => {
    const described = Object.keys(TAUGHT).map((one) => {
      const letter = letterFor(one);
      return [one, letter.map((stroke) => describeStroke(stroke, letter)).join(', ')];
    });
    expect(Object.fromEntries(described)).toEqual(TAUGHT);
  });

  test.each(Array.from('acdgoq'))('of %s start near two o’clock, on a true circle', (one) => {
    const [run] = runsOf(letterFor(one)[0]);
    const radius = (LINE.base - LINE.middle) / 2;
    const centre = { x: radius, y: LINE.middle + radius };
    const [{ x, y }] = run.points;
    const hour = (Math.atan2(x - centre.x, centre.y - y) / Math.PI) * 6;
    expect(Math.abs(hour - 2)).toBeLessThan(0.5);
    for (const point of run.points.slice(0, 120))
      expect(distance(point, centre)).toBeCloseTo(radius, 0);
  });

  test.each(Array.from('bhklt'))('of %s start at its very top', (one) => {
    const letter = letterFor(one);
    expect(startOf(letter[0]).y).toBe(boundsOf(pointsIn(letter)).y);
  });

  test('reach the lines that they should', () => {
    const reach = (some) =>
      new Set(
        Array.from(some, (one) => {
          const { y, height } = boundsOf(pointsIn(letterFor(one)));
          return [y, y + height].map((at) => Math.round(at) + 0).join();
        }),
      );
    expect(reach('acemnorsuvwxz')).toEqual(new Set(['46,100']));
    expect(reach('gpqy')).toEqual(new Set(['46,140']));
    expect(reach('bdfhklABCDEFGHIJKLMNOPRSTUVWXYZ0123456789')).toEqual(new Set(['0,100']));
  });

  test('of an accent come after those of its letter, and an i loses its dot only under one', () => {
    const counts = (text) =>
      Array.from(text, (one) =>
        letterFor(one)
          .map(({ isFine }) => (isFine ? '+' : '|'))
          .join(''),
      );
    expect(counts('éüíįịıİệ')).toEqual(['|+', '|++', '|+', '||+', '||+', '|', '|||+', '|++']);
    expect(letterFor('e\u0301')).toEqual(letterFor('é'));
  });

  test('put each accent on its own side, and Latvian’s and Slovak’s where they write them', () => {
    const sideOf = (one) => {
      const letter = letterFor(one);
      const [plain, accent] = [false, true].map((isAccent) =>
        boundsOf(pointsIn(letter.filter(({ isFine }) => Boolean(isFine) === isAccent))),
      );
      return accent.y + accent.height < plain.y ? 'over' : accent.y > 90 ? 'under' : 'beside';
    };
    const sidesOf = (some) => [...new Set(Array.from(some, sideOf))];
    expect(sidesOf('áčĎŤňĺģåőė')).toEqual(['over']);
    expect(sidesOf('ąçĢķļņșțụ')).toEqual(['under']);
    expect(sidesOf('ďľĽťơƯ')).toEqual(['beside']);
  });
});

test.each(LATIN)('the alphabet of %s traces, in both cases', (code) => {
  expect(untraceableIn(inBothCases(alphabetFor(code).letters.join(' '), code))).toEqual([]);
});

test('nothing is traced with an accent left off', () => {
  expect(untraceableIn('« Oui ; » „Ja“ "ĳs"…')).toEqual([]);
  expect(untraceableIn(IN_WORDS)).toEqual([]);
  expect(untraceableIn('x̱ ɛ Ж é')).toEqual(['x̱', 'ɛ', 'Ж']);
});

describe('the dots', () => {
  const dotsOf = (letter) => spansOf(letter).flatMap(({ dots }) => dots);

  test('are never doubled', () => {
    const isDoubled = (letter) =>
      dotsOf(letter).some((dot, at, all) =>
        all.slice(0, at).some((one) => distance(dot, one) < SPACING.fine * 0.7),
      );
    expect(faulty(isDoubled)).toEqual([]);
  });

  test('leave no part of a stroke out', () => {
    const hasGap = (letter) => {
      const dots = [startOf(letter[0]), ...dotsOf(letter)];
      return pointsIn(letter).some((point) =>
        dots.every((dot) => distance(dot, point) > SPACING.usual),
      );
    };
    expect(faulty(hasGap)).toEqual([]);
  });

  test('are evenly spaced', () => {
    const isUneven = (letter) =>
      spansOf(letter).some(({ dots }) => {
        const steps = dots.slice(1).map((dot, at) => distance(dot, dots[at]));
        return steps.some(
          (step) => Math.abs(step / steps[0] - 1) > 0.06 || step > SPACING.usual * 1.65,
        );
      });
    expect(faulty(isUneven)).toEqual([]);
  });
});

describe('a model', () => {
  const radius = guides.LARGEST_NUMBER * guides.NUMBER_RADIUS;
  const numbersOf = (letter) =>
    guides.labelsOf(letter).map((one) => guides.centreOfNumber(one, guides.LARGEST_NUMBER));

  test('has an arrow from the start of each stroke that isn’t a dot', () => {
    const lacksOne = (letter) =>
      letter.some((stroke) => {
        const [first] = guides.arrowsOf(stroke, letter);
        return (
          stroke.steps.flat().length > 2 && !(first && distance(first[0], startOf(stroke)) < 0.01)
        );
      });
    expect(faulty(lacksOne)).toEqual([]);
  });

  test('has a number for each stroke, which is clear of the letter and of the other numbers', () => {
    const isCrowded = (letter) =>
      numbersOf(letter).length !== letter.length ||
      numbersOf(letter).some(
        (centre, at, all) =>
          all.slice(0, at).some((one) => distance(one, centre) < 2 * radius) ||
          letter.some((stroke) =>
            pointsIn([stroke]).some(
              (point) => distance(point, centre) < guides.weightOf(stroke) / 2 + radius * 0.7,
            ),
          ),
      );
    expect(faulty(isCrowded)).toEqual([]);
  });

  test('never touches the next letter', () => {
    const plain = Object.keys(TAUGHT);
    const touching = plain
      .flatMap((first) => plain.map((second) => first + second))
      .filter((pair) => {
        const [before, after] = writingOf(pair).letters.map(({ letter, x }) =>
          pointsIn(letter).flatMap((point, at) => (at % 8 ? [] : { ...point, x: point.x + x })),
        );
        return before.some((a) => after.some((b) => distance(a, b) < guides.WEIGHT.usual + 2));
      });
    expect(touching).toEqual([]);
  });
});
