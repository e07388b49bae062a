// One tile: a large letter over a line that shows which way is up.
import { max, min } from 'd3-array';
import { isMostly } from '../../base/arrays.js';
import type { Size } from '../../base/lengths.js';
import { lazy, memoize } from '../../base/memoize.js';
import { divider, pieceOf, row, setMark, setMarkIn, sign, stack } from '../../boxes/index.js';
import type { Box } from '../../boxes/index.js';
import { hasValues } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import type { Spot } from '../../drawing/artwork.js';
import type { Drawing, Text } from '../../drawing/drawing.js';
import { TOLERANCE, square } from '../../drawing/geometry.js';
import type { Casing, Colour, Grouping } from '../../settings/common-keys.js';
import type { Hue } from '../../theme/hue.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import { SMALLEST_TYPE } from '../../type/text.js';
import { faceArt } from '../faces/art.js';
import { ownBackOf } from '../faces/backs.js';
import { lookOf } from '../faces/look.js';
import { faceText } from '../faces/text.js';
import type { WithTiles } from './keys.js';

const MOST_SQUARES = 3;
/** In units. With any less beside it, a face takes another square. */
const WIDE_SIDES = 2.5;
/** In units, between the lowest tail and the band that has the value. */
const UNDER_LETTER = 0.9;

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
  // A picture or a caption takes all the room that the letters leave.
  const isFull = deck.allFaces.some(({ picture, caption }) => picture ?? caption);
  // One band holds the number of the set, the symbols and the value.
  const bandTop = showsValues ? (hasLine ? 17.9 : 18.6) : arePictured ? 1.5 : 18.7;
  const overValue = isFull ? 2.2 : bandTop - UNDER_LETTER - 14;
  const top = showsValues ? overValue : hasLine || arePictured ? 2.2 : 3.2;
  const height = showsValues ? bandTop - UNDER_LETTER - top : arePictured ? 19.8 : 16.2;
  const room = { width: size - 2 * sides, height: height * unit };
  const art = faceArt(room, deck, theme, {
    capHeight: () => (showsValues ? 10.4 : 12.6) * unit,
    corners: arePictured && !showsValues ? 3.1 * unit : 0,
    widest: isWide ? MOST_SQUARES * size - 2 * WIDE_SIDES * unit : undefined,
    isMiniature,
    joinsReadings: true,
  });
  const linesOf = (face: Face) => art.lettersOf(face, theme.hue('ink'));
  const drop =
    showsValues && !isFull
      ? dropTo(size / 2 - top * unit, deck.allFaces.flatMap(linesOf), room)
      : 0;
  const sizeOf = memoize((face: Face): Size => {
    const lines = isWide ? linesOf(face) : [];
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
  const band = { ...from(bandTop, showsValues ? 2.6 : 2.15), height: 3.6 * unit };
  const markAt = showsValues ? from(bandTop - 0.4, 2.6) : from(bandTop, 1.5);
  const mark = setMark(1.8 * unit, { ...markAt, at: 'top start' });
  const value: Box = {
    style: 'label',
    size: Math.max(3.8 * unit, Math.min(4.1 * unit, SMALLEST_TYPE)),
    align: 'end',
    width: 10 * unit,
  };
  // The line runs under the value too: beside it, it would be read as a minus.
  const foot = from(showsValues ? 22.2 : 20.5);
  return {
    setMark: { ...setMarkIn(mark, square(size), theme), isOnColour: arePictured },
    sizeOf,
    draw(face, lineHue) {
      const own = sizeOf(face);
      const look = lookOf(face, deck, theme);
      // A vowel's line is dotted, so that it still shows from a black-and-white printer.
      const isDotted = look.isVowel;
      const reach = (showsValues ? 8.6 : 5.6) * unit + (own.width - size) / 2;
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
        { ...room, ...from(top + drop / unit), draw: () => art.draw(face, look.hue) },
        hasLine && face.choices.length > 0 && divider(baseline, { ...foot, width: 2 * reach }),
        row(
          band,
          row(
            { gap: 0.575 * unit, align: 'end', width: showsValues ? 7.55 * unit : undefined },
            symbols,
          ),
          showsValues && [{}, { ...value, text, margin: [0.1 * unit, 0.4 * unit, 0.1 * unit, 0] }],
        ),
      );
      return pieceOf(tile, own, theme);
    },
  };
}

/** How far a set's letters go down together to be centred on `middle`, while their tails keep to the room. */
function dropTo(middle: number, lines: readonly Text[], room: Size): number {
  const top = min(lines, ({ y, glyphs, size }) => y + glyphs.ink.top * size) ?? 0;
  const bottom = max(lines, ({ y, glyphs, size }) => y + glyphs.ink.bottom * size) ?? room.height;
  return Math.max(0, Math.min(middle - (top + bottom) / 2, room.height - bottom));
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
