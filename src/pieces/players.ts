// A child who can't read finds their gates, rack and strip by the same colour and symbol.
import { playersOf } from '../deck/deck.js';
import { group, type Box, type Drawing } from '../drawing/drawing.js';
import { box } from '../drawing/geometry.js';
import { line } from '../drawing/shapes.js';
import { symbol, type SymbolName } from '../drawing/symbols.js';
import { label, paragraph } from '../drawing/text.js';
import { nthHue, type Hue, type Theme } from '../drawing/theme.js';
import type { Job } from './piece.js';

const SYMBOLS = [
  'fish',
  'hearts',
  'tree',
  'star',
  'moon',
  'boat',
  'house',
  'drop',
  'diamonds',
] as const;

export interface Player {
  readonly name?: string;
  readonly hue: Hue;
  readonly symbol: SymbolName;
}

/** Nine symbols and eight hues give 72 players a pair of their own. */
export function players({ deck, theme }: Job): Player[] {
  return playersOf(deck).map((name, at) => ({
    name,
    hue: nthHue(theme, at),
    symbol: SYMBOLS[at % SYMBOLS.length] ?? 'star',
  }));
}

export function playerSymbol(player: Player, area: Box, theme: Theme): Drawing {
  const { strong } = player.hue;
  const size = Math.min(area.width, area.height);
  const centre = { x: area.x + area.width / 2, y: area.y + area.height / 2 };
  return symbol(
    player.symbol,
    centre,
    size,
    theme.isLowInk ? { stroke: strong, weight: 0.35 } : { fill: strong },
  );
}

/** A line to write a name on, with the name on it if there is one. */
export function nameLine(name: string | undefined, area: Box, theme: Theme): Drawing {
  const bottom = area.y + area.height;
  const pen = { type: theme.bold, size: Math.min(7, area.height * 0.62), colour: theme.ink };
  return group(
    {},
    line(area.x, bottom, area.x + area.width, bottom, { stroke: theme.rule, weight: 0.25 }),
    name !== undefined && paragraph(name, { ...area, height: area.height - 0.4 }, pen),
  );
}

/** The symbol, then the name. */
export function nameplate(player: Player, area: Box, theme: Theme): Drawing {
  const { x, y, width, height } = area;
  const start = height * 1.2;
  return group(
    {},
    playerSymbol(player, box(x, y, height, height), theme),
    nameLine(player.name, box(x + start, y, width - start, height), theme),
    // Says that the line is for writing on, and not for cutting along.
    player.name === undefined &&
      label('Name', box(x + start, y + height + 0.4, width - start, 3.6), {
        type: theme.regular,
        size: 2.9,
        colour: theme.soft,
      }),
  );
}
