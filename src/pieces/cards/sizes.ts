// The size of a deck's cards: as it is given, or as the paper or a stock decides.
import { formatLength } from '../../base/format.js';
import type { ParseError, Size } from '../../base/lengths.js';
import { CARD_SIDES, cardSizeIn } from '../../settings/card-sizes.js';
import { cutterRooms } from '../../settings/cutters.js';
import * as field from '../../settings/fields.js';
import { FOLD_GUTTER, insideMargin, type Print } from '../../settings/print-keys.js';
import { isSameSize } from '../../settings/stock.js';
import type { SettleContext } from '../piece.js';

export interface CardSize extends Size {
  /** It is the largest that the paper takes, which is settled once the printer's keys are known. */
  readonly isPage?: boolean;
  /** Nobody chose it, so it may be turned to suit the words. */
  readonly isAuto?: boolean;
}

export function cardSize() {
  return field.parsed(
    '47x70mm, 2.5x3.5in or a name such as poker',
    (written): CardSize | ParseError => {
      const name = written.toLowerCase();
      if (name === 'page') return { width: 0, height: 0, isPage: true };
      if (name === 'auto') return { ...USUAL, isAuto: true };
      return cardSizeIn(written, ['page', 'auto']);
    },
  );
}

export function settledSize(size: CardSize, { print, originOf, decide }: SettleContext): CardSize {
  if (!print.stock) return size.isPage ? largestCard(print) : size;
  const place = print.stock.size;
  const isUpright = ({ width, height }: Size) => height >= width;
  // A card that was given a size keeps the way up that it had.
  const isGiven = originOf('cards.size') && !size.isPage && !size.isAuto;
  const isTurned = print.turn && isGiven && isUpright(size) !== isUpright(place);
  const own = isTurned ? { width: place.height, height: place.width } : place;
  const fact = `has places of ${formatLength(place)}`;
  decide('cards.size', size.isAuto ?? isSameSize(size, own), fact, formatLength(own));
  return own;
}

/** Where not even the smallest card fits, it is that one, and layout says why it can't be printed. */
export function largestCard(print: Print): CardSize {
  const { width, height } = print.cutter
    ? cutterRooms(print).whole[0]
    : insideMargin(print, print.margin);
  const side = (room: number) => Math.max(CARD_SIDES.least, room - 2 * print.bleed);
  const length = print.backs === 'fold' ? height / 2 - FOLD_GUTTER : height;
  return { width: side(width), height: side(length), isPage: true };
}

/** No ink comes within 3 mm of the edge, so that a wobbly cut doesn't show. */
export const CLEAR = 3.4;
/** The roundest corner that leaves all of the design uncut. */
export const SAFE_RADIUS = 8;
/** The card that the design is drawn for. Any other size is scaled from it. */
export const USUAL = { width: 47, height: 70 };
/** The part of it that may have ink. */
export const USUAL_INNER = { width: USUAL.width - 2 * CLEAR, height: USUAL.height - 2 * CLEAR };
