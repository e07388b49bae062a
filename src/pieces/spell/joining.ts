// Arabic is joined writing, so a tile shows its letter in the form that it has in the word.

/** The stroke that joins two letters. */
export const TATWEEL = '\u0640';
/** In Persian, it keeps two letters apart without a space. */
const NON_JOINER = '\u200c';

const LETTER = /^(?![\u0621\u0674])(?=\p{Lo})\p{sc=Arabic}/u;
/** Alef, dal, ra, waw and their kin join only to the letter before. */
const ENDS_A_RUN =
  /[\u0622-\u0625\u0627\u0629\u062f-\u0632\u0648\u0671-\u0673\u0675-\u0677\u0688-\u0699\u06c0\u06c3-\u06cb\u06cd\u06cf\u06d2\u06d3\u06d5\u06ee\u06ef]\p{M}*$/u;
const LAM = /^\u0644\p{M}*$/u;
const ALEF = /^[\u0622\u0623\u0625\u0627]\p{M}*$/u;

/** Lam and alef are always written as one shape, and so share a tile. */
export function withLamAlef(letters: readonly string[]): string[] {
  const isPair = (at: number) => LAM.test(letters[at] ?? '') && ALEF.test(letters[at + 1] ?? '');
  return letters.flatMap((letter, at) =>
    isPair(at - 1) || letter === TATWEEL ? [] : isPair(at) ? letter + letters[at + 1] : letter,
  );
}

/** Each with a stroke on the sides where it joins. One that prints nothing is left empty. */
export function joinedForms(parts: readonly string[]): string[] {
  const strokeAfter = (at: number) => {
    const [first = '', second = ''] = [parts[at], parts[at + 1]];
    return LETTER.test(first) && LETTER.test(second) && !ENDS_A_RUN.test(first) ? TATWEEL : '';
  };
  return parts.map((part, at) =>
    part === NON_JOINER ? '' : strokeAfter(at - 1) + part + strokeAfter(at),
  );
}

/** Whether two of those forms are letters of one word with no stroke between them. */
export function areApart(first = '', second = ''): boolean {
  return LETTER.test(first.replace(TATWEEL, '')) && LETTER.test(second);
}
