// How a word's sounds are written: sh-i-p. Two hyphens are a real one, and the a_e of c-a_e-k is one sound.
import { characters } from './text.js';

export const HYPHEN = /[-‐‑–]/;
export const SPLIT_DIGRAPH = /^[aeiouy]_e$/i;

/** Hyphens, or whatever else people put between them. */
export function soundsIn(written: string): string[] {
  return written
    .replace(/(?<=^|[ ,/][aeiouy])-(?=e([ ,/]|$))|(?<=^[aeiouy])-(?=e[ ,/])/gi, '_')
    .split(/[-‐‑–\s.,·•|/]+/)
    .filter(Boolean);
}

const plain = (text: string) => text.toLowerCase().replaceAll('’', "'");

/**
 * Cuts `word` into those sounds, or gives nothing if they don't spell it. The parts are the word's own
 * letters, and each of its spaces and signs is a part too. A split digraph is `a-e`, as on its tile.
 */
export function partsSpelling(word: string, written: string): string[] | undefined {
  const left = characters(word);
  const parts: string[] = [];
  /** The part that is waiting for its e. */
  let open: number | undefined;
  const startsWith = (sound: string) =>
    plain(left.slice(0, characters(sound).length).join('')) === plain(sound);
  /** Takes what no sound names. */
  const step = () => {
    const [next = ''] = left;
    if (open !== undefined && /^e$/i.test(next)) parts[open] += `-${next}`;
    else if (/^[^\p{L}\p{N}]/u.test(next)) parts.push(next);
    else return false;
    if (/^e$/i.test(next)) open = undefined;
    left.shift();
    return true;
  };
  for (const sound of soundsIn(written)) {
    const isSplit = SPLIT_DIGRAPH.test(sound);
    const letters = isSplit ? sound.charAt(0) : sound;
    while (!startsWith(letters)) if (!step()) return undefined;
    if (isSplit) open = parts.length;
    parts.push(left.splice(0, characters(letters).length).join(''));
  }
  while (left.length > 0) if (!step()) return undefined;
  return open === undefined ? parts : undefined;
}

/** As it would be written to give those parts. */
export function partingOf(parts: readonly string[]): string {
  const written = parts.map((part) => part.replace(/(?<=.)-(?=.)/, '_')).join('-');
  return written.replaceAll('---', '--').replaceAll(/-? -?/g, ' ');
}
