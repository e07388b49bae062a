// How many squares a board has.
import type { Deck } from '../../deck/deck.js';
import { alphabetOf } from '../../deck/face.js';
import type { Language } from '../../settings/common-keys.js';
import type { Values } from '../../settings/keys.js';
import { marksIn, type BOARD_KEYS } from './keys.js';

type Grid = Record<'columns' | 'rows', number>;

export type SizedDeck = Deck &
  Language & {
    readonly board: Pick<
      Values<typeof BOARD_KEYS>,
      'columns' | 'rows' | 'squares' | 'legend' | 'lettered'
    >;
  };

const USUAL = { columns: 14, rows: 20 };
/** With the usual tiles, these fill 4, 6, 8 and 9 sheets of A4. */
const GRIDS = [
  USUAL,
  { columns: 21, rows: 20 },
  { columns: 28, rows: 20 },
  { columns: 21, rows: 30 },
];
/** Two empty diagonals at each end leave the first and the last letter a square for each of three tiles. */
const SPARE_DIAGONALS = 4;

/** Unless it is given, the size grows to hold a built-in alphabet, or letters that it would lack. */
export function gridOf({ board, alphabet, faces }: SizedDeck): Grid {
  const { squares, legend = {} } = board;
  if (squares) return { columns: marksIn(squares[0] ?? '', legend).length, rows: squares.length };
  const given = ({ columns, rows }: Grid) => ({
    columns: board.columns ?? columns,
    rows: board.rows ?? rows,
  });
  const holding = (diagonals: number) =>
    GRIDS.map(given).find(({ columns, rows }) => columns + rows - 1 >= diagonals);
  const roomy = alphabet && holding(faces.length + SPARE_DIAGONALS);
  return roomy || (board.lettered && holding(alphabetOf(faces).length)) || given(USUAL);
}

export function squaresOf(deck: SizedDeck): string {
  const { columns, rows } = gridOf(deck);
  return `${columns} × ${rows} squares`;
}
