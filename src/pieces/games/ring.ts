// Dominoes and loop cards: each has one face's match and the next face, so that they close into one ring.
import { info } from '../../base/diagnostics.js';
import { formatNumber } from '../../base/format.js';
import { seededShuffle, shuffleUntil } from '../../base/shuffle.js';
import type { Deck } from '../../deck/deck.js';
import type { Pages } from '../../drawing/artwork.js';
import { range } from '../../drawing/geometry.js';
import type { Colour } from '../../settings/common-keys.js';
import type { Theme } from '../../theme/theme.js';
import { runsFromRight } from '../faces/text.js';
import type { DrawContext } from '../piece.js';
import { groupsOfAlike, likenessIn } from './alike.js';
import { allClashes, checkPlayable } from './clashes.js';
import { keySheets } from './key-sheets.js';
import { listing } from './listing.js';
import { areSums, checkEnough, checkMatches, matchesIn } from './matches.js';
import type { Match, MatchedDeck, Side } from './matches.js';
import { sideArt, type SideOptions, type SidedDeck } from './side-art.js';
import { oneSumEach } from './sums.js';

const LEAST = 3;

export interface Link {
  readonly has: Side;
  readonly next: Side;
}

export interface Ring {
  /** From the start. */
  readonly inPlay: readonly Link[];
  /** None comes straight after the one that it follows in play. */
  readonly inPrint: readonly Link[];
}

export interface RingKind {
  /** Gives each kind of ring an order of its own, so that one game doesn't teach another's. */
  readonly part: number;
  /** Its fronts are read out. */
  readonly isCalled?: boolean;
}

/** Of sums, one for each answer. Called words and letters that sound alike share one link, where there is nothing else to them. */
function linksOf(deck: MatchedDeck, { isCalled }: RingKind, seed?: number): Match[] {
  if (!isCalled || areSums(deck)) return oneSumEach(matchesIn(deck), seed);
  const heard = likenessIn(deck, { isCalled, areLettersNamed: true });
  const isBare = ({ kind, front }: Match) =>
    (kind === 'same' || kind === 'case') && !front.picture && !front.caption;
  return groupsOfAlike(matchesIn(deck), (one) => (isBare(one) ? heard(one.front) : [])).flatMap(
    ([first, ...rest]) => {
      if (!first || rest.length === 0) return first ?? [];
      const joined = (side: 'whole' | 'front' | 'match'): Side => ({
        ...first[side],
        choices: [...new Set([first, ...rest].flatMap((one) => one[side].choices))],
        isSpaced: true,
      });
      return { ...first, whole: joined('whole'), front: joined('front'), match: joined('match') };
    },
  );
}

/** Never none, or the piece would be left out and not refused. */
export function linkCount(deck: MatchedDeck, kind: RingKind): number {
  return Math.max(1, linksOf(deck, kind).length);
}

export function ringOf(
  deck: MatchedDeck & { shuffle: number },
  kind: RingKind,
  theme: Theme,
): Ring {
  checkMatches(deck);
  const matchesOf = (some: MatchedDeck) => linksOf(some, kind, deck.shuffle);
  const matches = matchesOf(deck);
  checkEnough(matches.length, LEAST, areSums(deck) ? 'answers' : undefined);
  // With two ways on from one piece, the ring could close early.
  checkPlayable({ harm: 'the ring would break', matchesOf, clashesIn: allClashes }, deck, {
    emoji: theme.emoji,
    isCalled: kind.isCalled,
    areLettersNamed: true,
  });
  const shuffle = seededShuffle(deck.shuffle, kind.part);
  const order = shuffle(matches);
  const inPlay = order.map(({ match }, at) => ({
    has: match,
    next: order[(at + 1) % order.length]?.front ?? match,
  }));
  const places = range(order.length);
  const isMixed = (some: readonly number[]) =>
    some.every((place, at) => some[at + 1] !== (place + 1) % some.length);
  const printed = shuffleUntil(shuffle, places, isMixed) ?? places.toReversed();
  return { inPlay, inPrint: printed.flatMap((at) => inPlay[at] ?? []) };
}

/** Gives a box for each end of a piece. */
export function linkArt({ inPlay }: Ring, deck: SidedDeck, theme: Theme, options?: SideOptions) {
  const artOf = (end: keyof Link) =>
    sideArt(
      inPlay.map((link) => link[end]),
      deck,
      theme,
      options,
    );
  const [has, next] = [artOf('has'), artOf('next')];
  return (link: Link) => ({ has: has(link.has), next: next(link.next) });
}

/** How to play, and every piece in its order. */
export function ringKey(
  { inPlay }: Ring,
  texts: { readonly title: string; readonly howToPlay: string; readonly note: string },
  deck: Deck & Colour,
  context: DrawContext,
): Pages {
  const { theme } = context;
  const entries = inPlay.map(({ has, next }) => ({ first: [has], second: [next] }));
  const isFromRight = runsFromRight(deck, theme.words);
  const partsIn = (width: number) => {
    const rows = listing(entries, width, deck, theme, { size: 5.2, isFromRight })(entries);
    return [{ title: theme.words.say('answerKey'), note: texts.note, rows }];
  };
  const kept = `a ring needs answers that differ, so it has one sum for each: ${formatNumber(inPlay.length)} of the ${formatNumber(deck.faces.length)}`;
  const advice = areSums(deck) && inPlay.length < deck.faces.length ? [info('alike', kept)] : [];
  return { ...keySheets({ ...texts, partsIn }, deck, context), advice };
}
