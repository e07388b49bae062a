// Numbers as they are scored: in pickets and gates.
import { sumOf } from '../../base/arrays.js';
import { column, row, type Box } from '../../boxes/index.js';
import { group } from '../../drawing/drawing.js';
import { chunks, range } from '../../drawing/geometry.js';
import { lines } from '../../drawing/shapes.js';
import type { Theme } from '../../theme/theme.js';
import { strokes } from '../scores/gate-marks.js';
import { MARGIN, captionOf } from './example-pieces.js';
import type { RulesBlock } from './keys.js';

const GATE = { width: 12, height: 9 };
const BETWEEN = 7;

export function tallyBox(
  { numbers, caption }: Extract<RulesBlock, { kind: 'tally' }>,
  width: number,
  theme: Theme,
): Box {
  const tallies = numbers.map((number) => {
    const gates = chunks(range(number), 5).map(({ length }) => length);
    const last = gates.at(-1) ?? 0;
    const span = (gates.length - 1) * (GATE.width + 1) + (GATE.width * Math.min(5, last + 1)) / 5;
    return { number, gates, span };
  });
  const scale = Math.min(1, (width - 2) / sumOf(tallies, ({ span }) => span + BETWEEN));
  const paint = { stroke: theme.ink, weight: 0.6, round: true };
  const boxes = tallies.map(({ number, gates, span }) => {
    const marks = gates.map((count, at) =>
      group({ x: at * (GATE.width + 1) }, lines(strokes(GATE).slice(0, count), paint)),
    );
    return column(
      { width: (span + 6) * scale },
      {
        width: span * scale,
        height: GATE.height * scale,
        margin: [0.4, 0, 0.6],
        draw: () => group({ scale }, marks),
      },
      { text: theme.words.number(number), style: 'label', size: 4, height: 5 },
    );
  });
  return column(
    { margin: MARGIN },
    row({ gap: scale, height: 'fit' }, boxes),
    captionOf(caption, width, theme),
  );
}
