import type { Deck } from '../../deck/deck.js';
import { group, type Drawing } from '../../drawing/drawing.js';
import { box, chunks, evenShare } from '../../drawing/geometry.js';
import { widthOf } from '../../drawing/line-breaks.js';
import { rectangle } from '../../drawing/shapes.js';
import { heading, label } from '../../drawing/text.js';
import type { Casing, Grouping } from '../../settings/common-keys.js';
import { lookOf } from '../face-look.js';
import { faceText } from '../face-text.js';
import type { DrawContext } from '../piece.js';
import { SCORE_WORDS } from './keys.js';

const CHIP = { height: 10.5, gap: 1, mostRows: 3 };

/** Each letter over its value, read from the deck so that it can't go stale. */
export function valueKey(
  width: number,
  deck: Deck & Casing & Grouping,
  { theme }: DrawContext,
): { height: number; drawing?: Drawing } {
  const entries = deck.faces.flatMap((letter) =>
    letter.value === undefined
      ? []
      : {
          face: faceText(letter, deck).text || theme.words.with(SCORE_WORDS).say('blank'),
          value: theme.words.number(letter.value),
          colour: lookOf(letter, deck, theme).hue.strong,
        },
  );
  if (entries.length === 0) return { height: 0 };
  const style = { type: theme.face, size: 3.7, colour: theme.ink, align: 'centre' } as const;
  const widest = Math.max(7, ...entries.map(({ face }) => widthOf(face, style) * 0.8 + 1.5));
  const perRow = evenShare(
    entries.length,
    Math.max(1, Math.floor(width / (Math.min(widest, 22) + CHIP.gap))),
  );
  const rows = chunks(entries, perRow);
  // So many would leave no room to score.
  if (rows.length > CHIP.mostRows) return { height: 0 };
  const step = Math.min(24, (width + CHIP.gap - 0.2) / perRow);
  const chips = rows.map((row, down) =>
    row.map(({ face, value, colour }, across) =>
      group(
        { x: 0.1 + across * step, y: 3 + down * (CHIP.height + CHIP.gap) },
        rectangle(box(0, 0, step - CHIP.gap, CHIP.height), theme.chip, 1.6),
        heading(face, box(0.7, 0.6, step - CHIP.gap - 1.4, 5.4), { ...style, colour }),
        label(value, box(0.7, 5.8, step - CHIP.gap - 1.4, 4), {
          ...style,
          type: theme.regular,
          size: 3.5,
        }),
      ),
    ),
  );
  return { height: 2 + rows.length * (CHIP.height + CHIP.gap), drawing: group({}, chips) };
}
