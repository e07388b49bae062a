// Faults and notes, as data. voice.ts puts them into words.
import type { Phrase, Setting } from './phrase.js';
import type { ListedFace } from './traits.js';
import type { Place } from './place.js';

export interface Finding {
  readonly place?: Place;
  readonly message: Phrase;
  readonly hint?: Phrase;
  /** For the few that a host acts on. `gave-way`: the key at its place was set aside. */
  readonly code?: 'gave-way';
}

/** One way to read a file that could be meant in several, and what it really gives. */
export interface Reading {
  readonly options: readonly Required<Setting>[];
  readonly total: number;
  readonly letters: readonly ListedFace[];
}

/** Ends a run. The codes are those of the public `LetterdeckError`. */
export class Refusal extends Error {
  constructor(
    readonly code: 'deck' | 'fit' | 'file' | 'usage',
    readonly faults: readonly Finding[],
    /** To choose from, the likeliest first. They belong to the last fault. */
    readonly readings: readonly Reading[] = [],
    /** The cells at the top of the list that they are readings of. */
    readonly firstRows: readonly (readonly string[])[] = [],
  ) {
    super(`refused: ${code}`);
  }
}

/** What reading a deck turns up, gathered so that one run reports all of it. */
export class Findings {
  readonly faults: Finding[] = [];
  readonly notes: Finding[] = [];

  fault(place: Place, message: Phrase, hint: Phrase): void {
    this.faults.push({ place, message, hint });
  }

  note(place: Place, message: Phrase, hint?: Phrase): void {
    this.notes.push({ place, message, hint });
  }
}

/** For a fault that leaves nothing more to read. */
export function refuse(place: Place, message: Phrase, hint: Phrase): never {
  throw new Refusal('deck', [{ place, message, hint }]);
}

/** `what` is an option, or the host's own name for what was given wrongly. */
export function misuse(what: string | Place, message: Phrase, hint: Phrase): Refusal {
  const place = typeof what === 'string' ? { source: what } : what;
  return new Refusal('usage', [{ place, message, hint }]);
}

export function fileFault(file: string, message: string, hint?: string): Refusal {
  return new Refusal('file', [{ place: { source: file }, message, hint }]);
}

/** Leaves out those that say the same as an earlier one. */
export function distinct(findings: readonly Finding[]): Finding[] {
  const keyed = findings.map((one) => [JSON.stringify([one.place, one.message]), one] as const);
  return [...new Map(keyed).values()];
}
