// One tile: a large letter over a line that shows which way is up.
import { isMostly } from '../../base/arrays.js';
import type { Size } from '../../base/lengths.js';
import { lazy, memoize } from '../../base/memoize.js';
import { divider, pieceOf, row, setMark, setMarkIn, sign, stack } from '../../boxes/index.js';
import type { Box } from '../../boxes/index.js';
import { hasValues } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import type { Spot } from '../../drawing/artwork.js';
import type { Drawing } from '../../drawing/drawing.js';
import { TOLERANCE, square } from '../../drawing/geometry.js';
import type { Casing, Colour, Grouping } from '../../settings/common-keys.js';
import type { Hue } from '../../theme/hue.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import { faceArt } from '../faces/art.js';
import { ownBackOf } from '../faces/backs.js';
import { lookOf } from '../faces/look.js';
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
  const room = { width: size - 2 * sides, height: height * unit };
  const art = faceArt(room, deck, theme, {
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

  const from = (down: number, sideways = 0) =>
    ({ at: 'top', margin: [down * unit, sideways * unit, 0] }) as const;
  // One band holds the number of the set, the symbols and the value.
  const bandTop = showsValues ? 17 : arePictured ? 1.5 : 18.7;
  const band = { ...from(bandTop, showsValues ? 2.6 : 2.15), height: 3.6 * unit };
  const mark = setMark(1.8 * unit, { ...from(bandTop, showsValues ? 2.6 : 1.5), at: 'top start' });
  const value: Box = { style: 'label', size: 4.1 * unit, align: 'end', width: 10 * unit };
  // The line runs under the value too: beside it, it would be read as a minus.
  const foot = from(showsValues ? 21.8 : 20.5);
  return {
    setMark: { ...setMarkIn(mark, square(size), theme), isOnColour: arePictured },
    sizeOf,
    draw(face, lineHue) {
      const own = sizeOf(face);
      const look = lookOf(face, deck, theme);
      // A vowel's line is dotted, so that it still shows from a black-and-white printer.
      const isDotted = look.isVowel;
      const reach = (showsValues ? 9 : 5.6) * unit + (own.width - size) / 2;
      const dots = Math.round(reach / (1.85 * unit));
      const baseline = {
        stroke: (isDotted ? look.hue : (lineHue ?? deckHue(deck, theme))).strong,
        weight: (isDotted ? 1 : theme.weights.underline) * unit,
        dash: isDotted ? ([0.001, reach / dots - 0.002] as const) : undefined,
        round: true,
      };
      const symbols = [(!hasLine && look.vowelSymbol) || [], look.symbol ?? []]
        .flat()
        .map((name) => sign(name, { fill: look.hue.strong }, { width: 2.3 * unit }));
      const text = face.value === undefined ? '' : theme.words.number(face.value);
      const tile = stack(
        {},
        { ...room, ...from(top), draw: () => art.draw(face, look.hue) },
        hasLine && face.choices.length > 0 && divider(baseline, { ...foot, width: 2 * reach }),
        row(
          band,
          row(
            { gap: 0.575 * unit, align: 'end', width: showsValues ? 7.55 * unit : undefined },
            symbols,
          ),
          showsValues && [{}, { ...value, text, margin: [-0.1 * unit, 0, 0.3 * unit] }],
        ),
      );
      return pieceOf(tile, own, theme);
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
    const box = { width: deck.tiles.size, draw: () => back && design().draw(back) };
    return back && (() => pieceOf(box, fronts.sizeOf(face), theme));
  };
}
