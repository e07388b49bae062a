// From a checked deck to its document, for the preview and for the PDF alike.
import { DiagnosticError, msg, type Diagnostic } from '../../base/diagnostics.js';
import { piecesOf, print, type LoadedDeck } from '../../engine/index.js';
import type { Job, NamedBytes } from '../messages.js';
import { loadJob } from './deck-file.js';
import { stemOf } from './naming.js';

export async function printJob(
  job: Job,
  deck: LoadedDeck,
  onDiagnostic?: (one: Diagnostic) => void,
) {
  const kit = piecesOf(deck).map(({ name }) => name);
  const pieces = job.isFirstPieceOnly && kit.length > 1 ? kit.slice(0, 1) : undefined;
  const { stock } = deck.print;
  const { start = 1 } = job;
  const isOnSheet = stock && start <= stock.columns * stock.rows;
  const started = isOnSheet ? { ...deck, print: { ...deck.print, start } } : deck;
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

const PROGRESS_STEPS = 50;

export async function download(job: Job, onProgress: (share: number) => void): Promise<NamedBytes> {
  const { deck } = await loadJob(job, 'paper');
  const document = await printJob(job, deck);
  const { pages, printouts } = document;
  // Starting pdfkit can wait until the first sheet is in view.
  const { toPdf } = await import('../../export/pdf.js');
  let done = 0;
  const bytes = await toPdf(document, async () => {
    if (++done % Math.ceil(pages.length / PROGRESS_STEPS) === 0) onProgress(done / pages.length);
  });
  const stem = stemOf(job, deck);
  const piece = printouts.length === 1 ? (printouts[0]?.piece ?? '') : '';
  const words = [stem, deck.id && !stem.includes(piece) && piece, job.only && 'reprint'];
  return { name: `${words.filter(Boolean).join('-')}.pdf`, bytes: bytes.slice() };
}
