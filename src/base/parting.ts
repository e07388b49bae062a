// How a word is written in its sounds: sh-i-p. Two hyphens are a real one, and c-a_e-k is cake.

const HYPHEN = /[-‐‑–]/;
/** A vowel, its e, and the sound that stands between them in the word. */
const SPLIT_DIGRAPH = /([aeiouy])_(e)[-‐‑–]([^-‐‑–\s]+)/gi;

export function isParted(written: string): boolean {
  return HYPHEN.test(written) && /\p{L}/u.test(written);
}

/** Of one word. A split digraph is written as the phonics deck has it. */
export function soundsIn(written: string): string[] {
  return written
    .split(/(--)/)
    .flatMap((part) => (part === '--' ? '-' : part.split(HYPHEN).filter(Boolean)))
    .map((sound) => sound.replace(/(?<=^[aeiouy])_(?=e$)/i, '-'));
}

export function wholeWord(written: string): string {
  return written
    .replace(SPLIT_DIGRAPH, '$1$3$2')
    .split('--')
    .map((part) => part.split(HYPHEN).join(''))
    .join('-');
}

/** As it would be written to give those sounds. */
export function partingOf(sounds: readonly string[]): string {
  const written = sounds.map((sound) => sound.replace(/(?<=.)-(?=.)/, '_')).join('-');
  return written.replaceAll('---', '--').replaceAll(/-? -?/g, ' ');
}

/** Whether it is a way to part that very word. */
export function isPartingOf(word: string, parting: string): boolean {
  return isParted(parting) && [word, wholeWord(word)].includes(wholeWord(parting));
}
