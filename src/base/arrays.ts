/** The part of `items` that passes the test, from 0 to 1. Of no items, it is 0. */
export function fractionOf<Item>(
  items: readonly Item[],
  test: (item: Item, at: number) => unknown,
): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** Whether more than half pass the test. */
export function isMostly<Item>(
  items: readonly Item[],
  test: (item: Item, at: number) => unknown,
): boolean {
  return fractionOf(items, test) > 0.5;
}

export function areDistinct(items: readonly unknown[]): boolean {
  return new Set(items).size === items.length;
}

export function sumOf<Item>(
  items: readonly Item[],
  amountOf: (item: Item, at: number) => number,
): number {
  return items.reduce((sum, item, at) => sum + amountOf(item, at), 0);
}
