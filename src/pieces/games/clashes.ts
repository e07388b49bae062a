// Refuses a game in which a child could put the wrong things together, and be right.
import { anyOf, deckError, msg, setting, type Message } from '../../base/diagnostics.js';
import { emojiIn } from '../../base/emoji.js';
import { formatList } from '../../base/format.js';
import type { Deck } from '../../deck/deck.js';
import { asksOfPicture, groupsOfAlike, likenessIn, type Likeness, type Senses } from './alike.js';
import { nameOf, type Match, type MatchedDeck, type Side } from './matches.js';

const CLASHES_NAMED = 12;

/** Matches of which one side is alike. */
export interface Clash {
  readonly by: 'front' | 'match';
  readonly all: readonly Match[];
}

export interface Game {
  /** What would go wrong, such as "the ring would break". */
  readonly harm: string;
  readonly matchesOf: (deck: MatchedDeck) => readonly Match[];
  /** Those that it can't be played with. */
  readonly clashesIn: (matches: readonly Match[], deck: Deck, senses: Senses) => Clash[];
}

/** Every one. Only a front is ever called. */
export function allClashes(matches: readonly Match[], deck: Deck, senses: Senses): Clash[] {
  const likeness = {
    front: likenessIn(deck, senses),
    match: likenessIn(deck, { emoji: senses.emoji }),
  };
  const alikeBy = (by: Clash['by']) =>
    groupsOfAlike(matches, (one) => likeness[by](one[by]))
      .filter(({ length }) => length > 1)
      .map((all) => ({ by, all }));
  const isSaidAlready = ({ all }: Clash) => areAllAlike(all, 'match', likeness.match);
  return [...alikeBy('match'), ...alikeBy('front').filter((one) => !isSaidAlready(one))];
}

/** Those in which one picture, or two that look the same, would stand for different things. */
export function pictureClashes(matches: readonly Match[], deck: Deck, senses: Senses): Clash[] {
  const likeness = likenessIn(deck, senses);
  const isPicture = (side: Side) =>
    side.choices.length === 0 || emojiIn(side.choices.join()).length > 0 || asksOfPicture(side);
  const areDifferent = ({ by, all }: Clash) =>
    all[0]?.kind === 'same' || !areAllAlike(all, by === 'front' ? 'match' : 'front', likeness);
  return allClashes(matches, deck, senses).filter(
    (clash) => clash.all.every((one) => isPicture(one[clash.by])) && areDifferent(clash),
  );
}

/** Puts together the matches that have a front alike, or a match, or are linked by others that do. */
export function linkedMatches(matches: readonly Match[], likeness: Likeness): Match[][] {
  return groupsOfAlike(matches, ({ front, match }) => [
    ...likeness(front).map((key) => `front ${key}`),
    ...likeness(match).map((key) => `match ${key}`),
  ]);
}

/** Whether one key is on all of those sides, so that any will do for any other. */
export function areAllAlike(some: readonly Match[], side: Clash['by'], likeness: Likeness) {
  const [first = [], ...rest] = some.map((one) => likeness(one[side]));
  return first.some((key) => rest.every((keys) => keys.includes(key)));
}

export function checkPlayable(game: Game, deck: MatchedDeck, senses: Senses): void {
  const clashesOf = (some: MatchedDeck, other = senses) =>
    game.clashesIn(game.matchesOf(some), some, other);
  const clashes = clashesOf(deck);
  if (clashes.length === 0) return;
  const isCuredByColour = clashesOf(deck, { ...senses, emoji: undefined }).length === 0;
  // Without their answers, sums would be no game.
  const hasBacks = game.matchesOf(deck).some(({ kind }) => kind === 'back');
  const isCuredBySame = !hasBacks && clashesOf({ ...deck, match: 'same' }).length === 0;
  const cures: Message[] = [
    'keep just one of each',
    ...(isCuredByColour ? [msg`print in colour: ${setting('print.ink', 'full')}`] : []),
    ...(isCuredBySame ? [msg`match each with itself: ${setting('match', 'same')}`] : []),
  ];
  const more = clashes.length > CLASHES_NAMED ? `; and ${clashes.length - CLASHES_NAMED} more` : '';
  const named = clashes.slice(0, CLASHES_NAMED).map(describe).join('; ');
  const message = `${isCuredByColour ? 'in outline ' : ''}${game.harm}, as ${named}${more}`;
  throw deckError('alike', undefined, message, anyOf(cures));
}

function describe({ by, all }: Clash): string {
  const names = (side: keyof Omit<Match, 'kind'>) => [
    ...new Set(all.map((one) => nameOf(one[side]))),
  ];
  const [fronts, matches] = [names('front'), names('match')];
  const each = all.length > 2 ? 'all' : 'both';
  if (all.every(({ kind }) => kind === 'same')) return `${formatList(fronts)} are alike`;
  if (by === 'front') {
    const subject =
      fronts.length > 1 ? `${formatList(fronts)} are alike, but go` : `${fronts[0]} goes`;
    return `${subject} with ${formatList(matches)}`;
  }
  const wholes = formatList(all.map(({ whole }) => nameOf(whole)));
  const arePictures = matches.length > 1 && all.every(({ match }) => match.choices.length === 0);
  return arePictures
    ? `${wholes} ${each} go with pictures that look the same`
    : `${wholes} ${each} go with ${formatList(matches, 'or')}`;
}
