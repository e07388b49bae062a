// Squares that the deck marks, and a key to them.
import type { Figure } from '../../drawing/artwork.js';
import { bottomOf, endOf, inGrid, square, startOf, topOf } from '../../drawing/boxes.js';
import { stamp, type Rect, type Drawing, type Drawings } from '../../drawing/drawing.js';
import { rectOf, centreOf, inset, timesIn } from '../../drawing/geometry.js';
import { widthOf } from '../../type/line-breaks.js';
import { rectangle } from '../../drawing/shapes.js';
import { symbol } from '../../drawing/symbols.js';
import { SMALLEST_TYPE, label, paragraph, smallestOf } from '../../type/text.js';
import { nthHue, type Theme } from '../../theme/theme.js';
import type { Legend } from './keys.js';

/** Drawn, since the fonts have no star. */
const STAR = /^[*★☆]$/;
const KEY_ROW = 8;

interface Meaning {
  readonly mark: string;
  readonly words?: string;
  readonly ground: string | undefined;
  readonly ink: string;
}

export interface Marks {
  readonly squares: ReadonlyMap<string, Drawing>;
  /** The labels that are too long for a square, each after its mark. */
  readonly leftOff: readonly string[];
  readonly key: Figure;
}

/** A square shows its label, which can be read in grey and with no key at hand, or else its mark. */
export function drawMarks(legend: Legend, cell: number, theme: Theme): Marks {
  const meanings = Object.entries(legend).map(([mark, meaning], at): Meaning => {
    const own = theme.hueOf({ colour: meaning.colour });
    const { mid } = nthHue(theme, at);
    return {
      mark,
      words: meaning.label,
      ground: own?.badge ?? mid,
      ink: own?.onBadge ?? theme.ink,
    };
  });
  const whole = rectOf(square(cell));
  const inner = inset(whole, cell * 0.11);
  const drawn = meanings.map((meaning) => {
    const { mark, words, ink } = meaning;
    const isStar = STAR.test(mark);
    const style = { type: theme.bold, size: cell * 0.2, colour: ink, align: 'centre' } as const;
    const lines =
      words === undefined
        ? []
        : paragraph(words, isStar ? bottomOf(inner, inner.height * 0.45) : inner, style);
    const isLabelled = lines.length > 0 && smallestOf(lines) >= SMALLEST_TYPE;
    const markArea = isLabelled
      ? topOf(inner, inner.height * 0.55)
      : inset(inner, 0, inner.height * 0.16);
    const showsMark = isStar || !isLabelled;
    const drawing = stamp(
      whole,
      ground(inset(whole, cell * 0.035), meaning, theme),
      showsMark && markIn(markArea, meaning, theme),
      isLabelled && lines,
    );
    return { ...meaning, drawing, isLabelled, showsMark };
  });
  const named = drawn.filter(({ words }) => words);
  return {
    squares: new Map(drawn.map(({ mark, drawing }) => [mark, drawing])),
    leftOff: named
      .filter(({ isLabelled }) => !isLabelled)
      .map(({ mark, words }) => `${mark} is ${words}`),
    key: keyTo(named, theme),
  };
}

function ground(area: Rect, { ground: fill }: Meaning, theme: Theme): Drawing {
  return rectangle(area, fill ? { fill } : theme.chip, area.width * 0.1);
}

function markIn(area: Rect, { mark, ink }: Meaning, theme: Theme): Drawings {
  if (STAR.test(mark)) return symbol('star', centreOf(area), area.height * 0.92, { fill: ink });
  return label(mark, area, {
    type: theme.bold,
    size: area.height * 0.95,
    colour: ink,
    align: 'centre',
  });
}

function keyTo(meanings: readonly (Meaning & { showsMark: boolean })[], theme: Theme): Figure {
  const style = { type: theme.regular, size: 3.2, colour: theme.ink };
  const entry =
    KEY_ROW + 6 + Math.max(0, ...meanings.map(({ words = '' }) => widthOf(words, style)));
  return (room) => {
    const columns = Math.min(meanings.length, timesIn(room.width, entry));
    const rows = Math.ceil(meanings.length / columns);
    const size = { width: columns * entry, height: rows * KEY_ROW };
    if (columns === 0 || size.height > room.height) return undefined;
    const entries = inGrid(rectOf(size), columns, rows).map((area, at) => {
      const meaning = meanings[at];
      const swatch = inset(startOf(area, KEY_ROW + 1), 0.5);
      return (
        meaning && [
          ground(swatch, meaning, theme),
          meaning.showsMark && markIn(inset(swatch, 0.5, 1.6), meaning, theme),
          label(meaning.words ?? '', endOf(area, entry - KEY_ROW - 2), style),
        ]
      );
    });
    return { size, drawing: stamp(size, entries) };
  };
}
