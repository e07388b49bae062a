// Dominoes and loop cards: each has one face's match and the next face, so that they close into one ring.
import { deckError, msg, setting } from '../../base/diagnostics.js';
import { formatList } from '../../base/format.js';
import { withChanges } from '../../base/objects.js';
import { seededShuffle, shuffleUntil } from '../../base/shuffle.js';
import type { Deck } from '../../deck/deck.js';
import type { Pages } from '../../drawing/artwork.js';
import { group, type Box, type Drawings } from '../../drawing/drawing.js';
import { range } from '../../drawing/geometry.js';
import type { Theme } from '../../drawing/theme.js';
import type { Colour, Matching } from '../../settings/common-keys.js';
import type { DrawContext } from '../piece.js';
import { runsFromRight } from '../face-text.js';
import { keySheets } from './key-sheets.js';
import { listing } from './listing.js';
import { checkEnough, checkMatches, likenessIn, matchesIn, nameOf, sidesIn } from './matches.js';
import type { Match, Side } from './matches.js';
import { sideArt, type SideOptions, type SidedDeck } from './side-art.js';

const LEAST = 3;
const CLASHES_NAMED = 12;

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

/** Never none, or the piece would be left out and not refused. */
export function linkCount(deck: Deck & Matching): number {
  return Math.max(1, sidesIn(deck).length);
}

/** `part` gives each kind of ring an order of its own, so that one game doesn't teach another's. */
export function ringOf(deck: Deck & Matching & { shuffle: number }, part: number): Ring {
  checkMatches(deck);
  checkEnough(matchesIn(deck).length, LEAST);
  checkOneWayRound(deck);
  const shuffle = seededShuffle(deck.shuffle, part);
  const order = shuffle(matchesIn(deck));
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

/** With two ways on from one piece, the ring could close early. */
function checkOneWayRound(deck: Deck & Matching): void {
  const clashes = clashesIn(deck);
  if (clashes.length === 0) return;
  const more = clashes.length > CLASHES_NAMED ? `; and ${clashes.length - CLASHES_NAMED} more` : '';
  const message = `the ring would break, as ${clashes.slice(0, CLASHES_NAMED).join('; ')}${more}`;
  // Without their answers, sums would be no game.
  const hasBacks = matchesIn(deck).some(({ kind }) => kind === 'back');
  const isCured = !hasBacks && clashesIn(withChanges(deck, { match: 'same' })).length === 0;
  const orSame = isCured ? msg`, or match each with itself: ${setting('match', 'same')}` : '';
  throw deckError('ambiguous', undefined, message, msg`keep just one of each${orSame}`);
}

function clashesIn(deck: Deck & Matching): string[] {
  const likeness = likenessIn(deck);
  const alike = (sideOf: (one: Match) => Side) => {
    const groups = new Map<string, Match[]>();
    for (const one of matchesIn(deck)) {
      const key = likeness(sideOf(one));
      if (!groups.get(key)?.push(one)) groups.set(key, [one]);
    }
    return [...groups.values()].flatMap(([first, ...rest]) =>
      first && rest.length > 0 ? { first, all: [first, ...rest] } : [],
    );
  };
  const named = (sides: readonly Side[]) => formatList(sides.map(nameOf));
  return [
    ...alike(({ match }) => match).map(
      ({ first, all }) =>
        `${named(all.map(({ whole }) => whole))} ${all.length > 2 ? 'all' : 'both'} go with ${nameOf(first.match)}`,
    ),
    ...alike(({ front }) => front)
      .filter(({ all }) => new Set(all.map(({ match }) => likeness(match))).size > 1)
      .map(
        ({ first, all }) =>
          `${nameOf(first.front)} goes with ${named(all.map(({ match }) => match))}`,
      ),
  ];
}

/** Gives a way to draw both ends of a piece, each in its room. */
export function linkArt(
  { inPlay }: Ring,
  rooms: Record<keyof Link, Box>,
  deck: SidedDeck,
  theme: Theme,
  options?: SideOptions,
): (link: Link) => Drawings {
  const ends = (['has', 'next'] as const).map((end) => {
    const { x, y } = rooms[end];
    const art = sideArt(
      inPlay.map((link) => link[end]),
      rooms[end],
      deck,
      theme,
      options,
    );
    return (link: Link) => group({ x, y }, art(link[end]));
  });
  return (link) => ends.map((draw) => draw(link));
}

/** How to play, and every piece in its order. */
export function ringKey(
  { inPlay }: Ring,
  texts: { readonly title: string; readonly howToPlay: string; readonly note: string },
  deck: Deck & Colour,
  context: DrawContext,
): Pages {
  const { theme, room } = context;
  const entries = inPlay.map(({ has, next }) => ({ first: [has], second: [next] }));
  const isFromRight = runsFromRight(deck, theme.words);
  const rows = listing(entries, room.page.width, deck, theme, { size: 5.2, isFromRight });
  const parts = [{ title: theme.words.say('answerKey'), note: texts.note, rows: rows(entries) }];
  return keySheets({ ...texts, parts }, deck, context);
}
