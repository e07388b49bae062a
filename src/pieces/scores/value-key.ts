// Each letter over its value, read from the deck so that it can't go stale.
import { column, heightFor, row, widthFor, type Box } from '../../boxes/index.js';
import { LEAST_TYPE } from '../../boxes/table/words.js';
import { chunks, evenShare, timesIn } from '../../drawing/geometry.js';
import type { Theme } from '../../theme/theme.js';
import { lookOf } from '../faces/look.js';
import { faceText } from '../faces/text.js';
import { SCORE_WORDS, type ScoredDeck } from './keys.js';

const CHIP = { least: 7, most: 44, gap: 1, sides: 0.7, face: 5.2, value: 4 };

/** Its rows at a given width. */
export type ValueKey = (width: number) => Box[];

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
  const widthOf = (text: string) => widthFor({ text, style: 'letters' }, theme);
  const widths = entries.map(({ face, value }) => Math.max(widthOf(face), widthOf(value)));
  const widest = Math.max(CHIP.least, ...widths.map((one) => one * 0.8 + 1.5));
  return (width) => {
    const room = width + CHIP.gap - 0.2;
    const most = Math.max(1, timesIn(room, Math.min(widest, CHIP.most) + CHIP.gap));
    const perRow = evenShare(entries.length, most);
    const step = Math.min(Math.max(24, widest + CHIP.gap), room / perRow);
    const inner = step - CHIP.gap - 2 * CHIP.sides;
    const heights = entries.map(({ face }) =>
      heightFor({ text: face, style: 'letters', size: LEAST_TYPE }, inner, theme),
    );
    const height = Math.max(CHIP.face, ...heights);
    const chips = entries.map(({ face, value, colour }) =>
      column(
        { width: step - CHIP.gap, padding: [0.5, CHIP.sides], paint: theme.chip, radius: 1.6 },
        { text: face, style: 'letters', colour, height },
        { text: value, size: 3.5, wrap: 'never', height: CHIP.value },
      ),
    );
    const line = { gap: CHIP.gap, padding: [CHIP.gap - 0.1, 0, 0.1, 0.1], align: 'start' } as const;
    return chunks(chips, perRow).map((some) => row({ ...line, height: 'fit' }, some));
  };
}
