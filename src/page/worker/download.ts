import { safePath } from '../file-names.js';
import type { Job } from '../messages.js';
import { checkedDeck, deckFileOf, listOf } from './deck.js';
import { pageHost } from './host.js';
import { compiled } from './sheets.js';

const PROGRESS_STEPS = 50;

export async function download(job: Job, onProgress: (share: number) => void): Promise<File> {
  const deck = await checkedDeck(job, await deckFileOf(job), (await listOf(job)).rows);
  const { document } = await compiled(job, deck, pageHost(job.files, 'paper'));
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
