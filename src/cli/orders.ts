// Works out which pieces of which decks a request asks for.
import { series } from '../base/wording.js';
import { kitOf, scoreStyle, type Deck } from '../deck/deck.js';
import { SIMPLE_KEYS, type SimpleKey } from '../deck/keys.js';
import type { Override } from '../deck/parse.js';
import { builtInDecks, deckPath, openDeck } from '../node/decks.js';
import { loadFonts } from '../node/fonts.js';
import { REPRINTABLE, type Order } from '../preflight.js';
import type { Request } from './arguments.js';
import { isPiece, piecesUsing } from './flags.js';
import { notice } from './terminal.js';

/** `uses` is told each file that the result depends on, before it is read. */
export async function ordersFor(request: Request, uses?: (path: string) => void): Promise<Order[]> {
  const { command, operands, reading, only } = request;
  const orders: Order[] = [];
  for (const name of operands.length > 0 ? operands : builtInDecks()) {
    uses?.(deckPath(name));
    const deck = await openDeck(name, reading);
    if (isPiece(command) && operands.length === 0 && !deck.sections.includes(command)) continue;
    for (const line of deck.notes) notice(line);
    if (deck.font) uses?.(deck.font);
    const pieces = isPiece(command)
      ? [command]
      : kitOf(deck).filter((piece) => !only || REPRINTABLE.includes(piece));
    orders.push({ deck, fonts: loadFonts(deck.font, notice), pieces });
  }
  noticeIdleFlags(reading.overrides ?? [], orders);
  return orders;
}

/** What else must hold for a key to have any effect. */
const CONDITIONS: Record<string, { needs: string; holds: (deck: Deck) => boolean }> = {
  'print.flip': { needs: '--backs duplex', holds: ({ print }) => print.backs === 'duplex' },
  'print.backShift': { needs: '--backs duplex', holds: ({ print }) => print.backs === 'duplex' },
  'scores.gates': { needs: '--style gates', holds: (deck) => scoreStyle(deck) === 'gates' },
  'scores.rounds': { needs: '--style table', holds: (deck) => scoreStyle(deck) === 'table' },
};

/** No flag is ignored in silence. */
function noticeIdleFlags(overrides: readonly Override[], orders: readonly Order[]): void {
  const hasEffect = (key: SimpleKey) =>
    orders.some(
      ({ deck, pieces }) =>
        piecesUsing(key).some((piece) => pieces.includes(piece)) &&
        (CONDITIONS[key.name]?.holds(deck) ?? true),
    );
  for (const flag of new Set(overrides.map(({ source }) => source))) {
    const names = overrides
      .filter(({ source }) => source === flag)
      .map(({ path }) => path.join('.'));
    const keys = SIMPLE_KEYS.filter(({ name }) => names.includes(name));
    if (keys.some(hasEffect)) continue;
    const condition = CONDITIONS[names[0] ?? ''];
    notice({
      message: `${flag} changes nothing here: it is for ${series([...new Set(keys.flatMap(piecesUsing))])}${condition ? `, with ${condition.needs}` : ''}`,
    });
  }
}
