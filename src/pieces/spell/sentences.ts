// Tells a sentence, which has a tile for each word, from a name or a term of several words.
import { isMostly } from '../../base/arrays.js';
import { info, type Diagnostic } from '../../base/diagnostics.js';
import { formatList, quote } from '../../base/format.js';
import { onOneLine } from '../../base/text.js';
import type { Deck } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';

const ENDED = /[\p{Sentence_Terminal}…][\p{P} ]*$/u;
/** The end of "Sam B." or "Martin Jr." */
const INITIAL = / (\p{Lo}|\p{Lu}\p{Ll}?|[JS]nr)\.$/u;
const SMALL_WORD = /(^| )\p{Ll}/u;
/** Only capitals tell "Ana de la Cruz" from "the cat sat", so a script without them is never guessed at. */
const ENDS_SMALL = / \p{Ll}\S*$/u;
const LEAST_UNENDED = 3;

/** A mark that stands apart, as French has them, stays with its word. */
export function wordsOf(sentence: string): string[] {
  return sentence.split(/(?<![«‹¿¡]) (?![.,;:!?…»›]+(?: |$))/);
}

const textOf = ({ choices }: Face) => (choices.length === 1 ? onOneLine(choices.join()) : '');
const isLong = (face: Face) => wordsOf(textOf(face)).length >= LEAST_UNENDED;

function isEnded(face: Face): boolean {
  const text = textOf(face);
  const isName = INITIAL.test(text) && !SMALL_WORD.test(text);
  return wordsOf(text).length > 1 && ENDED.test(text) && !isName;
}

/** One that has no full stop counts only in a list that is mostly sentences. */
export function sentencesIn({ allFaces, listOf }: Deck & { listOf?: string }): Set<Face> {
  if (listOf === 'names') return new Set();
  const isLikely = (face: Face) => isEnded(face) || (isLong(face) && ENDS_SMALL.test(textOf(face)));
  const found = allFaces.filter(isMostly(allFaces, isLikely) ? isLikely : isEnded);
  return new Set(found.filter(({ parting }) => !parting));
}

/** Names the phrases that might have been meant as sentences. */
export function adviceOnPhrases(spelt: readonly Face[]): Diagnostic[] {
  const phrases = spelt.filter((face) => !face.parting && isLong(face)).map(textOf);
  const doubtful = phrases.filter((text) => !/ \p{Lu}\S*$/u.test(text));
  if (doubtful.length === 0) return [];
  const listed = formatList(doubtful.map(quote));
  const cure = 'for a tile for each word, end a sentence with a full stop';
  return [info('parting', `each letter has a tile in ${listed}; ${cure}`)];
}
