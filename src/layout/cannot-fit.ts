// Refuses a piece that is too large, with only those cures that would work.
import { amended } from '../base/amended.js';
import { Refusal } from '../base/findings.js';
import type { Size } from '../base/lengths.js';
import { phrase, setting, type Setting } from '../base/phrase.js';
import { millimetres } from '../base/wording.js';
import type { Print } from '../deck/print-keys.js';

/** No home printer gets nearer the edge than this. */
const LEAST_MARGIN = 3;

export function cannotFit(
  { size, sizedBy = [], bleed = 0 }: { size: Size; sizedBy?: readonly Setting[]; bleed?: number },
  room: Size,
  print: Print,
  fits: (print: Print) => boolean,
  part = '',
): Refusal {
  const helps = (changes: Partial<Print>) => fits(amended(print, changes));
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
  const turning = helps({ turn: true }) ? phrase`; it would fit with ${setting('print.turn')}` : '';
  const left = { width: Math.max(0, room.width), height: Math.max(0, room.height) };
  const piece = millimetres(size) + (bleed > 0 ? ` with ${millimetres(bleed)} of bleed` : '');
  return new Refusal('fit', [
    {
      message: `${piece} can't fit ${part}${print.paper.name} paper, which has ${millimetres(left)} inside the margin`,
      hint: phrase`nothing is ever scaled to fit: use ${smaller}${smaller.length > 0 ? ', or ' : ''}a larger ${setting('print.paper')}${turning}`,
    },
  ]);
}
