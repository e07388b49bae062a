// What the build put in the HTML beside the script. Only the opening screen and the worker's code come before it.
import { memoize } from '../../base/memoize.js';
import { fromBase64, unpack } from '../packed.js';

/** All has been read but the pictures and the fonts for other scripts, which are most of the file. */
export const ready = new Promise((resolve) => addEventListener('ready', resolve));
const LOOK_AGAIN_MS = 10;

function textOf(id: string): string {
  return document.getElementById(id)?.textContent ?? '';
}

const recordIn = memoize(
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the build wrote it
  (id: string) => JSON.parse(textOf(id)) as Readonly<Record<string, string>>,
);

/** Fonts, decks and languages, by their paths. */
export const packedFiles = () => recordIn('packed');
/** The picture of a product, or the icon, as an address that holds it. */
export const thumbnail = (id: string) => recordIn('thumbnails')[id];
export const workerCode = () => textOf('worker');

/** One of those, once the browser has read as far as it. */
export async function lateFile(path: string): Promise<Uint8Array> {
  while (document.readyState === 'loading' && !document.getElementById(path)?.firstChild)
    await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
  return fromBase64(document.getElementById(path)?.firstChild?.nodeValue ?? '');
}

export const licences = () => new TextDecoder().decode(unpack(packedFiles()['licences.txt'] ?? ''));
