// A child who can't read finds their gates, rack and strip by the same colour and symbol.
import { characterCount, onOneLine } from '../../base/text.js';
import type { Deck } from '../../deck/deck.js';
import { asListed, type Face } from '../../deck/face.js';
import { below, endOf, startOf } from '../../drawing/boxes.js';
import { group, type Rect, type Drawing, type Drawings } from '../../drawing/drawing.js';
import { centreOf, range } from '../../drawing/geometry.js';
import type { Hue } from '../../theme/hue.js';
import { widthOf } from '../../type/line-breaks.js';
import { symbol, type SymbolName } from '../../drawing/symbols.js';
import { label, paragraph } from '../../type/text.js';
import { nthHue, type Theme } from '../../theme/theme.js';
import type { Class, Players } from '../../settings/common-keys.js';
import { faceText } from '../faces/text.js';
import { writingLine } from './writing-lines.js';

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
}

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
  const names = asListed(faces).map((face) => onOneLine(faceText(face, deck).text));
  const count = Math.max(names.length, deck.hasPlayers || names.length === 0 ? given : 0);
  return { ...deck, faces: [], players: range(count).map((at) => names[at] ?? '') };
}

/** Nine symbols and eight hues give 72 players a pair of their own. */
export function players(deck: Players, theme: Theme): Player[] {
  return range(playerCount(deck)).map((at) => ({
    name: typeof deck.players === 'number' ? undefined : deck.players[at] || undefined,
    hue: nthHue(theme, at),
    get symbol() {
      return deck.symbols ? SYMBOLS[at % SYMBOLS.length] : undefined;
    },
  }));
}

export function playerSymbol(player: Player, area: Rect, theme: Theme): Drawings {
  const size = Math.min(area.width, area.height);
  return (
    player.symbol && symbol(player.symbol, centreOf(area), size, theme.solid(player.hue, 0.35))
  );
}

function nameStyle(height: number, theme: Theme) {
  return { type: theme.bold, size: Math.min(7, height * 0.62), colour: theme.ink };
}

/** What a printed name needs. */
export function nameplateWidth(player: Player, height: number, theme: Theme): number | undefined {
  return player.name === undefined
    ? undefined
    : symbolWidth(player, height) + widthOf(player.name, nameStyle(height, theme)) + 1;
}

function symbolWidth(player: Player, height: number): number {
  return player.symbol ? height * 1.2 : 0;
}

/** The symbol, then the name. */
export function nameplate(player: Player, area: Rect, theme: Theme): Drawing {
  const nameArea = endOf(area, area.width - symbolWidth(player, area.height));
  const name =
    player.name === undefined
      ? [
          writingLine(nameArea, theme),
          // Says that the line is for writing on, and not for cutting along.
          label(theme.words.say('name'), below(nameArea, 3.6, 0.4), {
            type: theme.regular,
            size: 2.9,
            colour: theme.soft,
          }),
        ]
      : paragraph(player.name, nameArea, nameStyle(area.height, theme));
  return group({}, playerSymbol(player, startOf(area, area.height), theme), name);
}
