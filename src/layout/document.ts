// Puts printouts into one file, so that nothing lands on the back of something to be cut.
import { capitalised } from '../base/wording.js';
import type { Print } from '../deck/schema.js';
import { group, type Drawing, type Size } from '../drawing/drawing.js';
import type { Printout } from './printout.js';

export interface Chapter {
  readonly title: string;
  readonly paper: Size;
  readonly pages: readonly Drawing[];
}

/** Everything that one PDF holds. It has a chapter for each printout. */
export interface Book {
  readonly title: string;
  /** What to ask of the printer. Left out where either one side or two will do. */
  readonly sides?: 'one' | Print['flip'];
  readonly chapters: readonly Chapter[];
}

const BLANK_PAGE = group({});

export function bind(printouts: readonly Printout[]): Book {
  const duplex = printouts.find(({ sides }) => sides === 'duplex');
  const decks = [...new Set(printouts.map(({ deck }) => deck))];
  const chapters = printouts.map(({ deck, piece, print, sets, sides }): Chapter => {
    const withBacks = (pages: readonly Drawing[]) => {
      if (sides === 'one') return pages.flatMap((page) => [page, BLANK_PAGE]);
      return pages.length % 2 === 0 ? pages : [...pages, BLANK_PAGE];
    };
    return {
      title: decks.length > 1 ? `${deck}: ${piece}` : capitalised(piece),
      paper: print.paper,
      pages: duplex ? sets.flatMap(withBacks) : sets.flat(),
    };
  });
  const [only, other] = printouts;
  // Two sets of a one-page piece must not share a sheet.
  const isEither =
    !other &&
    only?.sides === 'either' &&
    (only.sets.length === 1 || only.sets.every((pages) => pages.length % 2 === 0));
  return {
    title: only && !other ? `${only.deck}: ${only.piece}` : decks.join(', '),
    sides: duplex?.print.flip ?? (isEither ? undefined : 'one'),
    chapters,
  };
}
