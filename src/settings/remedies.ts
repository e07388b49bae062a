// Puts the cures for a size into words, leaving out those that a stock would overrule.
import { msg, setting, type Message, type Setting } from '../base/diagnostics.js';
import { formatList } from '../base/format.js';
import type { Stock } from './stock.js';

export interface Remedies {
  readonly smaller?: readonly Setting[];
  readonly larger?: readonly Setting[];
  /** Something else to use, such as "shorter text". */
  readonly other?: string;
  /** No one of them is enough. */
  readonly isAllNeeded?: boolean;
}

export function keysSetBy(stock: Stock | undefined): readonly string[] {
  return stock?.decides ?? [];
}

/** A stock that is in the way comes first, as a host shows a fault beside the first setting. */
export function remedyHint(remedies: Remedies, setByStock: readonly string[]): Message {
  const { smaller = [], larger = [], other, isAllNeeded } = remedies;
  const joint = isAllNeeded ? 'and' : 'or';
  // The adjective follows, as a host may name a setting with a phrase: "How many to a page".
  const phrase = (settings: readonly Setting[], end: string) =>
    settings
      .filter(({ key }) => !setByStock.includes(key))
      .flatMap((one, at, { length }) => [
        one,
        at === length - 1 ? end : at < length - 2 ? ', ' : ` ${joint} `,
      ]);
  const sizes = [phrase(smaller, ' smaller'), phrase(larger, ' larger')]
    .filter((parts) => parts.length > 0)
    .flatMap((parts, at) => [at === 0 ? 'make ' : `, ${joint} `, ...parts]);
  const open = other ? [...sizes, `${sizes.length > 0 ? `, ${joint} ` : ''}use ${other}`] : sizes;
  const barred = setByStock
    .filter((key) => [...smaller, ...larger].some((one) => one.key === key))
    .map((key) =>
      key.replace(/(\w+)\.(\w+)/, key.startsWith('print.') ? 'the $2' : 'the $2 of the $1'),
    );
  if (barred.length === 0) return open;
  const freed = msg`print without ${setting('print.stock')}, so that you can choose ${formatList(barred)}`;
  return open.length > 0 ? msg`${freed}; ${joint} ${open}` : freed;
}
