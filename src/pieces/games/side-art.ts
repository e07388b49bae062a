// A side in a square of a board, on half a domino, or on a die: in sizes that all of its kind share.
import { isMostly } from '../../base/arrays.js';
import type { Size } from '../../base/lengths.js';
import { memoize } from '../../base/memoize.js';
import { characterCount } from '../../base/text.js';
import { areasIn, divider, drawIn, sign, stack, type Box } from '../../boxes/index.js';
import type { Deck } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import { stamp, type Drawing } from '../../drawing/drawing.js';
import { inset, perSize, rectOf, square } from '../../drawing/geometry.js';
import type { Casing, Grouping } from '../../settings/common-keys.js';
import type { Theme } from '../../theme/theme.js';
import { wordHeight } from '../cards/plain.js';
import { isWide } from '../faces/areas.js';
import { faceArt } from '../faces/art.js';
import { lookOf } from '../faces/look.js';
import { readsAsAnother } from '../faces/text.js';
import type { Side } from './matches.js';

export type SidedDeck = Deck & Casing & Grouping;

export interface SideOptions {
  /** Of a line that shows which way up a letter or a number is, on a piece that can be turned. */
  readonly lineColour?: string;
  /** How far the number of the set reaches into the top corners. */
  readonly corners?: number;
}

/** Each side is drawn once, to fill its box. */
export function sideArt(
  sides: readonly Side[],
  deck: SidedDeck,
  theme: Theme,
  options: SideOptions = {},
) {
  const artIn = perSize((size) => drawingsOf(sides, size, deck, theme, options));
  return (side: Side): Box => ({ draw: (size) => artIn(size)(side) });
}

function drawingsOf(
  sides: readonly Side[],
  size: Size,
  deck: SidedDeck,
  theme: Theme,
  { lineColour, corners = 0 }: SideOptions,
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
    (readsAsAnother(textOf(side)) || (isBrief(side) && (isShort || !/\p{L}/u.test(textOf(side)))));
  const foot = isShort && sides.some(isLined) ? shorter * 0.1 : 0;
  const head = Math.max(corners, hasSymbols ? symbolSize * 1.15 : 0);
  const padding = [head, size.width * 0.02, Math.max(foot, head / 2)];
  const room = areasIn(rectOf(size), { name: 'face', margin: padding }, theme)('face');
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
    joinsReadings: true,
  });
  const weight = theme.weights.underline * Math.min(1.2, shorter / 26);
  return memoize((side) => {
    const { hue, symbol } = lookOf(side.of, deck, theme);
    const letters = isLined(side) ? art.lettersOf(side, hue).at(-1) : undefined;
    const y = letters && Math.min(size.height - weight / 2, head + letters.y + letters.size * 0.3);
    const paint = { stroke: lineColour, weight, round: true };
    // A short line under a sum's sign would make ± of +.
    const width =
      letters && !isBrief(side) ? letters.glyphs.advance * letters.size : shorter * 0.32;
    const box = stack(
      {},
      { padding, draw: () => art.draw(faceOf(side), hue) },
      y !== undefined && divider(paint, { width, at: 'top', margin: [y, 0, 0] }),
      symbol && sign(symbol, { fill: hue.strong }, { ...square(symbolSize), at: 'top end' }),
    );
    // An outline may stray a little past the room.
    return stamp(inset(rectOf(size), -0.5), drawIn(rectOf(size), box, theme));
  });
}
