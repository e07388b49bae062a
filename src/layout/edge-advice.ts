// Warns of pieces that lie where some printers can't reach. A margin is named only once it is
// known to work, since it applies to every piece of the run.
import { phrase, setting, type Phrase } from '../base/phrase.js';
import { counted, millimetres } from '../base/wording.js';
import { TOLERANCE } from '../drawing/geometry.js';
import { DEAD_ZONE } from './paper.js';
import type { Printout } from './printout.js';

export function withEdgeAdvice(printouts: readonly Printout[]): Printout[] {
  return printouts.map((printout) => {
    const { clearance = Infinity, advice } = printout;
    if (clearance >= DEAD_ZONE - TOLERANCE) return printout;
    const distance = millimetres(Math.floor(clearance * 10 + 0.01) / 10);
    const warning = phrase`${distance} from the top and bottom, which some printers clip; ${cureFor(printout, printouts)}`;
    return { ...printout, advice: [warning, ...advice] };
  });
}

function cureFor(printout: Printout, all: readonly Printout[]): Phrase {
  // Rounded down, so that it leaves no less room than there is now.
  const sides = Math.floor(printout.print.margin.sides * 100 + TOLERANCE) / 100;
  const margin = { ends: DEAD_ZONE, sides };
  const sheets = printout.sheetsWith(margin);
  if (sheets === undefined)
    return phrase`only a larger ${setting('print.paper')} or a smaller piece avoids that`;
  const cure = setting('print.margin', `${DEAD_ZONE}mm,${sides}mm`);
  const cost = sheets > printout.sheets ? `, on ${counted(sheets, 'sheet')}` : '';
  const suitsAll = all.every((other) => other.sheetsWith(margin) !== undefined);
  return phrase`${suitsAll ? '' : 'printing it alone with '}${cure} avoids that${cost}`;
}
