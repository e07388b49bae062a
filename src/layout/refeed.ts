// Backs on a printer with one side: every front is printed, and then the stack goes in again.
import { info, msg, setting, type Diagnostic } from '../base/diagnostics.js';
import { formatPages } from '../base/format.js';
import { range } from '../drawing/geometry.js';
import type { Print } from '../settings/print-keys.js';

/**
 * Takes fronts and backs in turn. The last sheet printed lies on top of the stack, and a printer
 * takes from the top, so the backs are in reverse unless the stack is turned over.
 */
export function frontsThenBacks<Side>(sides: readonly Side[], { refeed }: Print): Side[] {
  const backs = sides.filter((_, at) => at % 2 === 1);
  const fronts = sides.filter((_, at) => at % 2 === 0);
  return [...fronts, ...(refeed === 'unturned' ? backs.toReversed() : backs)];
}

export function refeedInstruction(sheets: number, { refeed, flip }: Print): Diagnostic {
  const pagesFrom = (first: number) => formatPages(range(sheets).map((at) => first + at));
  const paper = sheets > 1 ? 'the whole stack' : 'the sheet';
  const move =
    refeed === 'unturned' ? `Keep ${paper} the same side up as it came out` : `Turn ${paper} over`;
  const edge = `the edge that came out ${flip === 'long' ? 'first' : 'last'} going in first`;
  const steps = `print ${pagesFrom(1)}. ${move}, and put it back in the printer with ${edge}. Then print ${pagesFrom(sheets + 1)}`;
  return info('refeed', steps);
}

/** Nothing but a trial tells which side of its paper a printer prints on. */
export function refeedDoubt({ backs, refeed }: Print): Diagnostic[] {
  if (backs !== 'manual' || refeed) return [];
  const message = msg`some printers need ${setting('print.refeed', 'unturned')}, or the backs land on the fronts: the printer test tells which yours is`;
  return [
    {
      ...info('test-print', message),
      hints: [{ command: `calibrate --backs manual`, does: 'makes it' }],
    },
  ];
}
