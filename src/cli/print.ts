import { join } from 'node:path';
import { renderOrders } from '../render.js';
import type { Request } from './arguments.js';
import { deliver } from './deliver.js';
import { ordersFor } from './orders.js';

/** The piece commands and `kit`. */
export async function print(request: Request, uses?: (path: string) => void): Promise<void> {
  const rendered = renderOrders(await ordersFor(request, uses), request.only);
  const items = rendered.map((one) => ({
    ...one,
    stem: join(one.deckId, one.piece),
    command: one.piece,
  }));
  await deliver(items, request.destination);
}
