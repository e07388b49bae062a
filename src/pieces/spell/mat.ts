// A mat: the word to copy, its picture, and a square for each tile.
import type { Size } from '../../base/lengths.js';
import type { Picture } from '../../base/picture.js';
import { column, drawIn, row, sign, stack, writingLine, type Box } from '../../boxes/index.js';
import type { Spot } from '../../drawing/artwork.js';
import { WHITE, group, type Drawings } from '../../drawing/drawing.js';
import { rectOf, square } from '../../drawing/geometry.js';
import type { Theme } from '../../theme/theme.js';
import type { FaceLook } from '../faces/look.js';
import { MAT, type Entry, type Shape } from './block.js';
import { TATWEEL } from './joining.js';
import { marksUnder, modelOf } from './line.js';
import { lengthOf } from './rows.js';
import { LETTER_ROOM, TILE, asSeen, type Cell } from './word.js';

/** In units. The corners are for the number of the set and the group's symbol. */
const PANEL = { inset: 1.6, radius: 3.6, corner: 5.2, sign: 3.2, setMark: 1.8 };
const CAPTION = { size: 4.2, alone: 5.5 };

interface Contents {
  readonly shown: 'show' | 'faint' | 'hide';
  readonly picture: Picture | undefined;
  readonly caption: string | undefined;
  readonly look: FaceLook;
}

export function setMarkOn({ unit }: Shape): Spot {
  const corner = PANEL.corner * unit;
  return { x: corner, y: corner, radius: PANEL.setMark * unit, isOnColour: true };
}

export function drawMat(
  entry: Entry,
  shape: Shape,
  size: Size,
  contents: Contents,
  theme: Theme,
): Drawings {
  const { unit, rows, over } = shape;
  const { hue, symbol } = contents.look;
  const lines = column(
    { gap: MAT.betweenRows * unit },
    rows.map((cells) => lineOf(cells, entry, unit, contents, theme)),
  );
  const clue = entry.hasClue && clueOf(contents, shape);
  const body = { padding: MAT.edge * unit };
  const sides = [clue, lines];
  const mat = stack(
    {},
    {
      margin: PANEL.inset * unit,
      radius: PANEL.radius * unit,
      paint: { fill: hue.pale, stroke: hue.strong, weight: theme.weights.frame * unit },
    },
    over
      ? column(body, sides)
      : row(
          { ...body, gap: MAT.beforeWord * unit },
          entry.isFromRight ? sides.toReversed() : sides,
        ),
    sign(
      symbol,
      { fill: hue.strong },
      {
        ...square(PANEL.sign * unit),
        at: 'top end',
        margin: (PANEL.corner - PANEL.sign / 2) * unit,
      },
    ),
  );
  return drawIn(rectOf(size), mat, theme);
}

function clueOf({ picture, caption, look: { hue } }: Contents, { unit, over }: Shape): Box {
  const size = (picture ? CAPTION.size : CAPTION.alone) * unit;
  const text = caption !== undefined && { text: caption, size };
  const clear = (PANEL.corner + PANEL.setMark - MAT.edge) * unit;
  if (over)
    return row(
      { height: over * unit, padding: [0.5 * unit, clear], gap: 2 * unit },
      picture && { picture, hue, maxWidth: 1.4 * over * unit },
      text && { ...text, width: 'fit' },
    );
  return column(
    { width: MAT.aside * unit, padding: [clear, unit, text ? 0 : clear] },
    picture && { picture, hue, grow: 0.76 },
    text && { ...text, grow: 0.24 },
  );
}

/** One row of squares, between its model and its marks. */
function lineOf(
  cells: readonly Cell[],
  entry: Entry,
  unit: number,
  { shown, look: { hue } }: Contents,
  theme: Theme,
): Box {
  const { kind, type, isFromRight } = entry;
  const seen = asSeen(cells, isFromRight);
  const model = () => {
    const text = cells.map(({ written }) => written.replaceAll(TATWEEL, ''));
    const written = {
      kind: 'text',
      glyphs: modelOf(text.join(kind === 'words' ? ' ' : ''), seen, entry, theme.face),
      size: type.size * unit,
      x: 0,
      y: ((MAT.model - LETTER_ROOM) / 4 + type.baseline) * unit,
    } as const;
    return shown === 'faint'
      ? theme.largeLetters([{ ...written, colour: theme.faint }], 0.1)
      : theme.largeLetters([{ ...written, colour: hue.strong }]);
  };
  const paint = { fill: WHITE, stroke: hue.strong, weight: theme.weights.edge * unit };
  const squares = seen.map(({ text, width }) => ({
    width: width * unit,
    ...(text && { paint, radius: 2 * unit }),
  }));
  const marks = () => group({ scale: unit }, marksUnder(seen, entry, theme.face, hue.strong));
  return column(
    { width: lengthOf(seen, MAT.play) * unit, height: 'fit' },
    shown === 'hide'
      ? // To write the word on, once it is built.
        stack({ height: MAT.model * unit }, writingLine(theme, { margin: [4 * unit, 2 * unit] }))
      : { height: MAT.model * unit, draw: model },
    row({ height: TILE * unit, gap: MAT.play * unit }, squares),
    kind === 'sounds' && { height: MAT.marks * unit, draw: marks },
  );
}
