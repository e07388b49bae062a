// What the build put in the HTML beside the script. Only the worker's code comes before it.
import { memoize } from '../../base/memoize.js';
import { fromBase64 } from '../packed.js';

const eventOf = (name: string) => new Promise((resolve) => addEventListener(name, resolve));
const whole = eventOf('DOMContentLoaded');
/** All but the fonts for other scripts has been read. They are most of the file, and come last. */
export const ready = eventOf('ready');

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

export async function scriptFont(file: string): Promise<Uint8Array> {
  await whole;
  return fromBase64(textOf(`font-${file}`));
}

export const licences = () => String(JSON.parse(textOf('licences')));
