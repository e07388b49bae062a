// Shows what was understood. It lays every piece out, so it meets whatever printing would.
import { LIMITS, overLimit } from '../base/limits.js';
import { characterCount } from '../base/text.js';
import { counted, figure } from '../base/wording.js';
import { listLetters } from '../deck/deck.js';
import { piecesIn, type Order } from '../preflight.js';
import { renderOrders, type Rendered } from '../render.js';
import type { Request } from './arguments.js';
import { ordersFor } from './orders.js';
import { paperUsed } from './summary.js';
import { answer, notice } from './terminal.js';

type Letters = ReturnType<typeof listLetters>;

export async function check(request: Request): Promise<void> {
  for (const order of await ordersFor(request)) {
    const { deck } = order;
    const pieces = renderKit(order);
    for (const { piece, warnings } of pieces)
      for (const warning of warnings) notice({ place: { path: [piece] }, message: warning });

    const letters = listLetters(deck);
    const total = letters.reduce((sum, { count }) => sum + count, 0);
    if (request.destination.isJson) {
      const listed = pieces.map(({ piece, count, sheets }) => ({ piece, count, sheets }));
      answer(JSON.stringify({ name: deck.name, letters, total, pieces: listed }, undefined, 2));
    } else {
      const totals = `${counted(letters.length, 'face')}, with counts that add up to ${figure(total)}`;
      answer([deck.name, letterTable(letters), totals, pieceTable(pieces)].join('\n\n'));
    }
  }
}

/** A kit that is over the limit is no fault of the deck, if each piece can be printed alone. */
function renderKit(order: Order): Rendered[] {
  const total = piecesIn([order]);
  if (total <= LIMITS.pieces) return renderOrders([order]);
  const pieces = order.pieces.flatMap((piece) => renderOrders([{ ...order, pieces: [piece] }]));
  notice({
    message: `as one kit, ${overLimit(total, 'pieces', LIMITS.pieces)}`,
    hint: 'print each piece alone',
  });
  return pieces;
}

function letterTable(letters: Letters): string {
  const hasValues = letters.some(({ value }) => value !== undefined);
  const rows = [
    ['Letter', 'Count', hasValues ? 'Value' : ''],
    ...letters.map(({ letter, count, value }) => [
      letter === '_' ? '(blank)' : letter,
      String(count),
      String(value ?? ''),
    ]),
  ];
  const width = Math.max(...rows.map(([letter = '']) => characterCount(letter)));
  const lines = rows.map(([letter = '', count = '', value = '']) =>
    `  ${letter}${' '.repeat(width - characterCount(letter))}${count.padStart(7)}${value.padStart(7)}`.trimEnd(),
  );
  return lines.join('\n');
}

function pieceTable(pieces: readonly Rendered[]): string {
  return pieces
    .map((one) => `  ${one.piece.padEnd(8)}${one.description} on ${paperUsed(one)}`)
    .join('\n');
}
