import LISTED from '../products.json' with { type: 'json' };
import { DECKS, type Row } from '../work.js';

/** Something to make: a deck, and for a person's own letters, which piece of it. */
export interface Product {
  readonly id: string;
  readonly title: string;
  readonly about: string;
  readonly deck: string;
  readonly pieces?: string[];
  readonly sample?: readonly Row[];
}

export const PRODUCTS: readonly Product[] = LISTED;

/** Is offered once a deck file has been opened. */
export const OPENED: Product = {
  id: DECKS.opened,
  title: 'Your deck',
  about: 'The deck file that you opened.',
  deck: DECKS.opened,
};

export function productFor(id: string): Product | undefined {
  return [...PRODUCTS, OPENED].find((product) => product.id === id);
}

export const FIRST = PRODUCTS[0] ?? OPENED;
/** What a list of words becomes, unless something else is asked for. */
export const FOR_A_LIST = PRODUCTS.find(({ deck }) => deck === DECKS.letters) ?? FIRST;
