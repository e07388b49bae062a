import { DiagnosticError } from '../base/diagnostics.js';
import type { Failure } from './messages.js';

/** Whatever was thrown, as something to show. */
export function failureOf(error: unknown): Failure {
  if (error instanceof DiagnosticError) {
    const { faults, readings } = error;
    // The last hint says to type one of the readings, which the page shows as buttons.
    const asked = faults.map((fault, at) =>
      readings.length > 0 && at === faults.length - 1 ? { ...fault, hint: undefined } : fault,
    );
    return { faults: asked, readings };
  }
  const cause = error instanceof Error ? error.message : String(error);
  const hint = 'your work is as it was; try again, or in a newer browser';
  return { faults: [{ message: `something went wrong (${cause})`, hint }], readings: [] };
}
