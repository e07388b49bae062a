// What the build put in the HTML beside the script. Only the worker's code comes before it.
import { memoize } from '../../base/memoize.js';

function textOf(id: string): string {
  return document.getElementById(id)?.textContent ?? '';
}

const recordIn = memoize(
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the build wrote it
  (id: string) => JSON.parse(textOf(id)) as Readonly<Record<string, string>>,
);

/** Fonts, pictures, decks and languages, by their paths. */
export const packedFiles = () => recordIn('packed');
/** The picture of a product, or the icon, as an address that holds it. */
export const thumbnail = (id: string) => recordIn('thumbnails')[id];
export const workerCode = () => textOf('worker');
export const licences = () => String(JSON.parse(textOf('licences')));
