// The files that ship with letterdeck: a few come with the page, and the rest in its parts.
import { inflateSync } from 'fflate';
import { memoize } from '../../base/memoize.js';
import type { Shipped } from '../messages.js';
import { inflate, unpack } from '../packed.js';
import { fileIn, partWith, type Part } from '../parts.js';
import { askForFile } from './channel.js';

let packed = new Map<string, string>();
let parts: readonly Part[] = [];
const arrived = new Map<Part, Uint8Array>();

export function setShipped(shipped: Shipped): void {
  packed = new Map(Object.entries(shipped.packed));
  parts = shipped.parts;
}

export const hasFile = (path: string) => packed.has(path) || partWith(parts, path) !== undefined;

const bytesOf = memoize(async (part: Part) => {
  const bytes = await askForFile({ part: part.file });
  arrived.set(part, bytes);
  return bytes;
});

function partFor(path: string): Part {
  const part = partWith(parts, path);
  if (!part) throw new Error(`the page has no ${path}`);
  return part;
}

export async function shippedFile(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const text = packed.get(path);
  if (text !== undefined) return unpack(text);
  const part = partFor(path);
  return inflate(fileIn(await bytesOf(part), part, path));
}

/** Ends a task, to be run again by `withParts`. */
export class PartWanted extends Error {
  constructor(readonly part: Part) {
    super(part.file);
  }
}

/** For drawing, which finds out what fonts it needs as it goes, and can't wait. */
export function shippedFileNow(path: string): Uint8Array {
  const text = packed.get(path);
  if (text !== undefined) return unpack(text);
  const part = partFor(path);
  const bytes = arrived.get(part);
  if (!bytes) throw new PartWanted(part);
  return inflateSync(fileIn(bytes, part, path));
}

export async function withParts<Output>(run: () => Output): Promise<Awaited<Output>> {
  try {
    return await run();
  } catch (error) {
    if (!(error instanceof PartWanted)) throw error;
    await bytesOf(error.part);
    return withParts(run);
  }
}
