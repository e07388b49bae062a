// The browser's store and the tab's, and which of their keys are letterdeck's.

/** Every HTML file on a disk may share one store, so nothing without this is ever touched. */
export const PREFIX = 'letterdeck.';
export const AREAS = { browser: () => localStorage, tab: () => sessionStorage };
export type Area = keyof typeof AREAS;

function keysIn(area: Area): string[] {
  return Object.keys(tried(AREAS[area]) ?? {}).filter((key) => key.startsWith(PREFIX));
}

export function hasSlots(): boolean {
  return keysIn('browser').length + keysIn('tab').length > 0;
}

export function eraseSlots(area: Area): void {
  for (const key of keysIn(area)) AREAS[area]().removeItem(key);
}

let sealed = false;

/** From now on this page stores nothing, though its work goes on until it has been reloaded. */
export const seal = () => (sealed = true);
export const isSealed = () => sealed;

/** A store that is blocked throws at a touch, and holds nothing. */
export function tried<Result>(task: () => Result): Result | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}
