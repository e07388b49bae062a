import type { Place } from '../base/place.js';

/** What one card or tile shows, and how many there are of it. */
export interface Face {
  /** The letters that it offers: two for `B/C`, one for `CH`, none for a blank. */
  readonly choices: readonly string[];
  readonly value?: number;
  readonly count: number;
  /** Where the file has it, for messages. */
  readonly place: Place;
}

/** How a blank is written. */
export const BLANK = '_';

export const BLANK_FACE: Face = { choices: [], count: 1, place: {} };

/** Such as 1/2, -1/2, 1 1/2, or the date 3/5/26. */
const FRACTION = /^[-−]?(\d+ )?[\d/]+$/;

/** Reads a face as people write it. A slash parts choices, but not in a fraction or on its own. */
export function choicesIn(written: string): string[] {
  if (written === BLANK) return [];
  if (!written.includes('/')) return [written];
  const parts = written.split('/').map((part) => part.trim());
  return parts.every(Boolean) && !FRACTION.test(written) ? parts : [written];
}

/** Writes choices so that `choicesIn` reads them back. */
export function spellingOf(choices: readonly string[]): string {
  const tight = choices.join('/');
  return (FRACTION.test(tight) ? choices.join(' / ') : tight) || BLANK;
}

/** Every letter once, in written order, with choices taken apart. */
export function alphabetOf(faces: readonly Face[]): string[] {
  return [...new Set(faces.flatMap(({ choices }) => choices))];
}
