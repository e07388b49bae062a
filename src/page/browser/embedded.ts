// What the build put in the HTML beside the script. Only the opening screen and the worker's code come before it.
import { lazy, memoize } from '../../base/memoize.js';
import { fromBase64, unpack } from '../packed.js';
import type { Part } from '../parts.js';

/** All has been read but the parts, which are most of the one file. */
export const ready = new Promise((resolve) => addEventListener('ready', resolve));
const LOOK_AGAIN_MS = 10;

function textOf(id: string): string {
  return document.getElementById(id)?.textContent ?? '';
}

const recordIn = memoize(
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the build wrote it
  (id: string) => JSON.parse(textOf(id)) as Readonly<Record<string, string>>,
);

/** The Latin fonts, the decks and the looks, by their paths. */
export const packedFiles = () => recordIn('packed');
// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the build wrote it
export const partList = lazy(() => JSON.parse(textOf('parts')) as readonly Part[]);
/** The picture of a product, or the icon, as an address that holds it. */
export const thumbnail = (id: string) => recordIn('thumbnails')[id];
export const workerCode = () => textOf('worker');

/** Once the browser has read as far as it. A file that was cut short may lack it. */
export async function embeddedPart(file: string): Promise<Uint8Array | undefined> {
  const comment = () => document.getElementById(file)?.firstChild?.nodeValue;
  while (document.readyState === 'loading' && !comment())
    await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
  const text = comment();
  return text ? fromBase64(text) : undefined;
}

export const licences = () => new TextDecoder().decode(unpack(packedFiles()['licences.txt'] ?? ''));
