// One word on handwriting lines: its model, then copies in dots, then room to write it alone.
import type { Picture } from '../../base/picture.js';
import { column, type Box } from '../../boxes/index.js';
import { group, onDemand, type Drawings, type Rect } from '../../drawing/drawing.js';
import { rect } from '../../drawing/geometry.js';
import { line, rectangle } from '../../drawing/shapes.js';
import type { Hue } from '../../theme/hue.js';
import { styleOf } from '../../theme/styles.js';
import type { Theme } from '../../theme/theme.js';
import { textAt } from '../../type/text.js';
import { FOOT, INDENT, type Setting, type Stage } from './fit.js';
import type { Pen } from './pen.js';
import { LINE } from './strokes.js';
import type { Writing } from './writing.js';

export interface Word {
  readonly text: string;
  /** Whose page it is, where it is a child's own name. */
  readonly heading: string | undefined;
  readonly hue: Hue;
  readonly picture: Picture | undefined;
  readonly caption: string | undefined;
}

export interface Desk {
  readonly theme: Theme;
  readonly pen: Pen;
}

/** The lines of those turns. They run from the left in any language, as their letters do. */
export function exercise(
  word: Word,
  set: Setting,
  turns: readonly Stage[][],
  desk: Desk,
  gap = 0,
): Box {
  const lines = turns.flatMap((stages) =>
    set.lines.map((writing): Box => {
      const draw = (area: Rect) => onDemand(() => drawLine(writing, stages, area, set, word, desk));
      return { height: set.pitch, draw };
    }),
  );
  return column({ height: 'fit', gap, isFromRight: false }, lines);
}

function drawLine(
  writing: Writing,
  stages: readonly Stage[],
  { width }: Rect,
  { height, pitch, places, between }: Setting,
  { hue }: Word,
  { pen, theme }: Desk,
): Drawings {
  const scale = height / 100;
  const yOf = (level: number) => pitch - (FOOT - level) * scale;
  const rule = (level: number, stroke: string, dash?: [number, number]) =>
    line(0, yOf(level), width, yOf(level), { stroke, weight: theme.weights.grid, dash });
  const own = writing.width * scale;
  const spare = width - 2 * INDENT - places * own;
  const step = own + Math.max(between * scale, spare / (places - 0.5));
  const model = pen.model(hue, height);
  const drawn = stages.map((stage, at) => {
    const letters = writing.letters.slice(0, stage === 'alone' ? 1 : undefined);
    const draw = { model, dotted: pen.dotted, alone: pen.start }[stage];
    const placed = letters.map(({ letter, x }) => group({ x }, draw(letter)));
    return group({ x: INDENT + at * step, y: yOf(LINE.top), scale }, placed);
  });
  // Unseen, so that the word can be searched for and read aloud.
  const style = styleOf({ style: 'label', align: 'start', size: height }, theme);
  const found = textAt(writing.text, { x: INDENT, y: yOf(LINE.base) }, style, own);
  const body = rect(0, yOf(LINE.middle), width, (LINE.base - LINE.middle) * scale);
  return [
    hue.pale !== undefined && rectangle(body, { fill: hue.pale }),
    rule(LINE.top, theme.faint),
    rule(LINE.middle, theme.faint, [1.6, 1.2]),
    rule(LINE.base, hue.strong),
    drawn,
    stages[0] === 'model' && { ...found, colour: undefined },
  ];
}

/** Its picture, over its caption. */
export function illustration({ picture, caption, hue }: Word, side: number, box: Box = {}): Box {
  const size = Math.max(3.4, side * 0.16);
  return column(
    { width: side, ...box },
    picture && { picture, hue, maxHeight: side },
    caption !== undefined && {
      text: caption,
      style: 'letters',
      size,
      height: picture ? size * 1.6 : undefined,
    },
  );
}

export const isIllustrated = ({ picture, caption }: Word) => Boolean(picture ?? caption);
