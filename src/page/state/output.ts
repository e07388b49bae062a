// What leaves the page: the PDF and the deck file.
import type { Job, NamedBytes } from '../messages.js';
import { addressOf, openTab, revoke } from './addresses.js';
import { job, onceRead, reprint } from './job.js';
import { deck } from './library.js';
import { busy, showError, toast, whileBusy, whileSwitching } from './toast.js';
import { taskWorker } from './workers.js';

const MAKING = 'Making the PDF';
const ADDRESS_LIFE_MS = 60_000;
const TYPES = { pdf: 'application/pdf', zip: 'application/zip', yaml: 'application/yaml' };

/** Runs in place of any of these while the list is in question. */
type Ask = () => void;

function fileAddress({ name, bytes }: NamedBytes): string {
  const [, type] = Object.entries(TYPES).find(([extension]) => name.endsWith(extension)) ?? [];
  return addressOf(new File([bytes], name, { type }));
}

function download(file: NamedBytes): void {
  const link = Object.assign(document.createElement('a'), {
    href: fileAddress(file),
    download: file.name,
  });
  link.click();
  setTimeout(() => revoke(link.href), ADDRESS_LIFE_MS);
}

/** Waits for whatever is being opened. A second press of the same button is the same wish. */
async function withJob(
  doing: string,
  failed: string,
  ask: Ask,
  use: (ready: Job) => Promise<void>,
) {
  if (busy.value?.doing === doing) return;
  await whileBusy(doing, async () => {
    await whileSwitching(() => Promise.resolve());
    if ((await onceRead(deck.value, taskWorker)).input?.read?.question) {
      toast.value = { text: 'First answer the question about your list.' };
      ask();
    } else await use(job.value);
  }).catch((error) => showError(failed, error));
}

function withPdf(ask: Ask, use: (pdf: NamedBytes) => void): Promise<void> {
  return withJob(MAKING, 'The PDF was not made.', ask, async (ready) => {
    use(
      await taskWorker.run('download', ready, (share) => (busy.value = { doing: MAKING, share })),
    );
    if (ready.only === reprint.value.trim()) reprint.value = '';
  });
}

export function downloadPdf(ask: Ask): Promise<void> {
  return withPdf(ask, (pdf) => {
    download(pdf);
    toast.value = { text: `${pdf.name} is in your downloads.` };
  });
}

export function openToPrint(ask: Ask): Promise<void> {
  return withPdf(ask, (pdf) => {
    // The tab may be reloaded or printed at any time, so its address is kept.
    const address = fileAddress(pdf);
    const run = () => openTab(address);
    // After a long job, a browser wants another press before it opens a tab.
    if (!run()) toast.value = { text: 'The PDF is ready.', actions: [{ label: 'Open it', run }] };
  });
}

export function saveDeck(ask: Ask): Promise<void> {
  return withJob('Saving', 'The deck was not saved, as it would not print.', ask, async (ready) => {
    const file = await taskWorker.run('save', { ...ready, only: undefined });
    download(file);
    const holds = file.name.endsWith('.zip') ? ', with your photos or font in it' : '';
    toast.value = { text: `${file.name} is in your downloads${holds}. “Open” brings it back.` };
  });
}
