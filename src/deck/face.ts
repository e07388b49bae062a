import type { Message, Place } from '../base/diagnostics.js';
import type { Sum } from '../base/sums.js';
import { traitsOf, type Traits } from '../base/traits.js';
import type { Role } from '../lists/options.js';

/** What one card or tile shows, and how many there are of it. */
export interface Face extends Traits {
  /** The letters that it offers: two for `B/C`, one for `CH`, none for a blank. */
  readonly choices: readonly string[];
  readonly value?: number;
  readonly count: number;
  /** The place in the list of each copy. Only a list that has repeats gives them. */
  readonly listedAt?: readonly number[];
  /** Where the file has it, for messages. */
  readonly place: Place;
  /** The slash between its choices was written with spaces, as in `to go / to walk`. */
  readonly isSpaced?: boolean;
  /** Its letters as they were typed, where `choices` would spell them otherwise. */
  readonly written?: string;
  /** Only where sounds are asked for. */
  readonly parting?: FaceParting;
  /** Only in a deck of `sums`. */
  readonly sum?: Sum;
  /** Those of its table, so that a hint can say how to skip one. */
  readonly columns?: readonly Role[];
}

/** A face in its sounds, its signs and its spaces. */
export interface FaceParting {
  readonly parts: readonly string[];
  /** Why those are only a guess. */
  readonly doubt?: { readonly message: Message; readonly hint: Message };
}

/** How a blank is written. */
export const BLANK = '_';

export const BLANK_FACE: Face = { choices: [], count: 1, place: {} };

/** A blank with nothing else to show. */
export function isBare(face: Face): boolean {
  return (
    face.choices.length === 0 &&
    face.value === undefined &&
    Object.keys(traitsOf(face)).length === 0
  );
}

/** Such as 1/2, -1/2, 1 1/2, or the date 3/5/26. */
const FRACTION = /^[-−]?(\d+ )?[\d/]+$/;

/** Reads a face as people write it. A slash parts choices, but not in a fraction or on its own. */
export function choicesIn(written: string): string[] {
  if (written === BLANK) return [];
  if (!written.includes('/')) return [written];
  const parts = written.split('/').map((part) => part.trim());
  return parts.every(Boolean) && !FRACTION.test(written) ? parts : [written];
}

/** Between letters the spaces mean nothing, while a sum or a phrase is printed as it was typed. */
export function isSpaced(written: string): boolean {
  return written.includes(' / ') && /\d|\p{Ll}{3}|\p{Lo}{3}/u.test(written);
}

/** Writes choices so that `choicesIn` reads them back. */
export function spellingOf(choices: readonly string[], hasSpaces = false): string {
  const tight = choices.join('/');
  return (hasSpaces || FRACTION.test(tight) ? choices.join(' / ') : tight) || BLANK;
}

/** As a deck file or a table would have it. */
export function writtenFace(face: Face) {
  const { choices, value, count } = face;
  const letter = spellingOf(choices, face.isSpaced);
  return { letter, ...(value !== undefined && { value }), count, ...traitsOf(face) };
}

/** Every letter once, in written order, with choices taken apart. Each keeps the traits that it first has. */
export function alphabetOf(faces: readonly Face[]): Face[] {
  const letters = new Map<string, Face>();
  for (const face of faces)
    for (const choice of face.choices)
      if (!letters.has(choice)) letters.set(choice, { ...face, choices: [choice] });
  return [...letters.values()];
}

/** Each face as often as its count says, and each repeat in its own place in the list. */
export function asListed(faces: readonly Face[]): Face[] {
  const copies = faces.flatMap((face) =>
    Array.from({ length: face.count }, (_, copy) => ({ face, at: face.listedAt?.[copy] ?? 0 })),
  );
  return copies.toSorted((a, b) => a.at - b.at).map(({ face }) => face);
}
