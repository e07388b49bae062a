// Fetches a site's parts, and keeps them for use offline. The page and its service worker both do so.
import crc32 from 'crc-32';
import type { Part } from '../parts.js';

/** A connection that drops may never say so. */
const SILENCE_MS = 20_000;
const NOT_THERE = new Set([403, 404, 410]);

/** The server answers, but hasn't this release's file. */
export class GoneError extends Error {}

const FOLDER = new URL('.', location.href).href;
/** Other sites may share this origin, and so may another copy of this one. */
export const CACHE_PREFIX = `letterdeck ${FOLDER} `;
export const PARTS_CACHE = `${CACHE_PREFIX}parts`;
export const addressOf = (file: string) => FOLDER + file;

export function isSavingData(): boolean {
  return Reflect.get(Reflect.get(navigator, 'connection') ?? {}, 'saveData') === true;
}

/** Without https, or where a browser refuses, there is none. */
async function inCache<Result>(use: (cache: Cache) => Promise<Result>) {
  try {
    return await use(await caches.open(PARTS_CACHE));
  } catch {
    return undefined;
  }
}

export const keptPart = ({ file }: Part) =>
  inCache(async (cache) => (await cache.match(addressOf(file)))?.blob());

interface Watcher {
  readonly onProgress?: (share: number) => void;
  readonly control?: AbortController;
}

export async function keptOrFetched(part: Part, watcher: Watcher = {}) {
  const kept = await keptPart(part);
  if (kept) return kept;
  const fetched = await fetchWhole(part, watcher);
  await inCache((cache) => cache.put(addressOf(part.file), new Response(fetched)));
  return fetched;
}

async function fetchWhole({ file, size, crc }: Part, watcher: Watcher) {
  const { onProgress, control = new AbortController() } = watcher;
  const wait = () => setTimeout(() => control.abort(), SILENCE_MS);
  let timer = wait();
  const response = await fetch(addressOf(file), { cache: 'no-store', signal: control.signal });
  if (NOT_THERE.has(response.status)) throw new GoneError();
  let [length, sum] = [0, 0];
  const watch = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = wait();
      [length, sum] = [length + chunk.length, crc32.buf(chunk, sum)];
      onProgress?.(length / size);
      stream.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body?.pipeThrough(watch)).blob();
  clearTimeout(timer);
  // An upload may be under way, or a network may answer with its own page for signing in.
  if (length !== size || sum !== crc) throw new Error(`${file} is not whole.`);
  return blob;
}
