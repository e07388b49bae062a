// A mat's tile. Its type is the model's, so it is as wide as its letters need.
import { memoize } from '../../base/memoize.js';
import { divider, pieceOf, row, sign, stack } from '../../boxes/index.js';
import type { GroupedDeck } from '../../deck/groups.js';
import type { Spot } from '../../drawing/artwork.js';
import type { Drawing, Rect } from '../../drawing/drawing.js';
import type { Hue } from '../../theme/hue.js';
import type { Theme } from '../../theme/theme.js';
import { lookOf, type FaceLook } from '../faces/look.js';
import type { WithTiles } from '../tiles/keys.js';
import { startToCentre, shaped } from './line.js';
import { TILE, type Cell, type Word } from './word.js';

/** In units, from the top of the tile or from its sides. */
const AT = { letter: 2, line: 20.8, lineEnds: 6.4, setMark: 3.3 };
const SET_MARK = 1.8;

interface TileLook extends FaceLook {
  /** Of its mat, by which a stray tile is sent home. */
  readonly home: Hue;
  readonly hasLine: boolean;
}

export function setMarkOnTile({ x, y }: Rect, unit: number): Spot {
  return { x: x + AT.setMark * unit, y: y + (AT.line + 0.1) * unit, radius: SET_MARK * unit };
}

/** Draws each different tile once, however many mats have it. */
export function tilesFor(deck: WithTiles<'line'> & GroupedDeck, theme: Theme) {
  const drawn = memoize<Hue, Map<string, Drawing>>(() => new Map());
  return (cell: Cell, word: Word, unit: number, home: Hue): Drawing => {
    const { size, baseline } = word.type;
    const key = [cell.text, cell.width, size, baseline, word.isFromRight, unit].join();
    const known = drawn(home).get(key);
    if (known) return known;
    const look = lookOf({ choices: [cell.letter], count: 1, place: {} }, deck, theme);
    const tile = drawTile(cell, word, unit, { ...look, home, hasLine: deck.tiles.line }, theme);
    drawn(home).set(key, tile);
    return tile;
  };
}

function drawTile(
  { text, width }: Cell,
  word: Word,
  unit: number,
  { hue, home, hasLine, isVowel, vowelSymbol, symbol }: TileLook,
  theme: Theme,
): Drawing {
  const glyphs = shaped(text, word, theme.face);
  const size = word.type.size * unit;
  const x = startToCentre(glyphs, (width * unit) / 2, size);
  const y = (AT.letter + word.type.baseline) * unit;
  const length = (width - 2 * AT.lineEnds) * unit;
  // A vowel's line is dotted, so that it still shows from a black-and-white printer.
  const dots = [0.001, length / Math.round(length / (3.7 * unit)) / 2 - 0.002] as const;
  const paint = isVowel
    ? { stroke: hue.strong, weight: unit, dash: dots, round: true }
    : { stroke: home.strong, weight: theme.weights.underline * unit, round: true };
  const signs = [(!hasLine && vowelSymbol) || [], symbol ?? []].flat();
  const tile = stack(
    { draw: () => theme.largeLetters([{ kind: 'text', glyphs, size, x, y, colour: hue.strong }]) },
    hasLine && divider(paint, { at: 'top', margin: [AT.line * unit, 0, 0], width: length }),
    row(
      { at: 'bottom', height: 2.3 * unit, margin: 2.1 * unit, gap: 0.6 * unit, align: 'end' },
      signs.map((name) => sign(name, { fill: hue.strong }, { width: 2.3 * unit })),
    ),
  );
  return pieceOf(tile, { width: width * unit, height: TILE * unit }, theme);
}
