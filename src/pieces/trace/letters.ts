// Puts a letter together with its accents.
import { greatest, max, mean, min } from 'd3-array';
import { memoize } from '../../base/memoize.js';
import { ACCENTS, HORN, LETTERS, SIDE_CARON, SIGNS, WITHOUT_DOT } from './alphabet.js';
import type { Strokes } from './alphabet.js';
import { LINE, movedBy, pointsIn, type Stroke } from './strokes.js';

export type Letter = readonly Stroke[];

/** Between an accent and what is under it. */
const CLEAR = 17;
const MOST_ACCENTS = 2;
const MARKS = { caron: '\u030c', horn: '\u031b', cedilla: '\u0327', ogonek: '\u0328' };
const COMMAS = { above: '\u0312', below: '\u0326' };

/** Gives nothing for a character that can't be traced. */
export const letterFor = memoize((character: string): Letter | undefined => {
  const [base = '', ...marks] = character.normalize('NFD');
  if (marks.length === 0) return (LETTERS[base] ?? SIGNS[base])?.map((steps) => ({ steps }));
  // Vietnamese's dot below is a tone, which is written last.
  const written = marks
    .map((mark) => asWritten(mark, base))
    .toSorted((a, b) => Number(a in ACCENTS.below) - Number(b in ACCENTS.below));
  const isCovered = written.some((mark) => mark in ACCENTS.above);
  const plain = ((isCovered && WITHOUT_DOT[base]) || LETTERS[base])?.map((steps) => ({ steps }));
  if (!plain || marks.length > MOST_ACCENTS) return undefined;
  return written.reduce<Letter | undefined>((letter, mark) => {
    const accent = letter && accentOn(base, plain, letter, mark);
    return accent && [...letter, ...accent.map((steps) => ({ steps, isFine: true }))];
  }, plain);
}, 2000);

/** Latvian's cedilla is a comma, which a g has over it. */
function asWritten(mark: string, base: string): string {
  if (mark !== MARKS.cedilla || !/[gklnr]/i.test(base)) return mark;
  return base === 'g' ? COMMAS.above : COMMAS.below;
}

/** `letter` is the `plain` one, with any accent that it has already. */
function accentOn(base: string, plain: Letter, letter: Letter, mark: string): Strokes | undefined {
  const points = pointsIn(plain);
  const at = (strokes: Strokes | undefined, x = 0, y = 0) =>
    strokes?.map((steps) => movedBy(steps, x, y));
  const top = min(points, ({ y }) => y) ?? 0;
  const highest = points.filter(({ y }) => y < top + 2);
  const body = points.filter(({ y }) => y <= LINE.base + 1);
  const middle = ((min(body, ({ x }) => x) ?? 0) + (max(body, ({ x }) => x) ?? 0)) / 2;

  if (mark === MARKS.caron && /[dlLt]/.test(base))
    return at(
      SIDE_CARON,
      mean(highest, ({ x }) => x),
    );
  if (mark === MARKS.horn) {
    const shoulder = greatest(points, ({ x, y }) => x - y * 0.6);
    return at(HORN, shoulder?.x, (shoulder?.y ?? 0) + (/u/i.test(base) ? 9 : 0));
  }
  if (mark === MARKS.ogonek) {
    const foot = greatest(
      body,
      ({ x, y }) => y + (/[I]/.test(base) ? -Math.abs(x - middle) : x * 0.4),
    );
    return at(ACCENTS.below[mark], foot?.x, foot?.y);
  }
  if (mark in ACCENTS.below) {
    // A dot goes under a tail, or beside it.
    const hasTail = points.some(({ y }) => y > LINE.base + 20);
    return at(
      ACCENTS.below[mark],
      hasTail ? (max(body, ({ x }) => x) ?? 0) - 4 : middle,
      LINE.base,
    );
  }
  const over = pointsIn(letter).filter(({ x }) => Math.abs(x - middle) < 20);
  const ground = Math.min(top, min(over, ({ y }) => y) ?? top);
  return at(ACCENTS.above[mark], /[hklL]/.test(base) ? 0 : middle, ground - CLEAR);
}
