// Where a word's mat, its squares and its tiles lie in their block.
import { sumOf } from '../../base/arrays.js';
import { hasRightToLeft } from '../../base/direction.js';
import type { Size } from '../../base/lengths.js';
import type { Spot } from '../../drawing/artwork.js';
import type { Rect } from '../../drawing/drawing.js';
import { rect, chunks, evenShare, timesIn } from '../../drawing/geometry.js';

/** In units, which are millimetres beside tiles of 24 mm. Three blocks then fit across A4. */
const EDGE = 3.4;
const WORD = 11.6;
const ASIDE = 31;
/** A square is this much larger than a tile. */
const PLAY = 0.8;
/** A space between two words, in squares. */
const SPACE = 0.4;
/** So that "I" and "Jo" still have a mat to hold. */
const LEAST_SQUARES = 2;

export interface Block {
  readonly size: Size;
  readonly unit: number;
  readonly mat: Rect;
  readonly word: Rect;
  /** For a picture and a caption. */
  readonly aside?: Rect;
  readonly squares: readonly Rect[];
  readonly tiles: readonly { letter: string; area: Rect }[];
  readonly setMark: Spot;
}

/** The squares take more rows only where one would be longer than the paper. */
export function blockFor(
  parts: readonly string[],
  hasAside: boolean,
  tile: number,
  gap: number,
  paper: Size,
): Block {
  const unit = tile / 24;
  const edge = EDGE * unit;
  const step = tile + PLAY * unit;
  const left = hasAside ? edge * 2 + ASIDE * unit : edge;
  const rows = rowsOf(parts, Math.max(1, (paper.width - left - edge) / step));
  const across = Math.max(LEAST_SQUARES, ...rows.map((row) => lengthOf(row))) * step;

  const wordArea = rect(left, 1.8 * unit, across, WORD * unit);
  const top = wordArea.y + wordArea.height + 0.4 * unit;
  const mat = rect(0, 0, left + across + edge, top + rows.length * step + 2.8 * unit);
  const squares = rows.flatMap((row, down) =>
    row.flatMap((letter, at) => {
      const start = (across - lengthOf(row) * step) / 2 + lengthOf(row.slice(0, at)) * step;
      const x = left + (parts.some(hasRightToLeft) ? across - start - step : start);
      return letter === ' ' ? [] : rect(x, top + down * step, step, step);
    }),
  );

  const perRow = Math.max(1, timesIn(paper.width + gap, tile + gap));
  const tiles = rowsOf(parts, perRow, 0).flatMap((row, down) =>
    row
      .filter((letter) => letter !== ' ')
      .map((letter, at) => ({
        letter,
        area: rect(at * (tile + gap), mat.height + gap + down * (tile + gap), tile, tile),
      })),
  );
  const radius = 1.8 * unit;
  return {
    size: {
      width: Math.max(mat.width, ...tiles.map(({ area }) => area.x + tile)),
      height: Math.max(...tiles.map(({ area }) => area.y + tile)),
    },
    unit,
    mat,
    word: wordArea,
    aside: hasAside ? rect(edge, edge, ASIDE * unit, mat.height - 2 * edge) : undefined,
    squares,
    tiles,
    setMark: { x: edge + radius, y: edge + radius, radius, isOnColour: true },
  };
}

function lengthOf(row: readonly string[], space = SPACE): number {
  return sumOf(row, (letter) => (letter === ' ' ? space : 1));
}

/** Breaks after a space or a hyphen where it can, and else into even parts. */
function rowsOf(letters: readonly string[], most: number, space = SPACE): string[][] {
  const words: string[][] = [[]];
  for (const letter of letters) {
    words.at(-1)?.push(letter);
    if (/^[ -]$/.test(letter)) words.push([]);
  }
  const bare = (row: string[]) => (row.at(-1) === ' ' ? row.slice(0, -1) : row);
  const rows: string[][] = [];
  for (const word of words.filter(({ length }) => length > 0)) {
    const last = rows.at(-1);
    if (last && lengthOf(bare([...last, ...word]), space) <= most) last.push(...word);
    else if (lengthOf(bare(word), space) <= most) rows.push(word);
    else rows.push(...chunks(word, evenShare(word.length, Math.floor(most))));
  }
  return rows.map(bare).filter(({ length }) => length > 0);
}
