// Two cards for each face, itself and its match, for memory and snap.
import { fitError, msg, setting } from '../../base/diagnostics.js';
import { formatCount, formatLength } from '../../base/format.js';
import type { Size } from '../../base/lengths.js';
import type { Deck } from '../../deck/deck.js';
import type { Casing } from '../../settings/common-keys.js';
import { key, section } from '../../settings/keys.js';
import { deckHue } from '../../theme/theme.js';
import { CLEAR } from '../cards/sizes.js';
import { selectLots } from '../faces/lots.js';
import { likenessIn } from '../games/alike.js';
import {
  GAME_CARDS_USE,
  LARGE_CARD,
  gameCards,
  setMarkOn,
  sizeOr,
  type CardsDeck,
} from '../games/cards.js';
import { areAllAlike, checkPlayable, linkedMatches, pictureClashes } from '../games/clashes.js';
import type { Game } from '../games/clashes.js';
import { checkEnough, checkMatches, matchesIn, sidesIn, type Side } from '../games/matches.js';
import { sideArt } from '../games/side-art.js';
import { definePiece } from '../piece.js';
import { threePartCards } from './three-part.js';
import * as field from '../../settings/fields.js';

/** Twelve fit A4 or Letter, with room beside them. */
const USUAL = { width: 58, height: 58 };

const KEYS = {
  threePart: key(
    field.yesOrNo().default(false),
    'Montessori cards: both, the picture and its label',
    {
      flag: 'three-part',
      label: 'Montessori three-part cards',
      panel: 'look',
    },
  ),
};

const WORDS = {
  pairsHelp:
    'Lay the cards face down. Take turns to look at two. If they go together, keep them and go again. Whoever has the most pairs wins.',
  pairsThreePartHelp:
    'Lay out the whole cards, and name them. Put each picture beside its card, then its label under it. Later, match pictures and labels first, and check with the whole cards.',
  kitPairs: { one: '{count} matching card', other: '{count} matching cards' },
} as const;

const GAME: Game = {
  harm: 'the wrong cards would make a pair',
  matchesOf: matchesIn,
  clashesIn(matches, deck, senses) {
    const pictures = pictureClashes(matches, deck, senses);
    if (pictures.length > 0) return pictures;
    // Two sums may share an answer, as either card will do. Cards that are only partly alike can be left over.
    const likeness = likenessIn(deck, senses);
    return linkedMatches(matches, likeness)
      .filter((all) => !areAllAlike(all, 'front', likeness) && !areAllAlike(all, 'match', likeness))
      .map((all) => ({ by: 'match', all }));
  },
};

/** All of them, or those to reprint. */
function wanted(deck: Deck & Casing, only?: readonly string[]): (side: Side) => boolean {
  const lots = selectLots(deck, only, (_, faces = deck.faces) =>
    faces.map((face) => ({ face, copies: 1 })),
  );
  const faces = new Set(lots.map(({ face }) => face));
  return ({ of }) => faces.has(of);
}

function cardCount(
  deck: Deck & Casing & { pairs: { threePart: boolean } },
  only?: readonly string[],
) {
  const { length } = sidesIn(deck).filter(wanted(deck, only));
  return Math.max(only ? 0 : 1, length) * (deck.pairs.threePart ? 3 : 2);
}

export function pairCardSize(deck: CardsDeck & { pairs: { threePart: boolean } }): Size {
  return sizeOr(deck.pairs.threePart ? LARGE_CARD : USUAL, deck);
}

export const pairs = definePiece({
  name: 'pairs',
  label: 'Pairs',
  about: 'Cards for memory and snap, or three-part cards',
  examples: ['pairs --letters a..z --backs duplex', 'pairs numbers --three-part'],
  keys: section(KEYS),
  sample: '{ threePart: false }',
  words: WORDS,
  uses: GAME_CARDS_USE,
  when: Object.fromEntries(
    ['match', 'print.backs', 'print.bleed', 'print.radius'].map((name) => [
      name,
      (deck: { pairs: { threePart: boolean } }) => !deck.pairs.threePart,
    ]),
  ),
  needsLetters: true,
  isForLists: true,
  canReprint: true,
  count: cardCount,
  describe: (count, deck) =>
    deck.pairs.threePart
      ? `${formatCount(count / 3, 'three-part card')} of ${formatLength(pairCardSize(deck))}`
      : `${formatCount(count / 2, 'pair')} of cards of ${formatLength(pairCardSize(deck))}`,
  contents: (deck, words) => words.say('kitPairs', { count: cardCount(deck) }),
  draw(deck, context) {
    const { theme, only } = context;
    const words = theme.words.with(WORDS);
    const isWanted = wanted(deck, only);
    const size = pairCardSize(deck);
    if (deck.pairs.threePart && context.room.setByStock.length > 0)
      throw fitError(
        "three-part cards differ in size, so they can't go on pre-cut sheets",
        msg`print them without ${setting('print.stock')}`,
      );
    if (deck.pairs.threePart)
      return {
        ...threePartCards(deck, size, isWanted, theme),
        howToPlay: words.say('pairsThreePartHelp'),
      };
    checkMatches(deck);
    const matches = matchesIn(deck);
    checkEnough(matches.length, 2);
    checkPlayable(GAME, deck, { emoji: theme.emoji });
    const hue = deckHue(deck, theme);
    const air = Math.min(size.width, size.height) * 0.04;
    const options = { lineColour: hue.strong, corners: Math.max(0, setMarkOn(size).reach - air) };
    const artOf = (sides: readonly Side[]) => sideArt(sides, deck, theme, options);
    const fronts = artOf(matches.map(({ front }) => front));
    const others = artOf(matches.flatMap(({ kind, match }) => (kind === 'same' ? [] : match)));
    const panel = { margin: CLEAR, padding: air, radius: 1.5 * air };
    const cards = matches
      .filter(({ whole }) => isWanted(whole))
      .flatMap(({ kind, whole, front, match }) => {
        const other =
          kind === 'same' ? fronts(match) : { ...others(match), paint: { fill: hue.pale } };
        return [
          { words: whole.choices, front: { ...panel, ...fronts(front) } },
          { words: [...whole.choices, 'match'], front: { ...panel, ...other } },
        ];
      });
    return { ...gameCards(size, cards, deck, context), howToPlay: words.say('pairsHelp') };
  },
});
