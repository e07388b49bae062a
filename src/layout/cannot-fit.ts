// Refuses a piece that is too large, with only those cures that would work.
import { DiagnosticError, fitError, msg, setting, type Setting } from '../base/diagnostics.js';
import { formatLength } from '../base/format.js';
import type { Size } from '../base/lengths.js';
import { withChanges } from '../base/objects.js';
import type { Print } from '../settings/print-keys.js';

/** No home printer gets nearer the edge than this. */
const LEAST_MARGIN = 3;

export function cannotFitError(
  { size, sizedBy = [], bleed = 0 }: { size: Size; sizedBy?: readonly Setting[]; bleed?: number },
  room: Size,
  print: Print,
  fits: (print: Print) => boolean,
  part = '',
): DiagnosticError {
  const helps = (changes: Partial<Print>) => fits(withChanges(print, changes));
  const { ends, sides } = print.margin;
  const margin = { ends: Math.min(ends, LEAST_MARGIN), sides: Math.min(sides, LEAST_MARGIN) };
  const smaller = [
    ...sizedBy,
    ...(helps({ bleed: 0 }) ? [setting('print.bleed')] : []),
    ...(helps({ margin }) ? [setting('print.margin')] : []),
  ].flatMap((one, at, all) => [
    at === 0 ? 'a smaller ' : at === all.length - 1 ? ' or ' : ', ',
    one,
  ]);
  const turning = helps({ turn: true }) ? msg`; it would fit with ${setting('print.turn')}` : '';
  const left = { width: Math.max(0, room.width), height: Math.max(0, room.height) };
  const piece = formatLength(size) + (bleed > 0 ? ` with ${formatLength(bleed)} of bleed` : '');
  return fitError(
    `${piece} can't fit ${part}${print.paper.name} paper, which has ${formatLength(left)} inside the margin`,
    msg`nothing is ever scaled to fit: use ${smaller}${smaller.length > 0 ? ', or ' : ''}a larger ${setting('print.paper')}${turning}`,
  );
}
