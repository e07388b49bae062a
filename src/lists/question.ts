// What isn't certain is asked, and never guessed.
import type { Message, Place } from '../base/diagnostics.js';
import type { Strays, TableOptions } from './options.js';
import type { Row } from './parse/grid.js';

interface Subject {
  readonly place: Place;
  /** To show beside the question. */
  readonly rows?: readonly Row[];
}

/** Stops a reading. Whoever catches it tries each answer, to show what it would give. */
export class Question extends Error {
  constructor(
    readonly subject: Subject,
    /** Follows "this can be read in two ways, as". */
    readonly reason: Message,
    /** In the order of the menu. */
    readonly answers: readonly TableOptions[],
  ) {
    super('a question');
  }
}

/** Whether to leave out what may be no part of the list. Only the person can say. */
export function skipsStrays(
  subject: Subject,
  { strays: said }: TableOptions,
  reason: Message,
  menu: readonly Strays[] = ['skip', 'print'],
): boolean {
  if (said) return said !== 'print';
  const answers = menu.map((strays) => ({ strays }));
  throw new Question(subject, reason, answers);
}
