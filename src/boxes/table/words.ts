// Sets a title over its note. Unlike other text it never shrinks below 6 pt: its row or column grows.
import type { Size } from '../../base/lengths.js';
import type { Drawings, Rect } from '../../drawing/drawing.js';
import { TOLERANCE } from '../../drawing/geometry.js';
import { styleOf, type TextLook } from '../../theme/styles.js';
import type { Theme } from '../../theme/theme.js';
import { lineBreaks, longestWordIn, widthOf, wrap } from '../../type/line-breaks.js';
import { fitText, inkHeight, type TextStyle } from '../../type/text.js';
import type { Box } from '../box.js';
import type { Heading } from './model.js';

/** Of a title, and of a note. */
export const LEAST_TYPE = 2.6;
const LEAST_NOTE = 2.3;
/** A title shrinks this far before it takes a second line. */
const LARGE_ENOUGH = 4;
const LEADING = 1.2;
const AIR = 0.9;
const STEP = 0.1;

type Words = Pick<Heading, 'title' | 'note'>;
type Look = Pick<TextLook, 'align' | 'colour'> & { readonly size: number };

function runsOf({ title, note }: Words, size: number, theme: Theme, colour?: string) {
  const small = { style: 'note', size: Math.max(LEAST_NOTE, size * 0.7) } as const;
  return [
    ...(title ? [{ text: title, style: styleOf({ style: 'heading', size, colour }, theme) }] : []),
    ...(note ? [{ text: note, style: styleOf(small, theme) }] : []),
  ];
}

/** Stacked accents and Arabic need more. */
function lineHeight(text: string, { type, size }: TextStyle): number {
  return size * Math.max(LEADING, inkHeight(text, type) + TOLERANCE);
}

/** With the title and the note each on one line. */
export function fullWidth(words: Words, size: number, theme: Theme): number {
  return Math.max(0, ...runsOf(words, size, theme).map(({ text, style }) => widthOf(text, style)));
}

/** Any narrower, and a word would be broken. */
export function wordWidth(words: Words, size: number, theme: Theme): number {
  const widths = runsOf(words, size, theme).map(({ text, style }) => longestWordIn(text, style));
  return Math.max(0, ...widths) + TOLERANCE;
}

export function heightAt(words: Words, width: number, size: number, theme: Theme): number {
  return runsOf(words, size, theme).reduce(
    (sum, { text, style }) => sum + wrap(text, width, style).length * lineHeight(text, style),
    0,
  );
}

/** The largest size, up to `most`, at which whole words fit. */
export function sizeIn(words: Words, area: Size, most: number, theme: Theme) {
  const fits = (size: number) =>
    // Larger type keeps further from its lines.
    wordWidth(words, size, theme) + (size - LEAST_TYPE) * AIR <= area.width &&
    heightAt(words, area.width, size, theme) <= area.height + TOLERANCE;
  const onOneLine = area.width / fullWidth({ title: words.title }, 1, theme) - TOLERANCE;
  let size = onOneLine >= LARGE_ENOUGH ? Math.min(most, onOneLine) : most;
  while (size > LEAST_TYPE && !fits(size)) size -= STEP;
  return Math.max(LEAST_TYPE, size);
}

/** Headings that stand together share a size, but for any that is far longer than the rest. */
export function drawWords(
  all: readonly { words: Words; area: Rect }[],
  { size: most, align = 'start', colour }: Look,
  theme: Theme,
): Drawings[] {
  const sized = all.map((one) => ({ ...one, size: sizeIn(one.words, one.area, most, theme) }));
  const sizes = sized.map(({ size }) => size).toSorted((a, b) => a - b);
  const usual = sizes[Math.floor(sizes.length / 2)] ?? most;
  const shared = sizes.find((size) => size >= usual * 0.7) ?? usual;
  return sized.map(({ words, area, size: own }) => {
    const size = Math.min(own, shared);
    let y = area.y + (area.height - heightAt(words, area.width, size, theme)) / 2;
    return runsOf(words, size, theme, colour).map(({ text, style }) =>
      evenLines(text, area.width, style).map((line) => {
        const height = lineHeight(text, style);
        y += height;
        const band = { ...area, y: y - height, height };
        const [drawn] = fitText(line, band, { ...style, align, wrap: 'never' });
        return drawn && { ...drawn, partOf: text };
      }),
    );
  });
}

/** Such words outside a table. */
export function wordsBox(words: Words, look: Look, theme: Theme): Box {
  return {
    heightAt: (width) => heightAt(words, width, LEAST_TYPE, theme),
    draw: (area) => drawWords([{ words, area }], look, theme),
  };
}

function evenLines(text: string, width: number, style: TextStyle): string[] {
  const lines = wrap(text, width, style);
  if (lines.length === 1) return lines;
  const even = lineBreaks(text, style.type).find(({ length }) => length === lines.length);
  return even?.every((line) => widthOf(line, style) <= width) ? even : lines;
}
