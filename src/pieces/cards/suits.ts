import { sign, type Box } from '../../boxes/index.js';
import type { HueName, Theme } from '../../theme/theme.js';

export const SUITS = ['spades', 'hearts', 'clubs', 'diamonds'] as const;
export type Suit = (typeof SUITS)[number];

export const SUIT_HUES: Record<Suit, HueName> = {
  spades: 'ink',
  hearts: 'red',
  clubs: 'green',
  diamonds: 'blue',
};

export function suitSign(suit: Suit, theme: Theme, box?: Box): Box {
  return sign(suit, { fill: theme.hue(SUIT_HUES[suit]).strong }, box);
}
