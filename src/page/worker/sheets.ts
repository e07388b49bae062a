// From a checked deck to its document, for the preview and for the PDF alike.
import { DiagnosticError, msg, type Diagnostic } from '../../base/diagnostics.js';
import { piecesOf, print, type Document, type LoadedDeck } from '../../engine/index.js';
import type { Job } from '../messages.js';
import { placeOn } from '../model/start.js';

export async function printJob(
  job: Job,
  deck: LoadedDeck,
  onDiagnostic?: (one: Diagnostic) => void,
) {
  const kit = piecesOf(deck).map(({ name }) => name);
  const pieces = job.isFirstPieceOnly && kit.length > 1 ? kit.slice(0, 1) : undefined;
  const start = placeOn(deck.print.stock, job.start);
  const started = start > 1 ? { ...deck, print: { ...deck.print, start } } : deck;
  try {
    return await print([{ deck: started, pieces }], {
      only: job.only ? [job.only] : undefined,
      onDiagnostic,
    });
  } catch (error) {
    if (!(error instanceof DiagnosticError)) throw error;
    // With other letters every example in the rules may fail, and one is enough to say so.
    const errors = error.diagnostics.filter(
      (one, at, all) => !job.rows || one.code !== 'example' || all[at - 1]?.code !== 'example',
    );
    throw new DiagnosticError(
      error.kind,
      errors.map((one) => withLeavingOut(one, job)),
    );
  }
}

/** The fix that leaves a piece out is always a button. */
function withLeavingOut(error: Diagnostic, job: Job): Diagnostic {
  const fixes = error.fixes.filter(({ key, value }) => key === 'pieces' && value);
  if (error.code !== 'example') return { ...error, hints: [...error.hints, ...fixes] };
  if (!job.rows || fixes.length === 0) return error;
  // A game's rules show its own letters, so with others there is no other cure.
  const message = msg`the rules can't be printed, as ${error.message}`;
  return { ...error, place: { option: 'pieces' }, message, hints: fixes, fixes };
}

/** The machine that is to cut any of it. */
export const cutterOf = ({ printouts }: Document) =>
  printouts.find(({ cuts }) => cuts)?.print.cutter;
