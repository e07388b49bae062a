// Offers a smaller margin where that would save paper. It applies to every piece of the run, so it
// is named only once it is known to work for them all.
import { phrase, setting } from '../base/phrase.js';
import { counted } from '../base/wording.js';
import { MARGIN } from '../deck/print-keys.js';
import type { Printout } from './printout.js';

const SMALL = { ends: MARGIN.sides, sides: MARGIN.sides };

export function withMarginOffer(printouts: readonly Printout[]): readonly Printout[] {
  // Whoever has set a margin knows their printer.
  const isUsual = ({ print: { margin } }: Printout) =>
    margin.ends === MARGIN.ends && margin.sides === MARGIN.sides;
  if (printouts.some((one) => one.singles ?? !isUsual(one))) return printouts;
  const savings = printouts.map((one) => one.sheets - (one.sheetsWith(SMALL) ?? Infinity));
  const saved = savings.reduce((sum, sheets) => sum + sheets, 0);
  const inAll = savings.filter((sheets) => sheets !== 0).length > 1 ? ' in all' : '';
  const offer = phrase`${setting('print.margin', `${SMALL.ends}mm`)} saves ${counted(saved, 'sheet')}${inAll}, if your printer can print that near the top and bottom`;
  const first = saved > 0 ? savings.findIndex((sheets) => sheets > 0) : -1;
  return printouts.map((one, at) =>
    at === first ? { ...one, advice: [offer, ...one.advice] } : one,
  );
}
