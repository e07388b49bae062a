// The deck's real cards and tiles, for the examples. A design measures every face, so each is made
// once, and so is each drawing.
import type { Size } from '../../base/lengths.js';
import { lazy, memoize } from '../../base/memoize.js';
import type { Face } from '../../deck/face.js';
import { group, type Drawing, type Paint } from '../../drawing/drawing.js';
import { rect, rectOf, inset } from '../../drawing/geometry.js';
import { wrap } from '../../type/line-breaks.js';
import { rectangle } from '../../drawing/shapes.js';
import { LEADING, label } from '../../type/text.js';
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

export const GAP = 3;

const CAPTION = 3.3;

export function framed(piece: Drawing, size: Size, paint: Paint): Drawing {
  return group(
    {},
    rectangle(inset(rectOf(size), (paint.weight ?? 0) / 2), paint, size.width * 0.08),
    piece,
  );
}

export function captionOf(caption: string | undefined, width: number, theme: Theme) {
  const style = {
    type: theme.regular,
    size: CAPTION,
    colour: theme.soft,
    align: 'centre',
  } as const;
  const rows = caption ? wrap(caption, width, style) : [];
  const step = CAPTION * LEADING;
  return {
    height: rows.length * step,
    drawing: rows.map((row, at) => label(row, rect(0, at * step, width, step), style)),
  };
}
