import { DiagnosticError, errorAt } from '../base/diagnostics.js';
import type { Failure } from './messages.js';

/** Whatever was thrown, as something to show. */
export function failureOf(error: unknown): Failure {
  if (error instanceof DiagnosticError) {
    // A question's hint says to type one of its readings, which the page shows as buttons.
    const errors = error.diagnostics.map((one) =>
      one.code === 'ambiguous' ? { ...one, hints: [] } : one,
    );
    return { errors, readings: error.readings };
  }
  const cause = error instanceof Error ? error.message : String(error);
  const hint = 'your work is as it was; try again, or in a newer browser';
  const errors = [errorAt('internal', undefined, `something went wrong (${cause})`, hint)];
  return { errors, readings: [] };
}
