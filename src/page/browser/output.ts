// How what is made reaches the person: as a download, in a tab, or as a link.
import { formatList } from '../../base/format.js';
import type { NamedBytes } from '../messages.js';
import { fragmentOf } from '../model/link.js';
import { openLink } from '../session/opening.js';
import { addressOf, openTab, revoke } from './addresses.js';
import { deck, session, setup, work } from './live.js';

const ADDRESS_LIFE_MS = 60_000;
const TYPES = { pdf: 'application/pdf', zip: 'application/zip', yaml: 'application/yaml' };

function fileAddress({ name, bytes }: NamedBytes): string {
  const [, type] = Object.entries(TYPES).find(([extension]) => name.endsWith(extension)) ?? [];
  return addressOf(new File([bytes], name, { type }));
}

function deliver(file: NamedBytes, rest: string): void {
  const { name } = file;
  const href = fileAddress(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => revoke(href), ADDRESS_LIFE_MS);
  session.set({ notice: { text: `${name} is in your downloads${rest}` } });
}

const isZip = ({ name }: NamedBytes) => name.endsWith('.zip');

/** A deck, or a backup. */
export function download(file: NamedBytes): void {
  deliver(file, `${isZip(file) ? ', with your photos or font in it' : ''}. “Open” brings it back.`);
}

export function downloadSheets(file: NamedBytes): void {
  deliver(file, isZip(file) ? '. Unzip it, and read instructions.txt first.' : '.');
}

export function openToPrint(pdf: NamedBytes): void {
  // The tab may be reloaded or printed at any time, so its address is kept.
  const address = fileAddress(pdf);
  const does = () => openTab(address);
  // After a long job, a browser wants another press before it opens a tab.
  if (!does())
    session.set({ notice: { text: 'The PDF is ready.', buttons: [{ label: 'Open it', does }] } });
}

const pageAddress = () => location.href.replace(/#.*/s, '');

export async function copyLink(): Promise<void> {
  if (deck.value.opened || !setup.value) {
    const text = "A link can't carry a deck from a file. Press “Save”, and share that file.";
    return session.set({ notice: { text } });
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
  return session.set({ notice: { text: sentences.filter(Boolean).join(' '), link } });
}

export async function followLink(): Promise<void> {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  // Or a reload would open it again.
  history.replaceState(null, '', pageAddress());
  await openLink(work, deck.value.id, fragment);
}
