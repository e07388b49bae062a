// The last step of reading: take the proposal that clearly wins, or ask.
import type { Place } from '../base/place.js';
import type { TableOptions } from './options.js';

/** One way that a file could be meant, as the options that would say so. */
export interface Proposal {
  readonly options: TableOptions;
  /** How well the file bears it out, next to its rivals. At 0 it is ruled out. */
  readonly odds: number;
}

export interface Doubt {
  readonly place: Place;
  /** Follows "this can be read in two ways, as". */
  readonly reason: string;
}

/** A proposal wins when it has this many times the odds of any other. */
const CLEAR_LEAD = 1_000;

/** Odds that leave no doubt beside odds of about 1. */
export const SURE = CLEAR_LEAD ** 2;

/** Stops a reading. Whoever catches it tries each proposal, to show what it would give. */
export class Question extends Error {
  constructor(
    readonly doubt: Doubt,
    /** The likeliest first. */
    readonly proposals: readonly Proposal[],
  ) {
    super(doubt.reason);
  }
}

/** The likeliest proposal, and then those that it doesn't clearly beat. */
export function contenders<One extends { odds: number }>(proposals: readonly One[]): One[] {
  const ranked = proposals.toSorted((a, b) => b.odds - a.odds);
  return ranked.filter(({ odds }) => odds * CLEAR_LEAD > (ranked[0]?.odds ?? 0));
}

/** A user who has named the columns is never asked, so that a script never stops. */
export function choose(
  proposals: readonly Proposal[],
  doubt: Doubt,
  given: TableOptions,
): TableOptions {
  const left = contenders(proposals);
  if (left.length > 1 && !given.columns) throw new Question(doubt, left);
  return left[0]?.options ?? {};
}
