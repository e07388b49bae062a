// A child who can't read finds their gates, rack and strip by the same colour and symbol.
import type { Players } from '../deck/common-keys.js';
import { below, endOf, startOf } from '../drawing/boxes.js';
import { group, type Box, type Drawing, type Drawings } from '../drawing/drawing.js';
import { centreOf, range } from '../drawing/geometry.js';
import { widthOf } from '../drawing/line-breaks.js';
import { line } from '../drawing/shapes.js';
import { symbol, type SymbolName } from '../drawing/symbols.js';
import { label, paragraph } from '../drawing/text.js';
import type { Hue } from '../drawing/hue.js';
import { nthHue, type Theme } from '../drawing/theme.js';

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

export function playerCount({ players: given }: Players): number {
  return typeof given === 'number' ? given : given.length;
}

/** Nine symbols and eight hues give 72 players a pair of their own. */
export function players(deck: Players, theme: Theme): Player[] {
  return range(playerCount(deck)).map((at) => ({
    name: typeof deck.players === 'number' ? undefined : deck.players[at],
    hue: nthHue(theme, at),
    symbol: SYMBOLS[at % SYMBOLS.length] ?? 'star',
  }));
}

export function playerSymbol(player: Player, area: Box, theme: Theme): Drawing {
  const size = Math.min(area.width, area.height);
  return symbol(player.symbol, centreOf(area), size, theme.solid(player.hue, 0.35));
}

function namePen(height: number, theme: Theme) {
  return { type: theme.bold, size: Math.min(7, height * 0.62), colour: theme.ink };
}

/** The name, or else a line to write it on. */
export function nameLine(name: string | undefined, area: Box, theme: Theme): Drawings {
  const bottom = area.y + area.height;
  if (name !== undefined) return paragraph(name, area, namePen(area.height, theme));
  return line(area.x, bottom, area.x + area.width, bottom, { stroke: theme.rule, weight: 0.25 });
}

/** What a printed name needs. */
export function nameplateWidth({ name }: Player, height: number, theme: Theme): number | undefined {
  return name === undefined ? undefined : height * 1.2 + widthOf(name, namePen(height, theme)) + 1;
}

/** The symbol, then the name. */
export function nameplate(player: Player, area: Box, theme: Theme): Drawing {
  const nameArea = endOf(area, area.width - area.height * 1.2);
  return group(
    {},
    playerSymbol(player, startOf(area, area.height), theme),
    nameLine(player.name, nameArea, theme),
    // Says that the line is for writing on, and not for cutting along.
    player.name === undefined &&
      label('Name', below(nameArea, 3.6, 0.4), {
        type: theme.regular,
        size: 2.9,
        colour: theme.soft,
      }),
  );
}
