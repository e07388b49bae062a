// A grid for the tiles: blank, marked by the deck, or lettered. In a crossword of forward runs each
// diagonal holds one letter, so the squares can show where every tile goes.
import { fitError, msg, setting, type Message } from '../../base/diagnostics.js';
import { formatCount, formatLength, formatList } from '../../base/format.js';
import type { Deck } from '../../deck/deck.js';
import { alphabetOf } from '../../deck/face.js';
import type { Poster } from '../../drawing/artwork.js';
import { stamp } from '../../drawing/drawing.js';
import { inset, rectOf, square } from '../../drawing/geometry.js';
import { rectangle } from '../../drawing/shapes.js';
import { symbol } from '../../drawing/symbols.js';
import { CASING, COLOUR, GROUPING } from '../../settings/common-keys.js';
import type { Casing, Colour, Grouping } from '../../settings/common-keys.js';
import { pick, type Values } from '../../settings/keys.js';
import { SHAPED } from '../../settings/print-keys.js';
import { remedyHint } from '../../settings/remedies.js';
import { deckHue } from '../../theme/theme.js';
import { letteringFor } from '../../type/lettering.js';
import { lookOf } from '../faces/look.js';
import { faceText, runsFromRight } from '../faces/text.js';
import { definePiece, type DrawContext } from '../piece.js';
import { LEAST_TILE, TILE_KEYS, TILE_SIZE } from '../tiles/keys.js';
import { MOST_SQUARES, boardSection, marksIn, type BOARD_KEYS } from './keys.js';
import { drawMarks } from './marked.js';
import { gridOf, squaresOf, type SizedDeck } from './size.js';

/** A square is this much larger than a tile. */
const PLAY = 1;

type Board = Values<typeof BOARD_KEYS>;

const WORDS = { kitBoard: 'A board of {columns} × {rows} squares' } as const;

const showsLetters = ({ board: own, faces }: SizedDeck) =>
  own.lettered && !own.squares && faces.length > 0;

export const board = definePiece({
  name: 'board',
  label: 'Board',
  about: 'A board for the tiles: lettered, blank or marked',
  examples: ['board --paper a3', 'board --no-lettered --board-columns 15 --rows 15'],
  keys: boardSection,
  sample: '{ columns: 14, rows: 20, lettered: true }',
  words: WORDS,
  uses: { ...CASING, ...COLOUR, ...GROUPING, ...SHAPED, tiles: pick(TILE_KEYS, 'size') },
  when: {
    'board.lettered': (deck) => !deck.board.squares,
    case: showsLetters,
    colour: showsLetters,
    colours: showsLetters,
    vowels: showsLetters,
  },
  count: () => 1,
  describe: (count, deck) =>
    `${formatCount(count, 'board')} of ${squaresOf(deck)}, each ${formatLength(deck.tiles.size + PLAY)}`,
  contents: (deck, words) => words.say('kitBoard', gridOf(deck)),
  draw(deck, context) {
    const cell = deck.tiles.size + PLAY;
    const cells = deck.board.squares ? marked(deck, cell, context) : lettered(deck, cell, context);
    const sizedBy = [{ ...TILE_SIZE, least: square(LEAST_TILE + PLAY) }];
    return { kind: 'poster', ...gridOf(deck), cell, sizedBy, ...cells };
  },
});

function marked(
  deck: SizedDeck & { board: Board },
  cell: number,
  { theme, room, warn }: DrawContext,
): Pick<Poster, 'cellAt' | 'figure' | 'withoutFigure'> {
  const own = deck.board;
  const { squares: written = [], legend = {} } = own;
  const { columns, rows } = gridOf(deck);
  if ((own.columns ?? columns) !== columns || (own.rows ?? rows) !== rows)
    warn(
      'left-out',
      msg`its marks make it ${squaresOf(deck)}, whatever ${setting('board.columns')} and ${setting('board.rows')} say`,
    );
  const marks = written.map((row) => marksIn(row, legend));
  const { squares, leftOff, key } = drawMarks(legend, cell, theme);
  const message = `neither the squares nor the sheets have room to say that ${formatList(leftOff)}`;
  const hint = remedyHint({ larger: [TILE_SIZE], other: 'shorter labels' }, room.setByStock);
  return {
    cellAt: (column, row) => squares.get(marks[row]?.[column] ?? ''),
    figure: key,
    withoutFigure: leftOff.length > 0 ? fitError(message, hint) : undefined,
  };
}

/** Names only those sides that can grow enough to hold the letters. */
function raiseHint(columns: number, rows: number, letters: number): Message | undefined {
  const isEnoughWith = (otherSide: number) => MOST_SQUARES + otherSide - 1 >= letters;
  const [across, down] = [setting('board.columns'), setting('board.rows')];
  if (isEnoughWith(rows) && isEnoughWith(columns)) return msg`raise ${across} or ${down}`;
  if (isEnoughWith(rows)) return msg`raise ${across}`;
  if (isEnoughWith(columns)) return msg`raise ${down}`;
  return isEnoughWith(MOST_SQUARES) ? msg`raise ${across} and ${down}` : undefined;
}

function lettered(
  deck: Deck & Casing & Colour & Grouping & { board: Board },
  cell: number,
  { theme, warn }: DrawContext,
): Pick<Poster, 'cellAt' | 'isFromRight'> {
  const { columns, rows } = gridOf(deck);
  const whole = rectOf(square(cell));
  const diagonals = columns + rows - 1;
  const alphabet = deck.board.lettered ? alphabetOf(deck.faces) : [];
  if (alphabet.length > diagonals) {
    const message = `there is room for only ${diagonals} of the ${alphabet.length} letters`;
    const raise = raiseHint(columns, rows, alphabet.length);
    const hint = msg`${raise ? msg`${raise}, or ` : ''}turn off ${setting('board.lettered')}`;
    // Whoever gives its size has asked for a board of the first letters.
    if (!deck.board.columns || !deck.board.rows) throw fitError(message, hint);
    warn('no-room', message, raise);
  }
  const faces = alphabet.slice(0, diagonals);
  const texts = faces.map((face) => faceText(face, deck));
  const room = inset(whole, cell * 0.16);
  const lettering = letteringFor(theme.face, texts, room, cell * 0.42);
  const letters = faces.map((face, at) => {
    const look = lookOf(face, deck, theme);
    const strong = (look.hasOwnColour && look.hue.faint) || theme.faint;
    const letter = lettering.draw(faceText(face, deck).text, room, strong);
    // Every other diagonal is tinted, to lead the eye along a letter.
    const ground = rectangle(whole, { fill: at % 2 === 0 ? deckHue(deck, theme).pale : undefined });
    return stamp(
      whole,
      ground,
      theme.largeLetters(letter, 0.14),
      look.symbol &&
        symbol(look.symbol, { x: cell * 0.86, y: cell * 0.86 }, cell * 0.1, { fill: strong }),
    );
  });
  // The alphabet is centred, leaving the same empty corner at each end.
  const firstDiagonal = Math.floor((diagonals - letters.length) / 2);
  return {
    cellAt: (column, row) => letters[column + row - firstDiagonal],
    isFromRight: runsFromRight(deck, theme.words),
  };
}
