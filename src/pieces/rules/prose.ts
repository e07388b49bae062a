// Headings, paragraphs and lists, as a box for each line.
import { fromRight, hasRightToLeft } from '../../base/direction.js';
import { column, divider, drawIn, heightFor, row, widthFor, type Box } from '../../boxes/index.js';
import { onDemand, type Drawings } from '../../drawing/drawing.js';
import { TOLERANCE, chunks, rectOf, square } from '../../drawing/geometry.js';
import { circle } from '../../drawing/shapes.js';
import type { Hue } from '../../theme/hue.js';
import { styleOf } from '../../theme/styles.js';
import type { Theme } from '../../theme/theme.js';
import { wrap } from '../../type/line-breaks.js';
import { LEADING, textAt } from '../../type/text.js';
import type { Passage, RulesBlock } from './keys.js';

/** How the text is set. */
export interface Style {
  /** The sheet's text and the deck's letters need not run the same way. */
  readonly isTextFromRight: boolean;
  readonly areRunsFromRight: boolean;
  readonly width: number;
  readonly size: number;
  readonly accent: Hue;
  readonly theme: Theme;
}

/** What is worked out once, whatever size the type is. */
export interface Parts {
  readonly name: string;
  readonly examples: ReadonlyMap<RulesBlock, Box[]>;
  readonly contents: readonly string[];
  readonly isForNumbers: boolean;
}

export function boxesOf(
  blocks: readonly RulesBlock[],
  { name, examples, contents, isForNumbers }: Parts,
  style: Style,
): Box[] {
  const textOf = (passage: Passage) =>
    (isForNumbers && passage.forNumbers) ||
    (style.areRunsFromRight && passage.fromRight) ||
    passage.text;
  let step = 0;
  const boxesFor = (block: RulesBlock): Box[] => {
    switch (block.kind) {
      case 'heading':
        step = 0;
        return [headingOf(block.text, style)];
      case 'text':
        return paragraphOf(textOf(block), style);
      case 'steps':
        return block.items.flatMap((item) =>
          paragraphOf(textOf(item), style, stepNumber(++step, style)),
        );
      case 'list':
        return listOf(block.items.map(textOf), style);
      case 'contents':
        return contentsOf(contents, style);
      default:
        return [];
    }
  };
  const boxes = blocks.flatMap((block, at) => {
    const own = examples.get(block) ?? boxesFor(block);
    const next = blocks[at + 1];
    // A picture stays under the words that lead up to it.
    const leadsToPicture = next && examples.has(next) && !examples.has(block);
    return own.map((box) =>
      leadsToPicture && box === own.at(-1) ? { ...box, staysWithNext: true } : box,
    );
  });
  return [titleOf({ text: name, size: 11.5 }, 14, style), ...boxes];
}

function listOf(items: readonly string[], style: Style): Box[] {
  const { size, accent } = style;
  const bullet = circle({ x: size * 0.62, y: size * 0.7 }, size * 0.16, { fill: accent.strong });
  return items.flatMap((item) => paragraphOf(item, style, bullet));
}

/** In two columns, where every item fits on one line of those. */
function contentsOf(items: readonly string[], style: Style): Box[] {
  const half = listOf(items, { ...style, width: style.width / 2 });
  if (half.length > items.length) return listOf(items, style);
  const cells = half.map((one) => ({ ...one, margin: 0 }));
  return chunks(cells, 2).map((pair) =>
    row({ margin: half[0]?.margin }, pair, pair.length < 2 && {}),
  );
}

/** As tall as `oneLine`, or as its lines need. It shrinks only to keep to three of them. */
function titleOf(words: Box & { size: number }, oneLine: number, { width, theme }: Style): Box {
  const box: Box = { ...words, style: 'title', align: 'start' };
  const most = 3 * words.size * LEADING + TOLERANCE;
  const needed = widthFor(box, theme) <= width ? 0 : heightFor(box, width, theme);
  return { ...box, height: Math.max(oneLine, Math.min(needed, most)) };
}

function headingOf(text: string, style: Style): Box {
  const { size, accent, theme } = style;
  return column(
    {
      margin: [size * 1.1, 0, 0],
      padding: [0, 0, 0.5],
      gap: size * 0.25 - 0.5,
      staysWithNext: true,
    },
    titleOf({ text, size: size * 1.35, colour: accent.strong }, size * 1.8, style),
    divider({ stroke: accent.edge, weight: theme.weights.divider }),
  );
}

/** A marker stands in the indent of its first line. */
function paragraphOf(
  text: string,
  { width, size, theme, isTextFromRight }: Style,
  marker?: Drawings,
): Box[] {
  const textStyle = styleOf({ size, align: 'start' }, theme);
  const x = marker ? size * 2 : 0;
  const running = isTextFromRight && hasRightToLeft(text) ? fromRight(text) : text;
  return wrap(running, width - x - 0.5, textStyle).map((words, at, all) => ({
    height: size * LEADING,
    margin: [at === 0 ? size * 0.42 : 0, 0, 0],
    // Neither the first line of a paragraph nor the last is left alone on a page.
    staysWithNext: at < all.length - 1 && (at === 0 || at === all.length - 2),
    draw: () => [
      at === 0 && marker,
      onDemand(() => textAt(words, { x, y: size }, textStyle, width - x)),
    ],
  }));
}

function stepNumber(step: number, { size, accent, theme }: Style): Drawings {
  const text = theme.words.number(step);
  const disc = {
    paint: theme.solid(accent, 0.2),
    radius: size,
    margin: size * 0.04,
    padding: size * 0.14,
  };
  const number: Box = { ...disc, text, style: 'label', size: size * 0.85, colour: theme.onSolid };
  return drawIn(rectOf(square(size * LEADING)), number, theme);
}
