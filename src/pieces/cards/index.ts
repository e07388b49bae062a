import { formatCount, formatLength } from '../../base/format.js';
import { COLOUR, FACES, LOGO, hasPatternedBacks } from '../../settings/common-keys.js';
import { section } from '../../settings/keys.js';
import { FINISHED } from '../../settings/print-keys.js';
import { sharedBack } from '../faces/backs.js';
import { drawCopies, inPlaces, selectLots, totalOf } from '../faces/lots.js';
import { whenBacked, type Backed } from '../faces/when-backed.js';
import { definePiece } from '../piece.js';
import { backDesign, cardDesign } from './design.js';
import {
  CARD_KEYS,
  SIZED_BY_CARDS,
  WHEN_DESIGNED,
  cardLots,
  isPlain,
  type DesignedDeck,
} from './keys.js';
import { notesOnSides, sidesOf } from './sides.js';
import { SAFE_RADIUS, settledSize } from './sizes.js';
import { sizeForWords } from './way-up.js';

const WORDS = {
  kitCards: { one: '{count} card of {size}', other: '{count} cards of {size}' },
  inSuits: { one: '{cards}, in {count} suit', other: '{cards}, in {count} suits' },
} as const;

export const cards = definePiece({
  name: 'cards',
  label: 'Cards',
  about: 'Playing cards or flashcards',
  examples: [
    'cards --card-size 58x88mm --corners 4',
    'cards --letters "s a t p" --card-size page',
    'cards --letters "cat dog sun" --find-pictures --shows picture',
  ],
  keys: section(CARD_KEYS),
  sample: '{ size: 47x70mm, each: 1, suits: [spades, hearts, clubs, diamonds] }',
  words: WORDS,
  uses: { ...FACES, ...COLOUR, ...LOGO, ...FINISHED },
  when: {
    ...WHEN_DESIGNED,
    ...whenBacked((deck: DesignedDeck & Backed) =>
      deck.allFaces.some((face) => sidesOf(face, deck).back),
    ),
    colour: (deck, run) =>
      isPlain(deck) || deck.cards.suits.length === 0 || hasPatternedBacks(deck, run),
  },
  needsLetters: true,
  isForLists: true,
  isForStock: true,
  canReprint: true,
  isUsual: () => true,
  settle(settings, context) {
    const size = settledSize(settings.cards.size, context);
    return { cards: { ...settings.cards, size }, isSizedByPaper: size.isPage };
  },
  prepare: (deck) => ({ cards: { ...deck.cards, size: sizeForWords(deck) } }),
  count: (deck, only) => totalOf(selectLots(deck, only, cardLots)),
  describe: (count, deck) => `${formatCount(count, 'card')} of ${formatLength(deck.cards.size)}`,
  contents(deck, words) {
    const { size, suits } = deck.cards;
    const all = words.say('kitCards', { count: totalOf(cardLots(deck)), size: words.length(size) });
    return suits.length > 0 ? words.say('inSuits', { cards: all, count: suits.length }) : all;
  },
  draw(deck, { theme, only, warn }) {
    const { size } = deck.cards;
    const design = cardDesign(deck, theme);
    const lots = inPlaces(selectLots(deck, only, cardLots), deck);
    const backOf = backDesign(deck, theme);
    const { designs, fronts } = drawCopies(
      lots,
      ({ face, suit }) => design.draw(face, suit),
      backOf,
    );
    for (const note of notesOnSides(deck)) warn('picture', note);
    return {
      kind: 'cutouts',
      size,
      sizedBy: SIZED_BY_CARDS,
      fillsPage: size.isPage,
      fronts,
      finishing: {
        back: sharedBack(deck, theme, deck.allFaces.some(backOf), warn),
        safeRadius: SAFE_RADIUS,
        designs,
      },
      setMark: design.setMark,
    };
  },
});
