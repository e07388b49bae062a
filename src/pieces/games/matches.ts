// What goes with a face in a game: its back, its picture, its other case, or else itself.
import { isMostly } from '../../base/arrays.js';
import { deckError, msg, setting, type Message } from '../../base/diagnostics.js';
import { formatCount, formatList, quote } from '../../base/format.js';
import { memoizeWeak } from '../../base/memoize.js';
import { characterCount } from '../../base/text.js';
import { capital, casingOf, inCase, lower } from '../../deck/casing.js';
import { listedAs, type Deck } from '../../deck/deck.js';
import { choicesIn, type Face } from '../../deck/face.js';
import type { Casing, Matching } from '../../settings/common-keys.js';
import { alphabetFor } from '../../words/alphabets.js';
import { ownBackOf } from '../faces/backs.js';
import { hasReadings } from '../faces/readings.js';
import { AS_WRITTEN } from '../faces/text.js';
import type { Compared } from './alike.js';
import { offersChoices, withGaps } from './gaps.js';

type Kind = NonNullable<Matching['match']>;

/** What one part of a game shows of a face. Its letters are printed as they stand. */
export interface Side extends Compared {
  /** The face that it is from, which gives it its colour. */
  readonly of: Face;
}

export interface Match {
  readonly kind: Kind;
  /** All of the face's front. */
  readonly whole: Side;
  /** That, less anything that would give its match away. */
  readonly front: Side;
  readonly match: Side;
}

export type MatchedDeck = Deck & Matching;

const KINDS = ['back', 'picture', 'case', 'same'] as const;
const LACKING = { back: 'no back', picture: 'no picture', case: 'no other case', same: '' };

/** Each face once, whatever its count, and no blank. */
export const sidesIn = memoizeWeak((deck: Deck & Casing): Side[] =>
  deck.faces
    .filter(({ choices, picture }) => choices.length > 0 || picture)
    .map((face) => sideOf(face, deck)),
);

export function sideOf(face: Face, casing: Casing): Side {
  return { ...face, choices: face.choices.map((one) => inCase(one, casing)), of: face };
}

/** A face that lacks what `match` names has itself, and is for `checkMatches` to refuse. */
export const matchesIn = memoizeWeak((deck: Deck & Matching): Match[] => {
  // Among words, "I" and "a" are words too.
  const areWords = isMostly(deck.faces, ({ choices }) => /\p{L}{3}/u.test(choices[0] ?? ''));
  const kinds = KINDS.filter((kind) =>
    deck.match ? kind === deck.match : kind !== 'case' || !areWords,
  );
  return sidesIn(deck).map((whole) => {
    for (const kind of kinds) {
      const sides = sidesBy(kind, whole, deck, areWords);
      if (sides) return { kind, whole, ...sides };
    }
    return { kind: 'same', whole, front: whole, match: whole };
  });
});

function sidesBy(kind: Kind, whole: Side, deck: Deck & Matching, areWords: boolean) {
  const { of, choices, picture, caption } = whole;
  if (kind === 'same') return { front: whole, match: whole };
  if (kind === 'back') return sidesByBack(whole, deck);
  const bare = { ...whole, picture: undefined, caption: undefined };
  if (kind === 'picture') {
    if (!picture || choices.length === 0) return undefined;
    // A number's caption is its name, in whatever language, and a reading is of its word.
    if (!/\p{L}/u.test(choices.join()) || hasReadings(deck.allFaces))
      return { front: { ...bare, caption }, match: { ...bare, choices: [], picture } };
    const clue = withGaps(caption, of.choices, !areWords);
    return { front: bare, match: { ...whole, choices: [], caption: clue } };
  }
  const cases = casesOf(of, deck);
  return (
    cases && { front: { ...bare, choices: [cases[0]] }, match: { ...bare, choices: [cases[1]] } }
  );
}

function sidesByBack(whole: Side, deck: Deck & Matching) {
  const { of, picture, caption, back = '' } = whole;
  const own = ownBackOf(of);
  if (!own) return undefined;
  const isQuiz = caption === undefined || back === '' || offersChoices(caption);
  const front = { ...whole, caption: isQuiz ? caption : withGaps(caption, choicesIn(back)) };
  const reading = hasReadingsBehind(deck.faces) ? firstLineOf(own.caption) : undefined;
  const clue = own.choices.length === 0 ? own.caption : reading;
  const match = { ...own, caption: withGaps(clue, of.choices), of, isAnswer: true };
  // Over "le chat", a cat would be the answer. A question may be about its picture.
  return picture && back && deck.hasForeignFronts && !/[?？؟]$/.test(whole.choices.at(-1) ?? '?')
    ? {
        front: { ...front, picture: undefined },
        match: { ...match, picture: own.picture ?? picture },
      }
    : { front, match };
}

/** A game has room under a back for how it is read, and none for an example. */
const hasReadingsBehind = memoizeWeak((faces: readonly Face[]) =>
  faces.every(({ backCaption }) => /^.{0,23}[^.!?。！？]$/u.test(firstLineOf(backCaption) ?? '-')),
);

function firstLineOf(text: string | undefined): string | undefined {
  return text?.split('\n', 1)[0];
}

/** The case that the deck prints a letter in, and then the other. */
function casesOf({ choices }: Face, deck: Casing): [string, string] | undefined {
  const [letter, other] = choices;
  if (letter === undefined || other !== undefined) return undefined;
  const language = casingOf(deck);
  const small = lower(letter, language);
  const large = capital(letter, language);
  const isLetter =
    characterCount(letter) === 1 || alphabetFor(language ?? '')?.letters.includes(large);
  if (!isLetter || small === large) return undefined;
  return inCase(letter, deck) === small ? [small, large] : [large, small];
}

/** As a message names it. */
export function nameOf(side: Face): string {
  const text = side.choices.length > 0 ? listedAs(side, AS_WRITTEN) : undefined;
  return text === undefined ? `the picture ${quote(side.picture ?? '')}` : quote(text);
}

export function checkMatches(deck: Deck & Matching): void {
  const { match } = deck;
  const lacking = matchesIn(deck).filter(({ kind }) => match && kind !== match);
  if (!match || lacking.length === 0) return;
  const names = formatList(lacking.map(({ whole }) => nameOf(whole)));
  const orAny = msg`or leave out ${setting('match')}, and each goes with what it has`;
  const hint = match === 'picture' ? pictureHint(deck) : 'mend the list';
  throw deckError('invalid', undefined, `there is ${LACKING[match]} for ${names}`, hint, orAny);
}

/** For words that need a picture, where finding them may have been tried already. */
export function pictureHint({ faces, warnings }: Deck): Message {
  return warnings.some(({ code }) => code === 'picture') || faces.some(({ picture }) => picture)
    ? 'give each a picture, or take it out of the list'
    : msg`${setting('findPictures')} gives everyday words their pictures`;
}

export function areSums({ faces }: Deck): boolean {
  return faces.some(({ sum }) => sum);
}

export function checkEnough(found: number, least: number, things = 'words or letters'): void {
  if (found >= least) return;
  const message = `at least ${least} different ${things} are needed, and there ${found === 1 ? 'is' : 'are'} ${found}`;
  throw deckError(
    'no-letters',
    undefined,
    message,
    `add ${formatCount(least - found, 'more', 'more')}`,
  );
}
