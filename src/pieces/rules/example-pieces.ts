// The deck's real cards and tiles, for the examples. A design measures every face, so each is made
// once, and so is each drawing.
import type { Size } from '../../base/lengths.js';
import { lazy, memoize } from '../../base/memoize.js';
import { linesOf, stack, type Box } from '../../boxes/index.js';
import type { Face } from '../../deck/face.js';
import { group, type Drawing, type Paint } from '../../drawing/drawing.js';
import type { Theme } from '../../theme/theme.js';
import { miniatureDesign } from '../cards/design.js';
import type { Suit } from '../cards/suits.js';
import { tileDesign, type TileDesign } from '../tiles/design.js';
import type { RuledDeck } from './uses.js';

export type ExamplePieces = ReturnType<typeof examplePieces>;

export function examplePieces(deck: RuledDeck, theme: Theme) {
  const cards = lazy<ReturnType<typeof miniatureDesign>>(() => miniatureDesign(deck, theme));
  const tiles = lazy<TileDesign>(() =>
    tileDesign(deck, theme, { values: deck.tiles.values, isMiniature: true }),
  );
  const cardsOf = memoize((suit: Suit | undefined) =>
    memoize((face: Face) => cards().draw(face, suit)),
  );
  return {
    cardSize: () => cards().size,
    card: (face: Face, suit?: Suit) => cardsOf(suit)(face),
    tile: memoize((face: Face) => tiles().draw(face)),
  };
}

/** Between an example and what is above it. */
export const MARGIN = [3, 0, 0];

/** A card or a tile of that `size`, made smaller. Its frame is inside its edge. */
export function miniature(
  piece: Drawing,
  size: Size,
  scale: number,
  paint: Paint & { weight: number },
): Box {
  const [width, height] = [size.width * scale, size.height * scale];
  const frame = { margin: paint.weight / 2, paint, radius: width * 0.08 };
  return stack({ width, height }, frame, { draw: () => group({ scale }, piece) });
}

export function captionOf(text: string | undefined, width: number, theme: Theme): Box[] {
  return linesOf({ text, style: 'note', size: 3.3 }, width, theme);
}
