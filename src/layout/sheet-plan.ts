import type { Figure } from '../drawing/artwork.js';
import { endOf, inGrid, startOf } from '../drawing/boxes.js';
import { stamp } from '../drawing/drawing.js';
import { rectOf, inset } from '../drawing/geometry.js';
import { widthOf } from '../type/line-breaks.js';
import { directionOver } from '../boxes/mirror.js';
import { rectangle } from '../drawing/shapes.js';
import { label } from '../type/text.js';
import type { Theme } from '../theme/theme.js';

const CELL = 5;
const LEAST_WORD = 10;
const MOST = 99;

/** Shows where each sheet of a poster goes. */
export function sheetPlan(
  { across, down }: { across: number; down: number },
  isFromRight: boolean,
  theme: Theme,
): Figure {
  const word = theme.words.say('boardSheets');
  const small = { type: theme.regular, size: 2.8, colour: theme.soft };
  const wordWidth = Math.max(LEAST_WORD, widthOf(word, small));
  const size = { width: wordWidth + 1 + across * CELL + 0.4, height: down * CELL + 0.4 };
  const whole = inset(rectOf(size), 0.2);
  const style = { type: theme.bold, size: 3, colour: theme.ink, align: 'centre' } as const;
  return (room) => {
    if (across * down > MOST || size.width > room.width || size.height > room.height)
      return undefined;
    const plan = directionOver(size.width, isFromRight).draw(
      label(word, startOf(whole, wordWidth), small),
      inGrid(endOf(whole, across * CELL), across, down).map((area, at) => [
        rectangle(area, { stroke: theme.rule, weight: 0.2 }),
        label(theme.words.number(at + 1), inset(area, 0.6), style),
      ]),
    );
    return { size, drawing: stamp(size, plan) };
  };
}
