// No flag is ignored in silence.
import { msg, warningAt, type Message } from '../base/diagnostics.js';
import { formatList } from '../base/format.js';
import type { Kit } from '../engine/kit.js';
import { trackReads } from '../engine/used-keys.js';
import { PIECE_NAMES } from '../pieces/index.js';
import type { Override } from '../settings/overrides.js';
import type { Arguments } from './arguments.js';
import { FLAG_KEYS, type FlagKey } from './flag-keys.js';
import { printWarning } from './terminal.js';

/** Runs `work` on the kits, and then notes each flag whose keys it never read. */
export async function noticingIdleFlags<Result>(
  kits: readonly Kit[],
  { reading: { overrides = [] }, destination }: Arguments,
  work: (kits: readonly Kit[]) => Promise<Result>,
): Promise<Result> {
  // A stock, or a card as large as the page, has used the printer's keys before this can see it.
  const isSettled = ({ path }: Override) =>
    path[1] === 'stock' ||
    (['paper', 'margin'].includes(path[1] ?? '') &&
      kits.some(({ deck }) => deck.cards.size.isPage));
  const idle = new Set(overrides.filter((one) => !isSettled(one)).map(({ source }) => source));
  const watched = kits.map(({ deck, pieces }) => ({
    pieces,
    deck: trackReads(deck, overrides, ({ source }) => idle.delete(source)),
  }));
  const result = await work(watched);
  const printed = kits.flatMap(({ pieces }) => pieces.map(({ name }) => name));
  for (const flag of idle) {
    const names = overrides
      .filter(({ source }) => source === flag)
      .map(({ path }) => path.join('.'));
    const keys = FLAG_KEYS.filter(({ name }) => names.includes(name));
    const isForSheets = destination.isSingles && keys[0]?.path[0] === 'print';
    const purpose = isForSheets
      ? ': it is for sheets, not single pieces'
      : purposeOf(keys, printed);
    printWarning(warningAt('unused', undefined, msg`${flag} changes nothing here${purpose}`));
  }
  return result;
}

function purposeOf(keys: readonly FlagKey[], printed: readonly string[]): Message {
  const needs = keys[0]?.needs;
  const users = PIECE_NAMES.filter((name) => keys.some(({ pieces }) => pieces.includes(name)));
  if (needs) return msg`: it is for ${formatList(users)}, with ${needs}`;
  // Such a key is for what was printed too, so it is another setting that left it idle.
  if (keys[0]?.path.length === 1 && users.some((name) => printed.includes(name))) return '';
  const others = users.filter((name) => !printed.includes(name));
  return others.length > 0 ? `: it is for ${formatList(others)}` : '';
}
