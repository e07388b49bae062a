import { figureOf, grid, row, type Box } from '../boxes/index.js';
import type { Figure } from '../drawing/artwork.js';
import { range } from '../drawing/geometry.js';
import type { Theme } from '../theme/theme.js';

const CELL = 5;
const MOST = 99;

/** Shows where each sheet of a poster goes. */
export function sheetPlan(
  { across, down }: { across: number; down: number },
  isFromRight: boolean,
  theme: Theme,
): Figure {
  const paint = { stroke: theme.rule, weight: 0.2 };
  if (across * down > MOST) return () => undefined;
  const cells = range(across * down).map((at): Box => ({
    text: theme.words.number(at + 1),
    style: 'heading',
    size: 3,
    paint,
    padding: 0.6,
  }));
  const plan = row(
    { padding: 0.2, gap: 1, isFromRight },
    {
      text: theme.words.say('boardSheets'),
      style: 'aside',
      size: 2.8,
      align: 'start',
      minWidth: 10,
    },
    grid({ columns: across, width: across * CELL, height: down * CELL }, cells),
  );
  return figureOf(plan, theme);
}
