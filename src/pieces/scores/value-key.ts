// Each letter over its value, read from the deck so that it can't go stale.
import { below, topOf } from '../../drawing/boxes.js';
import type { Drawings } from '../../drawing/drawing.js';
import { rect, chunks, evenShare, inset, timesIn } from '../../drawing/geometry.js';
import { widthOf } from '../../type/line-breaks.js';
import { rectangle } from '../../drawing/shapes.js';
import { heading, heightOf, label } from '../../type/text.js';
import type { Theme } from '../../theme/theme.js';
import { lookOf } from '../faces/look.js';
import { faceText } from '../faces/text.js';
import { SCORE_WORDS, type ScoredDeck } from './keys.js';
import { LEAST_TYPE } from './table/words.js';

const CHIP = { least: 7, most: 44, gap: 1, sides: 0.7, face: 5.2, value: 4 };

/** Its rows at a given width. */
export type ValueKey = (width: number) => { rows: (() => Drawings)[]; rowHeight: number };

export function valueKey(deck: ScoredDeck, theme: Theme): ValueKey | undefined {
  const entries = deck.faces.flatMap((letter) =>
    letter.value === undefined
      ? []
      : {
          face: faceText(letter, deck).text || theme.words.with(SCORE_WORDS).say('blank'),
          value: theme.words.number(letter.value),
          colour: lookOf(letter, deck, theme).hue.strong,
        },
  );
  if (entries.length === 0) return undefined;
  const style = { type: theme.face, size: 3.7, colour: theme.ink, align: 'centre' } as const;
  const widths = entries.map(({ face, value }) =>
    Math.max(widthOf(face, style), widthOf(value, style)),
  );
  const widest = Math.max(CHIP.least, ...widths.map((one) => one * 0.8 + 1.5));
  return (width) => {
    const room = width + CHIP.gap - 0.2;
    const most = Math.max(1, timesIn(room, Math.min(widest, CHIP.most) + CHIP.gap));
    const perRow = evenShare(entries.length, most);
    const step = Math.min(Math.max(24, widest + CHIP.gap), room / perRow);
    const inner = step - CHIP.gap - 2 * CHIP.sides;
    const small = { ...style, size: LEAST_TYPE };
    const faceHeight = Math.max(
      CHIP.face,
      ...entries.map(({ face }) => heightOf(face, inner, small)),
    );
    const height = faceHeight + CHIP.value + 1;
    const rows = chunks(entries, perRow).map(
      (row) => () =>
        row.map(({ face, value, colour }, at) => {
          const chip = rect(0.1 + at * step, CHIP.gap - 0.1, step - CHIP.gap, height);
          const upper = topOf(inset(chip, CHIP.sides, 0.5), faceHeight);
          return [
            rectangle(chip, theme.chip, 1.6),
            heading(face, upper, { ...style, colour }),
            label(value, below(upper, CHIP.value), { ...style, type: theme.regular, size: 3.5 }),
          ];
        }),
    );
    return { rows, rowHeight: height + CHIP.gap };
  };
}
