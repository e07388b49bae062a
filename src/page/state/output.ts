// What leaves the page: the PDF and the deck file.
import { job } from './current-work.js';
import { busy, showError, toast, whileBusy } from './toast.js';
import { taskWorker } from './workers.js';

const MAKING = 'Making the PDF';
const ADDRESS_LIFE_MS = 60_000;

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
}

async function withPdf(use: (pdf: File) => void): Promise<void> {
  if (busy.value) return;
  await whileBusy(MAKING, async () => {
    try {
      use(
        await taskWorker.run(
          'download',
          job.value,
          (share) => (busy.value = { doing: MAKING, share }),
        ),
      );
    } catch (error) {
      showError('The PDF was not made.', error);
    }
  });
}

export function downloadPdf(): Promise<void> {
  return withPdf((pdf) => {
    download(pdf);
    toast.value = { text: `${pdf.name} is in your downloads.` };
  });
}

export function openToPrint(): Promise<void> {
  return withPdf((pdf) => {
    // The tab may be reloaded or printed at any time, so its address is kept.
    const address = URL.createObjectURL(pdf);
    const run = () => open(address, '_blank');
    // After a long job, a browser wants another press before it opens a tab.
    if (!run()) toast.value = { text: 'The PDF is ready.', actions: [{ label: 'Open it', run }] };
  });
}

export function saveDeck(): Promise<void> {
  return whileBusy('Saving', async () => {
    try {
      const file = await taskWorker.run('save', job.value);
      download(file);
      const holds = file.name.endsWith('.zip') ? ', with your photos or font in it' : '';
      toast.value = { text: `${file.name} is in your downloads${holds}. “Open” brings it back.` };
    } catch (error) {
      showError('The deck was not saved.', error);
    }
  });
}
