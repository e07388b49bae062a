// The pipeline: deck → drawings → sheets. From there, `bind` and `toPdf` make the bytes.
import type { PieceName } from './api-types.js';
import { Refusal, type Finding } from './base/findings.js';
import type { Phrase } from './base/phrase.js';
import { themeOf } from './drawing/theme.js';
import { roomOn } from './layout/paper.js';
import { layOut, type Printout } from './layout/printout.js';
import { PIECES } from './pieces/index.js';
import { checkOrders, type Order } from './preflight.js';

export interface Rendered extends Printout {
  readonly deckId: string;
  /** In all the sets together. */
  readonly count: number;
  readonly description: string;
}

/** With `only`, pieces that have none of those letters are left out. */
export function renderOrders(orders: readonly Order[], only?: readonly string[]): Rendered[] {
  checkOrders(orders, only);
  const errors: Refusal[] = [];
  const rendered = orders.flatMap((order) =>
    order.pieces.flatMap((piece) => {
      try {
        return renderPiece(order, piece, only) ?? [];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const placed = (fault: Finding) => ({
          place: { source: order.deck.id, path: [piece] },
          ...fault,
        });
        errors.push(new Refusal(error.code, error.faults.map(placed)));
        return [];
      }
    }),
  );
  const [first] = errors;
  if (first)
    throw new Refusal(
      first.code,
      errors.flatMap(({ faults }) => faults),
    );
  return rendered;
}

function renderPiece(
  { deck, fonts }: Order,
  name: PieceName,
  only?: readonly string[],
): Rendered | undefined {
  const piece = PIECES[name];
  const count = piece.count(deck, only) * deck.print.sets;
  if (count === 0) return undefined;
  const theme = themeOf(fonts, deck.print.ink);
  const warnings: Phrase[] = [];
  const warn = (warning: Phrase) => void warnings.push(warning);

  const artwork = piece.draw({ deck, theme, room: roomOn(deck.print), only, warn });
  const printout = layOut(artwork, { deck: deck.name, piece: name }, deck.print, theme);
  return {
    ...printout,
    warnings: [...warnings, ...printout.warnings],
    deckId: deck.id,
    count,
    description: piece.describe(count, deck),
  };
}
