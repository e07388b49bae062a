// A mat: the word to copy, its picture, and a square for each tile.
import type { Picture } from '../../base/picture.js';
import { column, drawIn, writingLine } from '../../boxes/index.js';
import type { Drawings } from '../../drawing/drawing.js';
import { inset } from '../../drawing/geometry.js';
import { rectangle } from '../../drawing/shapes.js';
import { symbol } from '../../drawing/symbols.js';
import type { Theme } from '../../theme/theme.js';
import { letteringFor } from '../../type/lettering.js';
import type { FaceLook } from '../faces/look.js';
import { plainText } from '../faces/text.js';
import type { Block } from './block.js';

interface Contents {
  readonly word: string;
  readonly shown: 'show' | 'faint' | 'hide';
  readonly picture: Picture | undefined;
  readonly caption: string | undefined;
  readonly look: FaceLook;
}

export function drawMat(
  block: Block,
  { word, shown, picture, caption, look }: Contents,
  theme: Theme,
): Drawings {
  const { unit, mat, aside } = block;
  const { hue } = look;
  // Clear of the corners, which are for the number of the set and the group's symbol.
  const room = inset(block.word, 4.4 * unit, 0);
  // Every mat leaves room for a tall letter and a tail, so that all have one size and one baseline.
  const texts = [plainText(word), plainText('lg')];
  const lettering = letteringFor(theme.face, texts, room, 7.4 * unit);
  const beside = column(
    {},
    picture && { picture, hue, grow: 0.76 },
    caption !== undefined && { text: caption, size: 4.2 * unit, grow: 0.24 },
  );
  const corner = { x: mat.width - block.setMark.x, y: block.setMark.y };
  const square = { fill: hue.pale, stroke: hue.strong, weight: theme.weights.edge * unit };
  return [
    shown === 'show' && theme.largeLetters(lettering.draw(word, room, hue.strong)),
    shown === 'faint' && theme.largeLetters(lettering.draw(word, room, theme.faint), 0.1),
    // To write the word on, once it is built.
    shown === 'hide' && drawIn(room, writingLine(theme, { margin: [1.6 * unit, 0] }), theme),
    block.squares.map((area) => rectangle(inset(area, 0.4 * unit), square, 2 * unit)),
    aside && drawIn(aside, beside, theme),
    look.symbol && symbol(look.symbol, corner, 3 * unit, { fill: hue.strong }),
  ];
}
