// Copying a link, and following one.
import { formatList } from '../../base/format.js';
import { isBlank } from '../model/deck.js';
import { deckIn, fragmentOf } from '../model/link.js';
import { addDeck } from './decks.js';
import { jobOf } from './job.js';
import { deck } from './library.js';
import { setup } from './preview.js';
import { showError, toast, whileBusy } from './toast.js';
import { taskWorker } from './workers.js';

const pageAddress = () => location.href.replace(/#.*/s, '');

export async function copyLink(): Promise<void> {
  if (deck.value.opened || !setup.value) {
    toast.value = {
      text: "A link can't carry a deck from a file. Press “Save”, and share that file.",
    };
    return;
  }
  const { fragment, leftOut } = fragmentOf(deck.value, setup.value);
  const link = `${pageAddress()}#${fragment}`;
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    isCopied = false;
  }
  const sentences = [
    isCopied ? 'A link to these choices is copied.' : 'Copy this link to your choices.',
    leftOut.length > 0 && `It leaves out ${formatList(leftOut)}; “Save” keeps everything.`,
    location.protocol === 'file:' && 'It works wherever the page is in this same folder.',
  ];
  toast.value = { text: sentences.filter(Boolean).join(' '), link };
}

/** A link makes a deck of its own, once its settings have been checked. */
export async function followLink(): Promise<void> {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  // Or a reload would open it again.
  history.replaceState(null, '', pageAddress());
  await whileBusy('Opening the link', async () => {
    const linked = deckIn(fragment);
    await taskWorker.run('check', { ...jobOf(linked), printer: {} });
    const isKept = !isBlank(linked);
    addDeck(linked, { isKept, text: isKept ? 'The link has opened as a new deck.' : '' });
  }).catch((error) => showError("The link can't be used, and your work is as it was.", error));
}
