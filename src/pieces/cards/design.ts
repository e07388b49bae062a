// The front of a card, in the deck's look, and a back of its own.
import type { Size } from '../../base/lengths.js';
import { lazy } from '../../base/memoize.js';
import { pieceOf } from '../../boxes/index.js';
import type { DeckDesign } from '../../deck/design.js';
import type { Face } from '../../deck/face.js';
import { group, type Drawing } from '../../drawing/drawing.js';
import { inset, rectOf } from '../../drawing/geometry.js';
import type { Print } from '../../settings/print-keys.js';
import type { Theme } from '../../theme/theme.js';
import { areShort, faceArt } from '../faces/art.js';
import { lookOf } from '../faces/look.js';
import { designedCards, type DesignedCards, type Finish } from './designed/index.js';
import { isPlaying, type CardDesign, type DesignedDeck } from './keys.js';
import { letterHeight, plainDesign, wordHeight } from './plain.js';
import { playingDesign } from './playing.js';
import { sidesOf } from './sides.js';
import { USUAL } from './sizes.js';

type Finished = Pick<Print, 'bleed' | 'radius' | 'sets'>;

export function finishOf({ bleed, radius, sets }: Finished): Finish {
  return { bleed, radius, hasSetMark: sets > 1 };
}

const lastMeasured = new WeakMap<Theme, { size: Size; cards: DesignedCards }>();

/** A set that was measured to choose its size isn't measured again to be drawn. A kit has one theme. */
export function cardsOf(
  deck: DesignedDeck & { print: Finished },
  design: DeckDesign,
  theme: Theme,
): DesignedCards {
  const { size } = deck.cards;
  const last = lastMeasured.get(theme);
  if (last?.size.width === size.width && last.size.height === size.height) return last.cards;
  const cards = designedCards(deck, design, deck.allFaces, size, finishOf(deck.print), theme);
  lastMeasured.set(theme, { size, cards });
  return cards;
}

/** For the two looks that are drawn here, and have no design. */
export function cardDesign(deck: DesignedDeck, theme: Theme, isMiniature = false): CardDesign {
  if (isPlaying(deck)) return playingDesign(deck, theme, isMiniature);
  const frontOf = (face: Face) => sidesOf(face, deck).front;
  const fronts = { ...deck, allFaces: deck.allFaces.map(frontOf) };
  const design = plainDesign(fronts, theme, isMiniature);
  return { setMark: design.setMark, draw: (face, suit) => design.draw(frontOf(face), suit) };
}

/**
 * For a small picture of a card: the same shape at the usual size. The index of a larger card
 * doesn't grow with it, and would be too small to read there.
 */
export function miniatureDesign(
  deck: DesignedDeck,
  theme: Theme,
): Pick<CardDesign, 'draw'> & { size: Size } {
  const { width, height } = deck.cards.size;
  const scale = USUAL.width / Math.min(width, height);
  const size = { width: width * scale, height: height * scale };
  if (deck.design) {
    const finish = { bleed: 0, radius: 0, hasSetMark: false, isMiniature: true };
    const cards = designedCards(deck, deck.design, deck.allFaces, deck.cards.size, finish, theme);
    return { size, draw: (face, suit) => group({ scale }, cards.draw(face, suit)) };
  }
  return {
    ...cardDesign({ ...deck, cards: { ...deck.cards, size } }, theme, true),
    size,
  };
}

/** A back of a card's own is well inside the cut, as the second side may print off true. */
export function backDesign(
  deck: DesignedDeck,
  theme: Theme,
): (face: Face) => (() => Drawing) | undefined {
  const { size } = deck.cards;
  const side = Math.min(size.width, size.height);
  const clear = Math.min(side * 0.2, Math.max(6, side * 0.08));
  const art = lazy(() => {
    const allFaces = deck.allFaces.flatMap((face) => sidesOf(face, deck).back ?? []);
    const capHeight = areShort(allFaces) ? letterHeight : wordHeight;
    const backs = { ...deck, allFaces, case: undefined };
    return faceArt(inset(rectOf(size), clear), backs, theme, { capHeight, isEven: true });
  });
  return (face) => {
    const { back } = sidesOf(face, deck);
    const draw = () => back && art().draw(back, lookOf(face, deck, theme).hue);
    return back && (() => pieceOf({ padding: clear, draw }, size, theme));
  };
}
