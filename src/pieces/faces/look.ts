// A face's colour, and the symbols that say the same from a black-and-white printer.
import type { Face } from '../../deck/face.js';
import { groupsOf, type GroupedDeck } from '../../deck/groups.js';
import type { SymbolName } from '../../drawing/symbols.js';
import type { Hue } from '../../theme/hue.js';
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
  const hasSymbol = groupAt !== undefined && deck.symbols;
  return {
    hue: colour === undefined ? theme.hue(isVowel ? 'red' : 'ink') : theme.exactHue(colour),
    hasOwnColour: colour !== undefined,
    isVowel,
    symbol: hasSymbol ? GROUP_SYMBOLS[groupAt % GROUP_SYMBOLS.length] : undefined,
    vowelSymbol: isVowel && deck.symbols ? VOWEL_SYMBOL : undefined,
  };
}
