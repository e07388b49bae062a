// What the first screen doesn't need comes in a few large parts, as scripts/parts.js makes them.
// The one file has them at its end, and a site has them beside it.

export interface Part {
  /** As a message names it, such as "the pictures". */
  readonly about: string;
  /** Its name has its hash, so a new release fetches only those that changed. */
  readonly file: string;
  readonly size: number;
  readonly crc: number;
  /** Where each of its files lies in it, deflated. */
  readonly spans: Readonly<Record<string, readonly [start: number, end: number]>>;
}

export const PICTURES = 'pictures.jsonl';
export const SOUNDS = 'sounds.txt';

export const partWith = (parts: readonly Part[], path: string) =>
  parts.find(({ spans }) => Object.hasOwn(spans, path));

export const fileIn = (bytes: Uint8Array, { spans }: Part, path: string) =>
  bytes.subarray(...(spans[path] ?? [0, 0]));
