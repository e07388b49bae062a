// Faults and notes, as data. format.ts puts them into words.
import type { Message, Setting } from './message.js';
import type { Place } from './place.js';
import type { ListedFace } from './traits.js';

export interface Diagnostic {
  readonly place?: Place;
  readonly message: Message;
  readonly hint?: Message;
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
export class DiagnosticError extends Error {
  constructor(
    readonly code: 'deck' | 'fit' | 'file' | 'usage',
    readonly faults: readonly Diagnostic[],
    /** To choose from, the likeliest first. They belong to the last fault. */
    readonly readings: readonly Reading[] = [],
    /** The cells at the top of the list that they are readings of. */
    readonly firstRows: readonly (readonly string[])[] = [],
  ) {
    super(`refused: ${code}`);
  }
}

/** What reading a deck turns up, gathered so that one run reports all of it. */
export class Diagnostics {
  readonly faults: Diagnostic[] = [];
  readonly notes: Diagnostic[] = [];

  fault(place: Place, message: Message, hint: Message): void {
    this.faults.push({ place, message, hint });
  }

  note(place: Place, message: Message, hint?: Message): void {
    this.notes.push({ place, message, hint });
  }
}

/** For a fault that leaves nothing more to read. */
export function refuse(place: Place, message: Message, hint: Message): never {
  throw new DiagnosticError('deck', [{ place, message, hint }]);
}

/** `what` is an option, or the host's own name for what was given wrongly. */
export function usageError(what: string | Place, message: Message, hint: Message): DiagnosticError {
  const place = typeof what === 'string' ? { source: what } : what;
  return new DiagnosticError('usage', [{ place, message, hint }]);
}

export function fileError(file: string, message: string, hint?: string): DiagnosticError {
  return new DiagnosticError('file', [{ place: { source: file }, message, hint }]);
}

/** Leaves out those that say the same as an earlier one. */
export function dedupe(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const keyed = diagnostics.map((one) => [JSON.stringify([one.place, one.message]), one] as const);
  return [...new Map(keyed).values()];
}
