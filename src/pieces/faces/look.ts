// A face's colour, and the symbols that say the same from a black-and-white printer.
import type { Face } from '../../deck/face.js';
import { groupsOf, type GroupedDeck } from '../../deck/groups.js';
import type { Drawings, Point } from '../../drawing/drawing.js';
import type { Hue } from '../../theme/hue.js';
import { symbol, type SymbolName } from '../../drawing/symbols.js';
import type { Theme } from '../../theme/theme.js';

/** None is a dot or a bar, which mean other things in phonics. */
const GROUP_SYMBOLS = [
  'triangle',
  'hearts',
  'square',
  'moon',
  'diamonds',
  'drop',
  'tree',
  'house',
  'fish',
  'boat',
  'cross',
] as const;
const VOWEL_SYMBOL = 'star';

export interface FaceLook {
  readonly hue: Hue;
  /** It has a colour, and not just the second one that vowels have unless they are given another. */
  readonly hasOwnColour: boolean;
  readonly isVowel: boolean;
  /** Its group's. */
  readonly symbol?: SymbolName;
  readonly vowelSymbol?: SymbolName;
}

export function lookOf(face: Face, deck: GroupedDeck, theme: Theme): FaceLook {
  const { colour, groupAt, isVowel } = groupsOf(deck).styleOf(face);
  return {
    hue: colour === undefined ? theme.hue(isVowel ? 'red' : 'ink') : theme.exactHue(colour),
    hasOwnColour: colour !== undefined,
    isVowel,
    // Lazy, so that `symbols` counts only where one would be drawn.
    get symbol() {
      const hasOne = groupAt !== undefined && deck.symbols;
      return hasOne ? GROUP_SYMBOLS[groupAt % GROUP_SYMBOLS.length] : undefined;
    },
    get vowelSymbol() {
      return isVowel && deck.symbols ? VOWEL_SYMBOL : undefined;
    },
  };
}

export function drawSymbol(
  name: SymbolName | undefined,
  centre: Point,
  size: number,
  fill: string,
): Drawings {
  return name && symbol(name, centre, size, { fill });
}
