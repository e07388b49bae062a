// A child who can't read finds their gates, rack and strip by the same colour and symbol.
import { characterCount, onOneLine } from '../../base/text.js';
import { column, row, sign, widthFor, writingLine, type Box } from '../../boxes/index.js';
import type { Deck } from '../../deck/deck.js';
import { asListed, type Face } from '../../deck/face.js';
import { range } from '../../drawing/geometry.js';
import type { SymbolName } from '../../drawing/symbols.js';
import type { Class, Players } from '../../settings/common-keys.js';
import type { Hue } from '../../theme/hue.js';
import { nthHue, type Theme } from '../../theme/theme.js';
import { faceText } from './text.js';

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
  readonly symbol?: SymbolName;
  /** As their row of a list names it. */
  readonly picture?: string;
}

/** `withClass` keeps the list that it took the names from. */
type Listed = Players & { readonly classList?: readonly Face[] };

export function playerCount({ players: given }: Pick<Players, 'players'>): number {
  return typeof given === 'number' ? given : given.length;
}

/** Where no piece wants its letters, a plain list is of names if each is written as a name is. */
export function namesIfAlone(
  { faces, sections, listOf }: Deck & Class,
  wanted: readonly { needsLetters?: boolean }[],
) {
  const isName = ({ choices: [name = ''], value, back }: Face) =>
    /^[\p{Lu}\p{Lo}]/u.test(name) &&
    characterCount(name) > 1 &&
    value === undefined &&
    back === undefined;
  const isPlain = !listOf && sections.length === 0 && !wanted.some((piece) => piece.needsLetters);
  return isPlain && faces.length > 0 && faces.every(isName) ? ({ listOf: 'names' } as const) : {};
}

/** Its list is of words, and its players have no names of their own. */
export function couldBeClass({ faces, players: given }: Deck & Class): boolean {
  return (
    typeof given === 'number' && faces.some(({ choices }) => characterCount(choices[0] ?? '') > 1)
  );
}

/**
 * With a class list's names as its players and not its letters, unless they have names of their own.
 * More players than that get a line to write theirs on.
 */
export function withClass<Some extends Deck & Class>(deck: Some, isClass?: boolean): Some {
  const { faces, players: given } = deck;
  if (typeof given !== 'number' || !(isClass || (deck.listOf === 'names' && couldBeClass(deck))))
    return deck;
  const classList = asListed(faces);
  const names = classList.map((face) => onOneLine(faceText(face, deck).text));
  const count = Math.max(names.length, deck.hasPlayers || names.length === 0 ? given : 0);
  return { ...deck, faces: [], classList, players: range(count).map((at) => names[at] ?? '') };
}

/** Nine symbols and eight hues give 72 players a pair of their own. */
export function players(deck: Listed, theme: Theme): Player[] {
  return range(playerCount(deck)).map((at) => ({
    name: typeof deck.players === 'number' ? undefined : deck.players[at] || undefined,
    hue: nthHue(theme, at),
    symbol: deck.symbols ? SYMBOLS[at % SYMBOLS.length] : undefined,
    picture: deck.classList?.[at]?.picture,
  }));
}

export function playerSymbol(player: Player, theme: Theme, box?: Box): Box {
  return sign(player.symbol, theme.solid(player.hue, 0.35), box);
}

/** The symbol, then the name. It is as wide as a printed name needs, or else as it may be. */
export function nameplate(player: Player, height: number, theme: Theme): Box {
  const gap = height * 0.2;
  const symbol = player.symbol && playerSymbol(player, theme, { width: height });
  if (player.name === undefined) {
    // Says that the line is for writing on, and not for cutting along.
    const text = theme.words.say('name');
    const word: Box = { text, style: 'aside', size: 2.9, align: 'start', height: 3.6 };
    const line = column({ gap: 0.4, align: 'end', padding: [0, 0, -4] }, writingLine(theme), word);
    return row({ height, gap }, symbol, line);
  }
  const size = Math.min(7, height * 0.62);
  const name: Box = { text: player.name, style: 'title', size, align: 'start', wrap: 'first' };
  const plate = row({ height, gap }, symbol, name);
  return { ...plate, width: widthFor(plate, theme) + 1 };
}
