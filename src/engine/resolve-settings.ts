// Resolves the keys that depend on each other, such as what a stock decides.
import { errorAt, msg, setting, warningAt } from '../base/diagnostics.js';
import type { Diagnostics, Place } from '../base/diagnostics.js';
import { formatLength } from '../base/format.js';
import { PIECES } from '../pieces/index.js';
import type { SettleContext } from '../pieces/piece.js';
import { inLandscape } from '../settings/print-keys.js';
import { edgesOf, gapsOf, isSameSize } from '../settings/stock.js';
import { printConflicts } from './print-conflicts.js';
import type { Settings } from './schema.js';

/** Where a key was given, if it was. One from outside the file beats the file's own. */
export type Origin = (key: string) => { place: Place; isOverride: boolean } | undefined;

export function resolveSettings(
  given: Settings,
  originOf: Origin,
  written: SettleContext['written'],
  { errors, warnings }: Diagnostics,
): Settings {
  const { stock } = given.print;
  errors.push(...printConflicts(given.print, originOf));
  const print = given.print.landscape && !stock ? inLandscape(given.print) : given.print;
  /** Gives whether the key can stand. */
  const agrees = (key: string, isInKeeping: boolean, fact: string, kept?: string) => {
    const origin = originOf(key);
    if (isInKeeping || !origin) return isInKeeping;
    const { place } = origin;
    const reason = `${stock?.name}, which ${fact}`;
    if (originOf('print.stock')?.isOverride && !origin.isOverride) {
      const warning = warningAt('overridden', { path: place.path }, `gives way to ${reason}`);
      warnings.push({ ...warning, fixes: [setting(key, kept)] });
    } else {
      const hint = msg`leave it out, or print without ${setting('print.stock')}`;
      const error = errorAt('conflict', place, `conflicts with ${reason}`, hint);
      errors.push({ ...error, fixes: [setting(key), ...error.fixes] });
    }
    return false;
  };
  const decides: string[] = [];
  const decide: SettleContext['decide'] = (key, ...rest) => {
    decides.push(key);
    agrees(key, ...rest);
  };
  const settings = PIECES.reduce<Settings>(
    (all, { settle }) => ({ ...all, ...settle?.(all, { print, written, originOf, decide }) }),
    { ...given, print },
  );
  if (!stock) return settings;

  const { ends, sides } = edgesOf(stock);
  const gaps = gapsOf(stock);
  const gap = Math.min(gaps.width, gaps.height);
  decide('print.paper', isSameSize(print.paper, stock.paper), `is ${stock.paper.name} paper`);
  decide('print.landscape', !print.landscape, 'goes through the printer upright');
  decide(
    'print.margin',
    print.margin.ends <= ends + 0.01 && print.margin.sides <= sides + 0.01,
    `comes within ${formatLength(ends)} of the top or bottom, and ${formatLength(sides)} of the sides`,
  );
  decide('print.gap', print.gap === 0, 'has gaps of its own');
  decide('print.radius', print.radius === 0, 'is cut already');
  const between = `has ${formatLength(gap)} between its places`;
  return {
    ...settings,
    print: {
      ...print,
      stock: { ...stock, decides },
      paper: stock.paper,
      landscape: print.landscape ? undefined : print.landscape,
      gap: 0,
      radius: 0,
      bleed: agrees('print.bleed', 2 * print.bleed <= gap + 0.01, between) ? print.bleed : 0,
      backs: agrees('print.backs', print.backs !== 'fold', "can't be folded")
        ? print.backs
        : undefined,
    },
  };
}
