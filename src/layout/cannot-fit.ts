// Refuses a piece that is too large, with only those cures that would work.
import { DiagnosticError, fitError, msg, setting } from '../base/diagnostics.js';
import { formatLength } from '../base/format.js';
import type { Size } from '../base/lengths.js';
import type { Sized } from '../drawing/artwork.js';
import { square } from '../drawing/geometry.js';
import { PAPER_SIDES } from '../settings/fields.js';
import { LEAST_MARGIN, type Print } from '../settings/print-keys.js';
import { keysSetBy, remedyHint, type Remedies } from '../settings/remedies.js';

type Misfit = Sized & { readonly size: Size; readonly bleed?: number };
/** Whether the piece could be printed so; at another size, if one is given. */
type Fits = (print: Print, size?: Size) => boolean;

export function cannotFitError(
  misfit: Misfit,
  room: Size,
  print: Print,
  fits: Fits,
  part = '',
): DiagnosticError {
  const { size, bleed = 0 } = misfit;
  const remedies = remedyHint(remediesFor(misfit, print, fits), keysSetBy(print.stock));
  const wouldTurn = fits({ ...print, turn: true });
  const turning = wouldTurn ? msg`; it would fit with ${setting('print.turn')}` : '';
  const left = { width: Math.max(0, room.width), height: Math.max(0, room.height) };
  const piece = formatLength(size) + (bleed > 0 ? ` with ${formatLength(bleed)} of bleed` : '');
  return fitError(
    `${piece} can't fit ${part}${print.paper.name} paper, which has ${formatLength(left)} inside the margin`,
    msg`nothing is ever scaled to fit: ${remedies}${turning}`,
  );
}

/** Each is tried at its limit. */
function remediesFor(misfit: Misfit, print: Print, fits: Fits): Remedies {
  const { size, sizedBy = [], growsWithPaper } = misfit;
  const helps = (changes: Partial<Print>) => !growsWithPaper && fits({ ...print, ...changes });
  const { ends, sides } = print.margin;
  const margin = { ends: Math.min(ends, LEAST_MARGIN), sides: Math.min(sides, LEAST_MARGIN) };
  const paper = { ...print.paper, ...square(PAPER_SIDES.most) };
  const own = (isOfUse: (least: Size) => boolean) =>
    sizedBy.filter(({ least }) => !least || isOfUse(least)).map(({ key }) => setting(key));
  const smaller = [
    ...own((least) => fits(print, least)),
    ...(helps({ bleed: 0 }) ? [setting('print.bleed')] : []),
    ...(helps({ margin }) ? [setting('print.margin')] : []),
  ];
  const larger = [setting('print.paper')];
  if (helps({ paper })) return { smaller, larger };
  if (smaller.length > 0) return { smaller };
  return {
    smaller: own(({ width, height }) => width < size.width || height < size.height),
    larger: Math.min(print.paper.width, print.paper.height) < PAPER_SIDES.most ? larger : [],
    isAllNeeded: true,
  };
}
