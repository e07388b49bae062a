// What a job's sheets are handed over as.
import { usageError } from '../../base/diagnostics.js';
import type { Document } from '../../engine/index.js';
import type { Job, NamedBytes } from '../messages.js';
import { cutterZip } from './cutter-zip.js';
import { loadJob } from './deck-file.js';
import { stemOf } from './naming.js';
import { pdfOf, progressOver } from './pdf.js';
import { cutterOf, printJob } from './sheets.js';

type OnProgress = (share: number) => void;

/** A PDF; or where a machine cuts any of it, a zip. */
export async function download(job: Job, onProgress: OnProgress): Promise<NamedBytes> {
  const { document, stem } = await onPaper(job);
  const cutter = cutterOf(document);
  if (!cutter) return namedPdf(document, stem, onProgress);
  return { name: `${stem}-${cutter}.zip`, bytes: await cutterZip(document, stem, onProgress) };
}

export async function toPrint(job: Job, onProgress: OnProgress): Promise<NamedBytes> {
  const { document, stem } = await onPaper(job);
  if (cutterOf(document) !== 'cricut') return namedPdf(document, stem, onProgress);
  const cause = 'a Cricut can cut only what its own program has printed';
  throw usageError('usage', {}, cause, 'download the zip');
}

async function onPaper(job: Job) {
  const { deck } = await loadJob(job, 'paper');
  const document = await printJob(job, deck);
  const { printouts } = document;
  const stem = stemOf(job, deck);
  const piece = printouts.length === 1 ? (printouts[0]?.piece ?? '') : '';
  const words = [stem, deck.id && !stem.includes(piece) && piece, job.only && 'reprint'];
  return { document, stem: words.filter(Boolean).join('-') };
}

async function namedPdf(document: Document, stem: string, onProgress: OnProgress) {
  const bytes = await pdfOf(document, progressOver(document.pages.length, onProgress));
  return { name: `${stem}.pdf`, bytes, hasSteps: document.advice.length > 0 };
}
