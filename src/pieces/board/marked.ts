// Squares that the deck marks, and a key to them.
import { column, figureOf, grid, pieceOf, row, sign, stack, widthFor } from '../../boxes/index.js';
import type { Box } from '../../boxes/index.js';
import type { Figure } from '../../drawing/artwork.js';
import type { Drawing } from '../../drawing/drawing.js';
import { square, timesIn } from '../../drawing/geometry.js';
import { nthHue, type Theme } from '../../theme/theme.js';
import { isLegible } from '../../type/text.js';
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
  const drawn = meanings.map((meaning) => {
    const isStar = STAR.test(meaning.mark);
    const frame = {
      ...ground(meaning, cell * 0.93, theme),
      margin: cell * 0.035,
      padding: cell * 0.075,
    };
    const label: Box = {
      text: meaning.words,
      style: 'heading',
      size: cell * 0.2,
      colour: meaning.ink,
      wrap: 'first',
    };
    const mark = (share: number) => markOf(meaning, cell * 0.78 * share);
    const labelled = pieceOf(column(frame, isStar && mark(0.55), label), square(cell), theme);
    const isLabelled = meaning.words !== undefined && isLegible(labelled);
    const drawing = isLabelled ? labelled : pieceOf(stack(frame, mark(0.68)), square(cell), theme);
    const showsMark = isStar || !isLabelled;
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

function ground({ ground: fill }: Meaning, width: number, theme: Theme): Box {
  return { paint: fill ? { fill } : theme.chip, radius: width * 0.1 };
}

function markOf({ mark, ink }: Meaning, height: number): Box {
  if (STAR.test(mark)) return sign('star', { fill: ink }, { height, size: height * 0.92 });
  return { text: mark, style: 'label', size: height * 0.95, colour: ink, height };
}

function keyTo(meanings: readonly (Meaning & { showsMark: boolean })[], theme: Theme): Figure {
  const entries = meanings.map((meaning) =>
    row(
      { gap: 1, height: KEY_ROW },
      stack(
        { ...ground(meaning, KEY_ROW, theme), width: KEY_ROW, margin: 0.5, padding: 0.5 },
        meaning.showsMark && markOf(meaning, KEY_ROW - 4.2),
      ),
      { text: meaning.words, size: 3.2, align: 'start', wrap: 'never', padding: [0, 4, 0, 0] },
    ),
  );
  const widest = Math.max(1, ...entries.map((entry) => widthFor(entry, theme)));
  return (room) => {
    const columns = Math.min(entries.length, timesIn(room.width, widest));
    if (columns === 0) return undefined;
    const key = grid({ columns, width: columns * widest, isFromRight: false }, entries);
    return figureOf(key, theme)(room);
  };
}
