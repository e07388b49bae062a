// Cut, fold, glue and rulers look the same on every sheet, and different from each other.
import { WHITE, group, type Drawing, type Paint, type Rect } from '../drawing/drawing.js';
import { ORIGIN, centreOf, centredOn, range } from '../drawing/geometry.js';
import { lines, rectangle, type Segment } from '../drawing/shapes.js';
import { widthOf } from '../type/line-breaks.js';
import { SMALLEST_TYPE, fitText, textHeight } from '../type/text.js';
import { styleOf } from './styles.js';
import type { Theme } from './theme.js';

/** Half of it is still above the 0.25 pt that vanishes on paper, where a margin clips it. */
export const CUT_WEIGHT = 0.18;
const HATCH_STEP = 2;

export function cutPaint(theme: Theme): Paint {
  return { role: 'cut', stroke: theme.soft, weight: CUT_WEIGHT };
}

export function foldPaint(theme: Theme): Paint {
  return { role: 'fold', stroke: theme.soft, weight: 0.22, dash: [1.8, 1.2] };
}

/** The same look, for a line that only shows or points to the real one. */
export function asArt(paint: Paint): Paint {
  return { ...paint, role: undefined };
}

export function glueArea(area: Rect, theme: Theme, words?: string): Drawing {
  const { x, y, width, height } = area;
  const hatching = range(Math.ceil((width + height) / HATCH_STEP)).map((step): Segment => {
    const along = (step + 0.5) * HATCH_STEP;
    const pastRight = Math.max(0, along - width);
    const pastBottom = Math.max(0, along - height);
    return [x + along - pastRight, y + pastRight, x + pastBottom, y + along - pastBottom];
  });
  const inside = hatching.filter(([, y1]) => y1 < y + height);
  return group(
    {},
    lines(inside, { stroke: theme.rule, weight: 0.13 }),
    words !== undefined && tag(words, area, theme),
  );
}

/** Words on a white ground, along the longer side of `area`. */
function tag(words: string, area: Rect, theme: Theme): Drawing {
  const long = Math.max(area.width, area.height);
  const short = Math.min(area.width, area.height);
  const size = Math.max(SMALLEST_TYPE, Math.min(3, short * 0.6));
  const style = styleOf({ style: 'note', size }, theme);
  const width = Math.min(long, widthOf(words, style) + 2);
  const wrapped = width < long ? 0 : Math.min(short, textHeight(words, width, style));
  const ground = centredOn(ORIGIN, { width, height: Math.max(size * 1.3, wrapped) });
  return group(
    { ...centreOf(area), turn: area.height > area.width ? 90 : 0 },
    rectangle(ground, { fill: WHITE }, 0.8),
    fitText(words, ground, style),
  );
}

/** Runs right from the origin, with ticks hanging below it: one each millimetre, `tallest` each ten. */
export function ruler(length: number, tallest: number, colour: string): Drawing {
  const ticks = range(length + 1).map((at): Segment => {
    const share = at % 10 === 0 ? 1 : at % 5 === 0 ? 0.65 : 0.35;
    return [at, 0, at, tallest * share];
  });
  return group({}, lines([[0, 0, length, 0], ...ticks], { stroke: colour, weight: 0.15 }));
}
