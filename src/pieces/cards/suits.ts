import type { HueName } from '../../theme/theme.js';

export const SUITS = ['spades', 'hearts', 'clubs', 'diamonds'] as const;
export type Suit = (typeof SUITS)[number];

export const SUIT_HUES: Record<Suit, HueName> = {
  spades: 'ink',
  hearts: 'red',
  clubs: 'green',
  diamonds: 'blue',
};
