import { faultsText } from '../base/render-diagnostics.js';
import type { Fault, Reading } from './types.js';

/** Everything that letterdeck refuses is refused with this error. */
export class LetterdeckError extends Error {
  override readonly name = 'LetterdeckError';

  constructor(
    /**
     * `deck`: the deck is wrong or over a limit. `fit`: a piece can't fit the paper.
     * `file`: a file can't be read or written. `usage`: a flag or an option is wrong.
     */
    readonly code: 'deck' | 'fit' | 'file' | 'usage',
    /** Every fault found, not only the first. */
    readonly faults: readonly Fault[],
    /** Where a file could be meant in several ways, those ways, the likeliest first. */
    readonly readings: readonly Reading[] = [],
  ) {
    super(faultsText(faults));
  }
}
