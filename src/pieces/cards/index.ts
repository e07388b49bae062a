import { formatCount, formatLength } from '../../base/format.js';
import { isBare } from '../../deck/face.js';
import { stamp } from '../../drawing/drawing.js';
import { COLOUR, FACES, LOGO, hasPatternedBacks } from '../../settings/common-keys.js';
import { LOOK_FILES } from '../../settings/design.js';
import { pick, section } from '../../settings/keys.js';
import { FINISHED, PRINT_KEYS } from '../../settings/print-keys.js';
import { sharedBack } from '../faces/backs.js';
import { drawCopies, inPlaces, ownBacks, selectLots, totalOf, type Lot } from '../faces/lots.js';
import { whenBacked, type Backed } from '../faces/when-backed.js';
import { definePiece } from '../piece.js';
import { backDesign, cardDesign, cardsOf } from './design.js';
import { grownSize } from './growth.js';
import {
  CARD_KEYS,
  SIZED_BY_CARDS,
  WHEN_DESIGNED,
  cardLots,
  isPlaying,
  lookName,
  type DesignedDeck,
} from './keys.js';
import { notesOnSides, sidesOf } from './sides.js';
import { SAFE_RADIUS, settledSize } from './sizes.js';
import { sizeForWords } from './way-up.js';

const WORDS = {
  kitCards: { one: '{count} card of {size}', other: '{count} cards of {size}' },
  inSuits: { one: '{cards}, in {count} suit', other: '{cards}, in {count} suits' },
  vowelStar: 'A star marks a vowel.',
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
  uses: { ...FACES, ...COLOUR, ...LOGO, print: { ...FINISHED.print, ...pick(PRINT_KEYS, 'sets') } },
  when: {
    ...WHEN_DESIGNED,
    ...whenBacked((deck: DesignedDeck & Backed) =>
      deck.design && !deck.design.isLook
        ? deck.design.back !== undefined
        : deck.allFaces.some((face) => sidesOf(face, deck).back),
    ),
    colour: (deck, run) =>
      !isPlaying(deck) || deck.cards.suits.length === 0 || hasPatternedBacks(deck, run),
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
  lookOf: (deck) => LOOK_FILES.find((one) => one === lookName(deck)),
  measure: (deck, theme, print) =>
    deck.design && deck.cards.size.isAuto
      ? { cards: { ...deck.cards, size: grownSize({ ...deck, print }, deck.design, theme) } }
      : {},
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
    const designed = deck.design && cardsOf(deck, deck.design, theme);
    const design = designed
      ? { ...designed, setMark: designed.setMark() }
      : cardDesign(deck, theme);
    const lots = inPlaces(selectLots(deck, only, cardLots), deck);
    const plainBack = ownBacks(backDesign(deck, theme));
    const backOf = ({ face, suit }: Omit<Lot, 'copies'>) =>
      designed ? designed.backOf(face, suit) : plainBack({ face });
    const { designs, fronts } = drawCopies(
      lots,
      // On a stock, a blank may stand for a place that is used, so it has no frame.
      ({ face, suit }) =>
        designed && deck.print.stock && !suit && isBare(face)
          ? stamp(size)
          : design.draw(face, suit),
      backOf,
    );
    for (const note of notesOnSides(deck)) warn('picture', note);
    const hasStars = designed?.hasSign('vowel star');
    return {
      kind: 'cutouts',
      size,
      sizedBy: SIZED_BY_CARDS,
      fillsPage: size.isPage,
      fronts,
      finishing: {
        back: sharedBack(deck, theme, cardLots(deck, deck.allFaces).some(backOf), warn),
        safeRadius: designed?.bleeds() ? undefined : SAFE_RADIUS,
        designs,
      },
      setMark: design.setMark,
      legend: hasStars ? theme.words.with(WORDS).say('vowelStar') : undefined,
    };
  },
});
