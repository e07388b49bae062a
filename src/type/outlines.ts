// Letters to colour in.
import { fullWidthCount } from '../base/text.js';
import { WHITE, group, type Drawing, type Text } from '../drawing/drawing.js';
import { path } from '../drawing/shapes.js';

/** Too small to colour in, and an outline would clog. Chinese characters have far more strokes. */
const SMALLEST_OUTLINE = { letters: 5, characters: 12 };

export function outlined(text: Text, weight = Math.min(0.35, text.size / 55)): Text {
  const isDense = fullWidthCount(text.partOf ?? text.glyphs.text) > 0;
  return text.size < SMALLEST_OUTLINE[isDense ? 'characters' : 'letters']
    ? text
    : { ...text, outline: weight };
}

/**
 * What an exporter paints for an outlined text. The white fill on top hides the joins inside
 * letters such as Ç. Made only then, as a large deck's paths would fill the memory.
 */
export function outlineDrawing(text: Text, weight: number): Drawing {
  const contours = text.glyphs.placed.map(({ font, glyph, x, y }) => {
    const scale = text.size / font.unitsPerEm;
    return glyph.path
      .transform(scale, 0, 0, -scale, text.x + x * text.size, text.y + y * text.size)
      .toSVG();
  });
  const outline = contours.join('');
  return group(
    {},
    path(outline, { stroke: text.colour, weight: weight * 2, round: true }),
    path(outline, { fill: WHITE }),
    { ...text, colour: undefined, outline: undefined },
  );
}
