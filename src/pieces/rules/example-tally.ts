// Numbers as they are scored: in pickets and gates.
import { group } from '../../drawing/drawing.js';
import { rect, chunks, range } from '../../drawing/geometry.js';
import { directionOver } from '../../boxes/mirror.js';
import { lines } from '../../drawing/shapes.js';
import { label } from '../../type/text.js';
import type { Theme } from '../../theme/theme.js';
import { strokes } from '../scores/gate-marks.js';
import { GAP, captionOf } from './example-pieces.js';
import type { Band } from '../../boxes/flow.js';
import type { RulesBlock } from './keys.js';

const GATE = { width: 12, height: 9 };
const BETWEEN = 7;
const NUMBER = 5;

export function tallyBand(
  { numbers, caption }: Extract<RulesBlock, { kind: 'tally' }>,
  width: number,
  isFromRight: boolean,
  theme: Theme,
): Band {
  let end = 0;
  const tallies = numbers.map((number) => {
    const gates = chunks(range(number), 5).map(({ length }) => length);
    const last = gates.at(-1) ?? 0;
    const span = (gates.length - 1) * (GATE.width + 1) + (GATE.width * Math.min(5, last + 1)) / 5;
    const x = end;
    end += span + BETWEEN;
    return { number, gates, x, span };
  });
  const scale = Math.min(1, (width - 2) / end);
  const left = (width - (end - BETWEEN) * scale) / 2;
  const height = GATE.height * scale + 1;
  const paint = { stroke: theme.ink, weight: 0.6, round: true };
  const style = { type: theme.bold, size: 4, colour: theme.ink, align: 'centre' } as const;
  const below = captionOf(caption, width, theme);
  return {
    height: height + NUMBER + below.height,
    gap: GAP,
    drawing: [
      directionOver(width, isFromRight).draw(
        tallies.map(({ number, gates, x, span }) => [
          group(
            { x: left + x * scale, y: 0.4, scale },
            gates.map((count, at) =>
              group({ x: at * (GATE.width + 1) }, lines(strokes(GATE).slice(0, count), paint)),
            ),
          ),
          label(
            theme.words.number(number),
            rect(left + (x - 3) * scale, height, (span + 6) * scale, NUMBER),
            style,
          ),
        ]),
      ),
      group({ y: height + NUMBER }, below.drawing),
    ],
  };
}
