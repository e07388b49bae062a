// A side in a square of a board, on half a domino, or on a die: in sizes that all of its kind share.
import { isMostly } from '../../base/arrays.js';
import type { Size } from '../../base/lengths.js';
import { memoize } from '../../base/memoize.js';
import { characterCount } from '../../base/text.js';
import type { Deck } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import { bottomOf } from '../../drawing/boxes.js';
import { stamp, type Drawing } from '../../drawing/drawing.js';
import { rect, rectOf, centreOf, inset } from '../../drawing/geometry.js';
import { line } from '../../drawing/shapes.js';
import type { Theme } from '../../theme/theme.js';
import type { Casing, Grouping } from '../../settings/common-keys.js';
import { wordHeight } from '../cards/plain.js';
import { isWide } from '../faces/areas.js';
import { faceArt } from '../faces/art.js';
import { drawSymbol, lookOf } from '../faces/look.js';
import type { Side } from './matches.js';

export type SidedDeck = Deck & Casing & Grouping;

export interface SideOptions {
  /** Of a line that shows which way up a letter or a number is, on a piece that can be turned. */
  readonly lineColour?: string;
  /** How far the number of the set reaches into the top corners. */
  readonly corners?: number;
}

/** Each side is drawn once, to fill `size`. */
export function sideArt(
  sides: readonly Side[],
  size: Size,
  deck: SidedDeck,
  theme: Theme,
  { lineColour, corners = 0 }: SideOptions = {},
): (side: Side) => Drawing {
  const shorter = Math.min(size.width, size.height);
  const symbolSize = Math.min(3.2, shorter * 0.11);
  const hasSymbols = sides.some(({ of }) => lookOf(of, deck, theme).symbol);
  const textOf = ({ choices }: Side) => choices.join('/');
  const isBrief = (side: Side) =>
    /^\d{1,3}$/.test(textOf(side)) || [1, 2].includes(characterCount(textOf(side)));
  const isShort = isMostly(sides, isBrief);
  const areSingle = isMostly(sides, (side) => characterCount(textOf(side)) === 1);
  const isLined = (side: Side) =>
    lineColour !== undefined &&
    !side.picture &&
    !side.caption &&
    isBrief(side) &&
    (isShort || !/\p{L}/u.test(textOf(side)));
  const foot = isShort && sides.some(isLined) ? shorter * 0.1 : 0;
  const head = Math.max(corners, hasSymbols ? symbolSize * 1.15 : 0);
  const edge = size.width * 0.02;
  const room = rect(
    edge,
    head,
    size.width - 2 * edge,
    size.height - head - Math.max(foot, head / 2),
  );
  // Beside a picture, a caption has the room that words would have had.
  const faceOf = (side: Side): Face =>
    side.choices.length === 0 && side.caption !== undefined && isWide(room)
      ? { ...side, choices: [side.caption], caption: undefined }
      : side;
  const allFaces = sides.map(faceOf);
  // Words and sums are too small to read in outline.
  const inks: Theme = isShort ? theme : { ...theme, largeLetters: (lines) => lines };
  const art = faceArt(room, { ...deck, allFaces, case: undefined }, inks, {
    capHeight: (area) =>
      isShort
        ? Math.min(area.height * 0.6, area.width * (areSingle ? 0.6 : 0.46))
        : wordHeight(area),
    isEven: true,
  });
  const weight = theme.weights.underline * Math.min(1.2, shorter / 26);
  return memoize((side) => {
    const { hue, symbol } = lookOf(side.of, deck, theme);
    const { x } = centreOf(rectOf(size));
    const letters = isLined(side) ? art.lettersOf(side, hue).at(-1) : undefined;
    const lowest = centreOf(bottomOf(rectOf(size), weight)).y;
    const y = letters && Math.min(lowest, letters.y + letters.size * 0.3);
    const reach = shorter * 0.16;
    return stamp(
      // An outline may stray a little past the room.
      inset(rectOf(size), -0.5),
      art.draw(faceOf(side), hue),
      y !== undefined &&
        line(x - reach, y, x + reach, y, { stroke: lineColour, weight, round: true }),
      drawSymbol(
        symbol,
        { x: size.width - symbolSize / 2, y: symbolSize / 2 },
        symbolSize,
        hue.strong,
      ),
    );
  });
}
