// Puts printouts into one file, so that nothing lands on the back of something to be cut.
import { sumOf } from '../base/arrays.js';
import { info, msg, setting, type Diagnostic } from '../base/diagnostics.js';
import { capitalised, formatCount } from '../base/format.js';
import { group, type Drawing } from '../drawing/drawing.js';
import { MARGIN, isByHand, type Print } from '../settings/print-keys.js';
import type { Printout } from './printout.js';
import { frontsThenBacks, refeedInstruction } from './refeed.js';
import { paperAdvice } from './stock-advice.js';

export interface Page {
  readonly drawing: Drawing;
  readonly printout: Printout;
  /** Counted through the file from 0. A back has its front's. */
  readonly sheet: number;
  /** On the first page of each printout, where there are several. */
  readonly bookmark?: string;
}

/** All that an exporter needs. */
export interface Document {
  readonly title: string;
  readonly language?: string;
  /** What to ask of the printer. Left out where either one side or two will do. */
  readonly sides?: 'one' | Print['flip'];
  readonly printouts: readonly Printout[];
  /** As each would be in a file of its own, with its own key. */
  readonly apart: readonly Printout[];
  readonly pages: readonly Page[];
  readonly sheets: number;
  /** What to mind when printing the file as a whole. */
  readonly advice: readonly Diagnostic[];
}

const BLANK_PAGE = group({});
const SMALL = { ends: MARGIN.sides, sides: MARGIN.sides };

export function toDocument(apart: readonly Printout[]): Document {
  const printouts = apart.map((one) =>
    one.withOthers && apart.length > 1 ? { ...one, ...one.withOthers, withOthers: undefined } : one,
  );
  const duplex = printouts.find(({ sides }) => sides === 'duplex');
  const decks = [...new Set(printouts.map(({ deckName }) => deckName))];
  const [only, other] = printouts;
  const sides = printouts.flatMap((printout) => {
    const { deckName, title, sets } = printout;
    const withBacks = (set: readonly Drawing[]) => {
      if (printout.sides === 'one') return set.flatMap((page) => [page, BLANK_PAGE]);
      return set.length % 2 === 0 ? set : [...set, BLANK_PAGE];
    };
    const bookmark = decks.length > 1 ? `${deckName}: ${title}` : capitalised(title);
    return (duplex ? sets.flatMap(withBacks) : sets.flat()).map((drawing, at) => ({
      drawing,
      printout,
      bookmark: other && at === 0 ? bookmark : undefined,
    }));
  });
  const perSheet = duplex ? 2 : 1;
  const inTurn = sides.map((page, at): Page => ({ ...page, sheet: Math.floor(at / perSheet) }));
  const sheets = sides.length / perSheet;
  const byHand = duplex && isByHand(duplex.print) ? duplex.print : undefined;
  const pages = byHand ? frontsThenBacks(inTurn, byHand) : inTurn;
  // Two sets of a one-page piece must not share a sheet.
  const isEither =
    !other &&
    only?.sides === 'either' &&
    (only.sets.length === 1 || only.sets.every((set) => set.length % 2 === 0));
  return {
    title: only && !other ? `${only.deckName}: ${only.title}` : decks.join(', '),
    language: only?.language ?? 'en',
    sides: byHand ? 'one' : (duplex?.print.flip ?? (isEither ? undefined : 'one')),
    printouts,
    apart,
    pages,
    sheets,
    advice: [...paperAdvice(pages), ...(byHand ? [refeedInstruction(sheets, byHand)] : [])],
  };
}

/**
 * Offers a smaller margin where that would save paper. It applies to every piece of the run, so it
 * is named only once it is known to work for them all.
 */
export function withMarginOffer(printouts: readonly Printout[]): readonly Printout[] {
  // Whoever has set a margin knows their printer.
  const isUsual = ({ print: { margin } }: Printout) =>
    margin.ends === MARGIN.ends && margin.sides === MARGIN.sides;
  if (printouts.some((one) => one.singles ?? !isUsual(one))) return printouts;
  const savings = printouts.map((one) => one.sheets - (one.sheetsWith(SMALL) ?? Infinity));
  const saved = sumOf(savings, (sheets) => sheets);
  const inAll = savings.filter((sheets) => sheets !== 0).length > 1 ? ' in all' : '';
  const offer = msg`${setting('print.margin', `${SMALL.ends}mm`)} saves ${formatCount(saved, 'sheet')}${inAll}, if your printer can print that near the top and bottom`;
  const first = saved > 0 ? savings.findIndex((sheets) => sheets > 0) : -1;
  return printouts.map((one, at) =>
    at === first ? { ...one, advice: [info('saves-paper', offer), ...one.advice] } : one,
  );
}
