// Resolves the keys that depend on each other, such as what a stock decides, and a card as large as the page.
import { errorAt, msg, setting, warningAt } from '../base/diagnostics.js';
import type { Diagnostic, Place } from '../base/diagnostics.js';
import { formatLength } from '../base/format.js';
import type { Size } from '../base/lengths.js';
import { valueAt } from '../base/objects.js';
import { CARD_SIDES, type CardSize } from '../pieces/cards/sizes.js';
import { FOLD_GUTTER, inLandscape, insideMargin, type Print } from '../settings/print-keys.js';
import { edgesOf, gapsOf, isSameSize, type Stock } from '../settings/stock.js';
import type { Settings } from './schema.js';

/** Where a key was given, if it was. One from outside the file beats the file's own. */
export type Origin = (key: string) => { place: Place; isOverride: boolean } | undefined;

export interface Resolved {
  readonly settings: Settings;
  readonly errors: readonly Diagnostic[];
  readonly warnings: readonly Diagnostic[];
}

export function resolveSettings(given: Settings, originOf: Origin, written: unknown): Resolved {
  const settings = { ...given, scores: scoresFor(given, originOf, written) };
  const { cards, print: asked } = settings;
  if (asked.stock) return onStock(settings, asked.stock, originOf);
  const print = asked.landscape ? { ...inLandscape(asked) } : asked;
  const size = cards.size.isPage ? largestCard(print) : cards.size;
  return { settings: { ...settings, print, cards: { ...cards, size } }, errors: [], warnings: [] };
}

/** The notes of a file's totals speak of its own categories, and go with them. */
function scoresFor({ scores }: Settings, originOf: Origin, written: unknown): Settings['scores'] {
  const areReplaced =
    valueAt(written, ['scores', 'categories']) !== undefined &&
    originOf('scores.categories')?.isOverride &&
    !originOf('scores.totals')?.isOverride;
  return areReplaced
    ? { ...scores, totals: scores.totals?.map(({ title }) => ({ title })) }
    : scores;
}

/** Where not even the smallest card fits, it is that one, and layout says why it can't be printed. */
function largestCard(print: Print): CardSize {
  const { bleed, backs } = print;
  const { width, height } = insideMargin(print, print.margin);
  const side = (room: number) => Math.max(CARD_SIDES.least, room - 2 * bleed);
  return {
    width: side(width),
    height: side(backs === 'fold' ? height / 2 - FOLD_GUTTER : height),
    isPage: true,
  };
}

function onStock(settings: Settings, stock: Stock, originOf: Origin): Resolved {
  const { cards, tiles, print } = settings;
  const errors: Diagnostic[] = [];
  const warnings: Diagnostic[] = [];
  /** Gives whether the key can stand. */
  const agrees = (key: string, isInKeeping: boolean, fact: string) => {
    const origin = originOf(key);
    if (isInKeeping || !origin) return isInKeeping;
    const { place } = origin;
    if (originOf('print.stock')?.isOverride && !origin.isOverride)
      warnings.push(
        warningAt('overridden', { path: place.path }, `gives way to ${stock.name}, which ${fact}`),
      );
    else {
      const hint = msg`leave it out, or print without ${setting('print.stock')}`;
      const error = errorAt('conflict', place, `conflicts with ${stock.name}, which ${fact}`, hint);
      errors.push({ ...error, fixes: [setting(key), ...error.fixes] });
    }
    return false;
  };

  const edges = edgesOf(stock);
  const gaps = gapsOf(stock);
  const gap = Math.min(gaps.width, gaps.height);
  const places = `has places of ${formatLength(stock.size)}`;
  const { width, height } = stock.size;
  const turned = { width: height, height: width };
  const isSquare = isSameSize(stock.size, turned);
  const isUpright = (size: Size) => size.height >= size.width;
  // A card that was given a size keeps the way up that it had.
  const isTurned =
    print.turn &&
    originOf('cards.size') &&
    !cards.size.isPage &&
    !cards.size.isAuto &&
    isUpright(cards.size) !== isUpright(stock.size);
  const size = isTurned ? turned : stock.size;

  agrees('print.paper', isSameSize(print.paper, stock.paper), `is ${stock.paper.name} paper`);
  agrees('print.landscape', !print.landscape, 'goes through the printer upright');
  agrees('cards.size', cards.size.isAuto === true || isSameSize(cards.size, size), places);
  if (isSquare)
    agrees('tiles.size', isSameSize({ width: tiles.size, height: tiles.size }, size), places);
  agrees(
    'print.margin',
    print.margin.ends <= edges.ends + 0.01 && print.margin.sides <= edges.sides + 0.01,
    `comes within ${formatLength(edges.ends)} of the top or bottom, and ${formatLength(edges.sides)} of the sides`,
  );
  if (isSquare) agrees('tiles.wide', !tiles.wide, 'has places of one size');
  agrees('print.gap', print.gap === 0, 'has gaps of its own');
  agrees('print.radius', print.radius === 0, 'is cut already');
  const canBleed = agrees(
    'print.bleed',
    2 * print.bleed <= gap + 0.01,
    `has ${formatLength(gap)} between its places`,
  );
  const backs = agrees('print.backs', print.backs !== 'fold', "can't be folded")
    ? print.backs
    : undefined;
  return {
    settings: {
      ...settings,
      cards: { ...cards, size },
      tiles: isSquare ? { ...tiles, size: width, wide: false } : tiles,
      print: {
        ...print,
        paper: stock.paper,
        landscape: print.landscape ? undefined : print.landscape,
        gap: 0,
        radius: 0,
        bleed: canBleed ? print.bleed : 0,
        backs,
      },
    },
    errors,
    warnings,
  };
}
