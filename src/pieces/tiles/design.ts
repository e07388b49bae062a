// One tile: a large letter over a line that shows which way is up.
import { isMostly } from '../../base/arrays.js';
import type { Size } from '../../base/lengths.js';
import { lazy, memoize } from '../../base/memoize.js';
import { hasValues } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import type { Spot } from '../../drawing/artwork.js';
import { group, stamp, type Drawing } from '../../drawing/drawing.js';
import { TOLERANCE, rect } from '../../drawing/geometry.js';
import type { Hue } from '../../theme/hue.js';
import { line } from '../../drawing/shapes.js';
import { label } from '../../type/text.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import type { Casing, Colour, Grouping } from '../../settings/common-keys.js';
import { ownBackOf } from '../faces/backs.js';
import { faceArt } from '../faces/art.js';
import { drawSymbol, lookOf } from '../faces/look.js';
import { faceText } from '../faces/text.js';
import type { WithTiles } from './keys.js';

const MOST_SQUARES = 3;
/** In units. With any less beside it, a face takes another square. */
const WIDE_SIDES = 2.5;

export type TiledDeck = WithTiles<'size' | 'line'> & Casing & Colour & Grouping;

export interface TileDesign {
  readonly setMark: Spot;
  sizeOf(face: Face): Size;
  /** `lineHue` stands in for the deck's colour. */
  draw(face: Face, lineHue?: Hue): Drawing;
}

export interface TileOptions {
  /** Prints values, if the deck has any. */
  readonly values?: boolean;
  readonly isWide?: boolean;
  readonly isMiniature?: boolean;
}

export function tileDesign(deck: TiledDeck, theme: Theme, options: TileOptions = {}): TileDesign {
  const { size } = deck.tiles;
  const { isWide, isMiniature } = options;
  // One unit is a millimetre on a tile of 24 mm.
  const unit = size / 24;
  const showsValues = options.values && hasValues(deck);
  // A picture shows which way is up, and needs the line's room.
  const arePictured = isMostly(deck.allFaces, ({ picture }) => picture);
  const hasLine = deck.tiles.line && !arePictured;
  // A large W looks much nearer the cut than a small word does.
  const areLetters = isWide || isMostly(deck.allFaces, (face) => faceText(face, deck).isSingle);
  const sides = (areLetters && !arePictured ? 3.3 : 2) * unit;
  const top = hasLine || showsValues || arePictured ? 2.2 : 3.2;
  const height = showsValues ? 14 : arePictured ? 19.8 : 16.2;
  const art = faceArt(rect(sides, top * unit, size - 2 * sides, height * unit), deck, theme, {
    capHeight: () => 12.6 * unit,
    corners: arePictured && !showsValues ? 3.1 * unit : 0,
    widest: isWide ? MOST_SQUARES * size - 2 * WIDE_SIDES * unit : undefined,
    isMiniature,
  });
  const sizeOf = memoize((face: Face): Size => {
    const lines = isWide ? art.lettersOf(face, theme.hue('ink')) : [];
    const ink = Math.max(
      0,
      ...lines.map((one) => (one.glyphs.ink.right - one.glyphs.ink.left) * one.size),
    );
    return {
      width: Math.ceil((ink + 2 * WIDE_SIDES * unit) / size - TOLERANCE) * size,
      height: size,
    };
  });

  // The line runs under the value too: beside it, it would be read as a minus.
  const foot = (showsValues ? 21.8 : 20.5) * unit;
  const valueStyle = {
    type: theme.bold,
    size: 4.1 * unit,
    colour: theme.ink,
    align: 'right',
  } as const;
  const corners = (showsValues ? 18.8 : arePictured ? 3.3 : 20.5) * unit;
  return {
    setMark: {
      x: (showsValues ? 4.4 : 3.3) * unit,
      y: corners,
      radius: 1.8 * unit,
      isOnColour: arePictured,
    },
    sizeOf,
    draw(face, lineHue) {
      const own = sizeOf(face);
      const extra = own.width - size;
      const look = lookOf(face, deck, theme);
      // A vowel's line is dotted, so that it still shows from a black-and-white printer.
      const isDotted = look.isVowel;
      const reach = (showsValues ? 9 : 5.6) * unit + extra / 2;
      const dots = Math.round(reach / (1.85 * unit));
      const baseline = {
        stroke: (isDotted ? look.hue : (lineHue ?? deckHue(deck, theme))).strong,
        weight: (isDotted ? 1 : theme.weights.underline) * unit,
        dash: isDotted ? ([0.001, reach / dots - 0.002] as const) : undefined,
        round: true,
      };
      const symbols = [look.symbol ?? [], (!hasLine && look.vowelSymbol) || []].flat();
      const lastAt = showsValues ? 9 * unit : own.width - 3.3 * unit;
      const side = 2.3 * unit;
      return stamp(
        own,
        group({ x: extra / 2 }, art.draw(face, look.hue)),
        hasLine &&
          face.choices.length > 0 &&
          line(own.width / 2 - reach, foot, own.width / 2 + reach, foot, baseline),
        symbols.map((name, at) =>
          drawSymbol(name, { x: lastAt - at * side * 1.25, y: corners }, side, look.hue.strong),
        ),
        showsValues &&
          face.value !== undefined &&
          label(
            theme.words.number(face.value),
            rect(11.4 * unit + extra, 16.9 * unit, 10 * unit, 3.4 * unit),
            valueStyle,
          ),
      );
    },
  };
}

/** A back of a tile's own is a tile too, of the same size as its front. */
export function tileBacks(
  deck: TiledDeck,
  fronts: TileDesign,
  theme: Theme,
): (face: Face) => (() => Drawing) | undefined {
  const design = lazy<TileDesign>(() => {
    const allFaces = deck.allFaces.flatMap((face) => ownBackOf(face) ?? []);
    return tileDesign({ ...deck, allFaces, case: undefined }, theme);
  });
  return (face) => {
    const back = ownBackOf(face);
    const draw = (own: Face, size: Size) =>
      stamp(size, group({ x: (size.width - size.height) / 2 }, design().draw(own)));
    return back && (() => draw(back, fronts.sizeOf(face)));
  };
}
