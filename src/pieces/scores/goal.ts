// The foot of a star chart: how many to earn, and a line for the reward.
import { row, widthFor, writingLine, type Box } from '../../boxes/index.js';
import type { Cell } from '../../boxes/table/model.js';
import { square } from '../../drawing/geometry.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import { SCORE_WORDS, type ScoredDeck } from './keys.js';
import { SCALES } from './pictures.js';
import type { ValueKey } from './value-key.js';

/** The panel is at its full size on a sheet this wide. */
const FULL_WIDTH = 170;
const LEAST_SCALE = 0.45;

/** `counted` is the kind of cell that is earned. With no goal, there is a line to write one on. */
export function goalPanel(counted: Cell, deck: ScoredDeck, theme: Theme): ValueKey {
  const words = theme.words.with(SCORE_WORDS);
  const hue = deckHue(deck, theme);
  const { goal } = deck.scores;
  return (width) => {
    const unit = Math.max(
      LEAST_SCALE,
      Math.min(1, width / FULL_WIDTH) * SCALES[deck.print.perSheet],
    );
    const label = (text: string, size: number, colour?: string): Box => {
      const box: Box = { text, style: 'heading', size: size * unit, colour, wrap: 'never' };
      return { ...box, width: widthFor(box, theme) + 0.5 };
    };
    const line = (box: Box) => writingLine(theme, { ...box, margin: [0, 0, 7.5 * unit] });
    const mark = square(16 * unit);
    const panel = row(
      {
        height: 24 * unit,
        margin: [2.5 * unit, 0.3, 0.3],
        padding: [0, 6 * unit],
        gap: 2.5 * unit,
        radius: 2.5,
        paint: { fill: hue.pale, stroke: hue.strong, weight: theme.weights.divider },
      },
      label(words.say('goal'), 6),
      goal ? label(words.number(goal), 11, hue.strong) : line({ width: 17 * unit }),
      row({ ...mark, margin: [0, 5 * unit, 0, -unit] }, counted.holds?.(hue, mark)),
      label(words.say('reward'), 6),
      line({ minWidth: 12 }),
    );
    return [panel];
  };
}
