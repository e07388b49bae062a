// The first free place on a pre-cut sheet. It is about one piece of paper, so no deck, file or link keeps it.
import { valueAt, withValueAt, type Data } from '../../base/objects.js';
import { patchedAt, type Draft } from './deck.js';

export const START = 'print.start';
export const STOCK = 'print.stock';

/** A place that was chosen, counted from 1. */
export interface Start {
  readonly place: number;
  /** The stock that the deck's patch named at the time. */
  readonly stock: unknown;
  /** When it was put on its stack. */
  readonly at: number;
}

/** It holds only on the stock that it was chosen for, and so does one that an opened file names. */
export function startOf(deck: Draft, chosen?: Start): number {
  const stock = patchedAt(deck, STOCK);
  if (chosen && chosen.stock === stock) return chosen.place;
  return stock === undefined ? Number(valueAt(deck.opened, START.split('.')) ?? 1) : 1;
}

/** A place may be tapped on the last sheet's picture, before that of a smaller one is drawn. */
export function placeOn(stock: { columns: number; rows: number } | undefined, start = 1): number {
  return stock && start <= stock.columns * stock.rows ? start : 1;
}

export const withoutStart = (settings: Data) => withValueAt(settings, START.split('.'), undefined);
