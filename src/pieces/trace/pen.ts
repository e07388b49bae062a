// Draws one letter, in hundredths of its height: as a model, in dots, or as only its start.
import { memoize } from '../../base/memoize.js';
import { WHITE, group, stamp, type Drawing, type Drawings } from '../../drawing/drawing.js';
import type { Point } from '../../drawing/drawing.js';
import { distance, inset, rect } from '../../drawing/geometry.js';
import { circle, lines, path, polygon, polyline, type Segment } from '../../drawing/shapes.js';
import type { Hue } from '../../theme/hue.js';
import { styleOf } from '../../theme/styles.js';
import type { Theme } from '../../theme/theme.js';
import { SMALLEST_TYPE, textAt } from '../../type/text.js';
import { spansOf, type Span } from './dots.js';
import { arrowsOf, centreOfNumber, labelsOf, weightOf } from './guides.js';
import type { Letter } from './letters.js';
import { LINE, headingOf, pathOf, startOf } from './strokes.js';
import { extentOf } from './writing.js';

/** Across. The dot of an i is larger, so that it isn't missed. */
const DOT = { usual: 4.1, lone: 6.2 };
const START = 4.6;
const BREAK = 10;
/** Of a model's outline, in ems of its numbers: it too has to be bolder on small letters. */
const EDGE = 0.065;
const NUMBER = 15;

/** Each letter is a stamp, whatever its size, so that a whole class's pages are small. */
export function penFor(theme: Theme) {
  const green = theme.hue('green').strong;
  const startDot = (at: Point, radius = START) => circle(at, radius, { fill: green });
  const start = (letter: Letter) => letter.slice(0, 1).map((one) => startDot(startOf(one)));

  const dotted = memoize((letter: Letter) => {
    const [first] = letter.map(startOf);
    const spans = spansOf(letter);
    const dots = (some: readonly Span[], weight: number) => {
      const data = some
        .flatMap((span) => span.dots)
        .filter((one) => !first || distance(one, first) > START + DOT.usual / 2)
        .map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h.01`);
      return path(data.join(''), { stroke: theme.ink, weight, round: true });
    };
    // A handwriting line stops short of the dots that lie on it, or the bars of an E would be lost.
    const breaks = [LINE.top, LINE.middle, LINE.base].flatMap((level) =>
      spans
        .flatMap((span) => span.dots)
        .filter(({ y }) => Math.abs(y - level) < DOT.usual / 2)
        .map(({ x }): Segment => [x - BREAK, level, x + BREAK, level]),
    );
    const lone = spans.filter(({ run }) => run.length === 0);
    return stampOf(
      letter,
      lines(breaks, { stroke: WHITE, weight: 3 }),
      dots(spans, DOT.usual),
      dots(lone, DOT.lone),
      start(letter),
    );
  });

  const drawModel = (letter: Letter, hue: Hue, size: number) => {
    const band = (stroke: string, less: number) =>
      letter.map((one) => path(pathOf(one), { stroke, weight: weightOf(one) - less, round: true }));
    const style = styleOf({ style: 'label', size, colour: green }, theme);
    const numbers = labelsOf(letter).map((label, at) => {
      const { x, y } = centreOfNumber(label, size);
      return textAt(theme.words.number(at + 1), { x, y: y + size * 0.36 }, style);
    });
    return stampOf(
      letter,
      band(hue.strong, 0),
      band(hue.mid ?? WHITE, 2 * EDGE * size),
      letter.map((one) =>
        arrowsOf(one, letter).map((points) => arrow(points, weightOf(one), theme.ink)),
      ),
      letter.map((one) => startDot(startOf(one), weightOf(one) / 3)),
      numbers,
    );
  };
  const models = memoize((hue: Hue) =>
    memoize((size: number) => memoize((letter: Letter) => drawModel(letter, hue, size))),
  );

  return {
    dotted,
    start,
    /** On small letters the numbers are larger in proportion, so that they can still be read. */
    model: (hue: Hue, height: number) =>
      models(hue)(Math.max(NUMBER, (SMALLEST_TYPE * 100) / height)),
  };
}

export type Pen = ReturnType<typeof penFor>;

function stampOf(letter: Letter, ...drawings: Drawings[]): Drawing {
  const { left, right, top, bottom } = extentOf(letter);
  return stamp(inset(rect(left, top, right - left, bottom - top), -8), drawings);
}

/** It fits inside a stroke of that `weight`. */
function arrow(points: readonly Point[], weight: number, colour: string): Drawings {
  const [before, tip] = points.slice(-2);
  if (!before || !tip) return [];
  const head = weight * 0.62;
  const corners = [
    { x: head * 0.4, y: 0 },
    { x: -head * 0.6, y: head * 0.52 },
    { x: -head * 0.6, y: -head * 0.52 },
  ];
  return [
    polyline(points, { stroke: colour, weight: weight * 0.14, round: true }),
    group(
      { ...tip, turn: (headingOf(before, tip) * 180) / Math.PI },
      polygon(corners, { fill: colour }),
    ),
  ];
}
