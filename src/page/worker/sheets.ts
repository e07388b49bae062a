// From a checked deck to its document, for the preview and for the PDF alike.
import { DiagnosticError, msg, usageError, type Diagnostic } from '../../base/diagnostics.js';
import { piecesOf, print, type LoadedDeck } from '../../engine/index.js';
import { safePath } from '../file-names.js';
import type { Job } from '../messages.js';
import { loadJob } from './deck.js';

export async function printJob(
  job: Job,
  deck: LoadedDeck,
  onDiagnostic?: (one: Diagnostic) => void,
) {
  const { list, only = '' } = job.draft;
  const kit = piecesOf(deck).map(({ name }) => name);
  const pieces = job.isFirstPieceOnly && kit.length > 1 ? kit.slice(0, 1) : undefined;
  try {
    return await print([{ deck, pieces }], {
      only: /[^\s,]/.test(only) ? [only.trim()] : undefined,
      onDiagnostic,
    });
  } catch (error) {
    // A game's rules show its own letters, so with others the cure is to do without them.
    const isRulesAlone =
      error instanceof DiagnosticError &&
      error.diagnostics.every(({ place }) => place?.path?.[0] === 'rules');
    if (!list || !isRulesAlone || (pieces ?? kit).length === 1) throw error;
    const cause = msg`the rules can't be printed, as ${error.diagnostics[0]?.message ?? ''}`;
    throw usageError('example', { option: 'pieces' }, cause, 'untick “Rules” to print the rest');
  }
}

const PROGRESS_STEPS = 50;

export async function download(job: Job, onProgress: (share: number) => void): Promise<File> {
  const deck = await loadJob(job, 'paper');
  const document = await printJob(job, deck);
  const { pages, printouts } = document;
  // Starting pdfkit can wait until the first sheet is in view.
  const { toPdf } = await import('../../export/pdf.js');
  let done = 0;
  const bytes = await toPdf(document, async () => {
    if (++done % Math.ceil(pages.length / PROGRESS_STEPS) === 0) onProgress(done / pages.length);
  });
  const words = [deck.id, printouts.length === 1 && printouts[0]?.piece].filter(Boolean);
  const name = `${safePath(words.join('-'))}.pdf`;
  return new File([bytes.slice()], name, { type: 'application/pdf' });
}
