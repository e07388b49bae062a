// The deck's real cards and tiles, for the examples. A design measures every face, so each is made
// once, and so is each drawing.
import { once } from '../../base/once.js';
import type { Face } from '../../deck/face.js';
import type { Theme } from '../../drawing/theme.js';
import { miniatureDesign } from '../cards/design.js';
import type { Suit } from '../cards/suits.js';
import { tileDesign, type TileDesign } from '../tiles/design.js';
import type { RuledDeck } from './keys.js';

export type ExamplePieces = ReturnType<typeof examplePieces>;

export function examplePieces(deck: RuledDeck, theme: Theme) {
  const cards = once<void, ReturnType<typeof miniatureDesign>>(() => miniatureDesign(deck, theme));
  const tiles = once<void, TileDesign>(() =>
    tileDesign(deck, theme, { values: deck.tiles.values, isMiniature: true }),
  );
  const cardsOf = once((suit: Suit | undefined) => once((face: Face) => cards().draw(face, suit)));
  return {
    cardSize: () => cards().size,
    card: (face: Face, suit?: Suit) => cardsOf(suit)(face),
    tile: once((face: Face) => tiles().draw(face)),
  };
}
