// What the box is for, which follows the kit.
import type { Size } from '../../base/lengths.js';
import type { Deck } from '../../deck/deck.js';
import { dominoSize, dominoes } from '../dominoes/index.js';
import { loop, loopCardSize } from '../loop/index.js';
import { pairCardSize, pairs } from '../pairs/index.js';

/** A piece that is a pack of cards of its own. It is asked only what size they are, and how many. */
export interface Pack {
  readonly name: string;
  count(deck: Deck): number;
  sizeOf(deck: Deck): Size;
}

const PACKS: readonly Pack[] = [
  { ...pairs, sizeOf: pairCardSize },
  { ...dominoes, sizeOf: dominoSize },
  { ...loop, sizeOf: loopCardSize },
];
/** These say nothing of what a deck's letters are printed on. */
const BYSTANDERS = new Set(['box', 'rules', 'scores']);

export type Held =
  | { readonly kind: 'cards' | 'tiles' | 'nothing' }
  | { readonly kind: 'packs'; readonly packs: readonly Pack[] };

function heldIn(kit: readonly string[]): Held | undefined {
  if (kit.includes('cards')) return { kind: 'cards' };
  if (kit.includes('tiles')) return { kind: 'tiles' };
  const packs = PACKS.filter(({ name }) => kit.includes(name));
  return packs.length > 0 ? { kind: 'packs', packs } : undefined;
}

/** What is printed with it comes first, then the deck's kit, and then its sections. A bare list is cards. */
export function heldBy(deck: Deck & { readonly pieces?: readonly string[] }): Held {
  const kits = [deck.wanted ?? [], deck.pieces ?? [], deck.sections];
  const isBare = kits.flat().every((name) => BYSTANDERS.has(name));
  return kits.map(heldIn).find(Boolean) ?? { kind: isBare ? 'cards' : 'nothing' };
}
