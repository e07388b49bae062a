import type { Reading } from './types.js';

/** One thing that is wrong: where, why, and what to do about it. */
export interface Fault {
  /** Such as `deck.yaml:7:16: tiles.size`, `letters.csv: row 3` or `--size`. */
  readonly place?: string;
  readonly message: string;
  readonly hint?: string;
}

const FAULTS_SHOWN = 100;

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
    const lines = faults.slice(0, FAULTS_SHOWN).map(describe);
    if (faults.length > FAULTS_SHOWN) lines.push(`and ${faults.length - FAULTS_SHOWN} more`);
    super(lines.join('\n'));
  }
}

function describe({ place, message, hint }: Fault): string {
  return (place ? `${place}: ` : '') + message + (hint ? `\n  hint: ${hint}` : '');
}
