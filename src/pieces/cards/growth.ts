// With no size chosen, designed cards grow to a named size before their type falls under 9 pt.
import { ParseError, type Size } from '../../base/lengths.js';
import { printedTextsOf } from '../../base/traits.js';
import type { DeckDesign } from '../../deck/design.js';
import type { Face } from '../../deck/face.js';
import { TOLERANCE, turnedSize } from '../../drawing/geometry.js';
import { cardSizeIn } from '../../settings/card-sizes.js';
import type { Print } from '../../settings/print-keys.js';
import type { Theme } from '../../theme/theme.js';
import { cardsOf, finishOf } from './design.js';
import { designedCards } from './designed/index.js';
import { longestOf } from './designed/type.js';
import type { DesignedDeck } from './keys.js';
import { largestCard, type CardSize } from './sizes.js';

const LARGER = ['poker', 'tarot', 'index', 'a6'];
/** A larger card must make the type larger by this much in all, to be worth its paper. */
const WORTH = 0.05;

export function grownSize(
  deck: DesignedDeck & { print: Print },
  design: DeckDesign,
  theme: Theme,
): CardSize {
  const { size: first } = deck.cards;
  const hasBacks = deck.print.backs !== 'none';
  const sizes = [first, ...largerSizes(first, deck.print)];
  // The fullest cards are tried first, as a large set is slow to measure at every size.
  const fullest = longestOf(deck.allFaces, wordsOn);
  const finish = finishOf(deck.print);
  const likely = bestOf(sizes, (size) =>
    designedCards(deck, design, fullest, size, finish, theme).shortfall(hasBacks),
  );
  const all = (size: Size) =>
    cardsOf({ ...deck, cards: { ...deck.cards, size } }, design, theme).shortfall(hasBacks);
  return {
    ...(fullest.length < deck.allFaces.length
      ? bestOf(sizes.slice(sizes.indexOf(likely)), all)
      : likely),
    isAuto: true,
  };
}

function wordsOn(face: Face): string {
  return [...face.choices, ...printedTextsOf(face), ...Object.values(face.fields ?? {})].join(' ');
}

/** Each stands the way up that the first does, and fits the paper. */
function largerSizes(first: Size, print: Print): Size[] {
  const most = largestCard(print);
  const isUpright = ({ width, height }: Size) => height >= width;
  const fits = (one: Size, room: Size) =>
    one.width <= room.width + TOLERANCE && one.height <= room.height + TOLERANCE;
  return LARGER.map((name) => cardSizeIn(name))
    .filter((size): size is Size => !(size instanceof ParseError))
    .map((size) => (isUpright(size) === isUpright(first) ? size : turnedSize(size)))
    .filter((size) => fits(first, size) && !fits(size, first))
    .filter((size) => fits(size, most) || (print.turn && fits(turnedSize(size), most)));
}

/** The first with no shortfall, or else the first that has about the least. */
function bestOf(sizes: readonly Size[], shortfallAt: (size: Size) => number): Size {
  let best = { size: sizes[0] ?? { width: 0, height: 0 }, shortfall: Infinity };
  for (const size of sizes) {
    const shortfall = shortfallAt(size);
    if (shortfall === 0) return size;
    if (shortfall < best.shortfall - WORTH) best = { size, shortfall };
  }
  return best.size;
}
