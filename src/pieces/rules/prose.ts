// Headings, paragraphs and lists, as bands of one line each.
import { fromRight, hasRightToLeft } from '../../base/direction.js';
import { centredOn, square } from '../../drawing/boxes.js';
import { group, onDemand } from '../../drawing/drawing.js';
import { TOLERANCE, rect, chunks } from '../../drawing/geometry.js';
import type { Hue } from '../../theme/hue.js';
import { widthOf, wrap } from '../../type/line-breaks.js';
import { directionOver } from '../../boxes/mirror.js';
import { circle, line } from '../../drawing/shapes.js';
import { LEADING, heading, heightOf, label, textAt, type TextStyle } from '../../type/text.js';
import type { Theme } from '../../theme/theme.js';
import type { Band } from '../../boxes/flow.js';
import type { Passage, RulesBlock } from './keys.js';
import type { Directions } from './uses.js';

/** How the text is set. */
export interface Style extends Directions {
  readonly width: number;
  readonly size: number;
  readonly accent: Hue;
  readonly theme: Theme;
}

/** What is worked out once, whatever size the type is. */
export interface Parts {
  readonly name: string;
  readonly examples: ReadonlyMap<RulesBlock, Band[]>;
  readonly contents: readonly string[];
  readonly isForNumbers: boolean;
}

export function bandsOf(
  blocks: readonly RulesBlock[],
  { name, examples, contents, isForNumbers }: Parts,
  style: Style,
): Band[] {
  const { width, size, theme } = style;
  const title = titleBand(name, width, 14, { type: theme.bold, size: 11.5, colour: theme.ink });
  const { draw } = directionOver(width, style.isTextFromRight);
  const facing = (band: Band): Band => ({ ...band, drawing: draw(band.drawing) });
  const textOf = (passage: Passage) =>
    (isForNumbers && passage.forNumbers) ||
    (style.areRunsFromRight && passage.fromRight) ||
    passage.text;
  let step = 0;
  const bandsFor = (block: RulesBlock): Band[] => {
    switch (block.kind) {
      case 'heading':
        step = 0;
        return [headingBand(block.text, style)];
      case 'text':
        return textBands(textOf(block), 0, style);
      case 'steps':
        return block.items.flatMap((item) =>
          textBands(textOf(item), size * 2, style, stepNumber(++step, style)),
        );
      case 'list':
        return listBands(block.items.map(textOf), style);
      case 'contents':
        return contentsBands(contents, style);
      default:
        return [];
    }
  };
  const bands = blocks.flatMap((block, at) => {
    const own = examples.get(block) ?? bandsFor(block).map(facing);
    const next = blocks[at + 1];
    // A picture stays under the words that lead up to it.
    const leadsToPicture = next && examples.has(next) && !examples.has(block);
    return own.map((band) =>
      leadsToPicture && band === own.at(-1) ? { ...band, staysWithNext: true } : band,
    );
  });
  return [facing(title), ...bands];
}

function listBands(items: readonly string[], style: Style): Band[] {
  const { size, accent } = style;
  const bullet = circle({ x: size * 0.62, y: size * 0.7 }, size * 0.16, { fill: accent.strong });
  return items.flatMap((item) => textBands(item, size * 2, style, bullet));
}

/** In two columns, where every item fits on one line of those. */
function contentsBands(items: readonly string[], style: Style): Band[] {
  const half = listBands(items, { ...style, width: style.width / 2 });
  if (half.length > items.length) return listBands(items, style);
  return chunks(half, 2).map((pair) => ({
    height: style.size * LEADING,
    gap: style.size * 0.42,
    drawing: pair.map(({ drawing }, at) => group({ x: (at * style.width) / 2 }, drawing)),
  }));
}

/** As tall as `oneLine`, or as its lines need. It shrinks only to keep to three of them. */
function titleBand(text: string, width: number, oneLine: number, textStyle: TextStyle): Band {
  const needed = widthOf(text, textStyle) <= width ? 0 : heightOf(text, width, textStyle);
  const height = Math.max(oneLine, Math.min(needed, 3 * textStyle.size * LEADING + TOLERANCE));
  return { height, gap: 0, drawing: heading(text, rect(0, 0, width, height), textStyle) };
}

function headingBand(text: string, { width, size, accent, theme }: Style): Band {
  const { strong, edge } = accent;
  const words = titleBand(text, width, size * 1.8, {
    type: theme.bold,
    size: size * 1.35,
    colour: strong,
  });
  const height = words.height + size * 0.25;
  const divider = line(0, height - 0.5, width, height - 0.5, {
    stroke: edge,
    weight: theme.weights.divider,
  });
  return { height, gap: size * 1.1, staysWithNext: true, drawing: [words.drawing, divider] };
}

function textBands(
  text: string,
  indent: number,
  { width, size, theme, isTextFromRight }: Style,
  marker?: Band['drawing'],
): Band[] {
  const textStyle = { type: theme.regular, size, colour: theme.ink };
  const running = isTextFromRight && hasRightToLeft(text) ? fromRight(text) : text;
  return wrap(running, width - indent - 0.5, textStyle).map((words, at, all) => ({
    height: size * LEADING,
    gap: at === 0 ? size * 0.42 : 0,
    // Neither the first line of a paragraph nor the last is left alone on a page.
    staysWithNext: at < all.length - 1 && (at === 0 || at === all.length - 2),
    drawing: [
      at === 0 && marker,
      onDemand(() => textAt(words, { x: indent, y: size }, textStyle, width - indent)),
    ],
  }));
}

function stepNumber(step: number, { size, accent: hue, theme }: Style): Band['drawing'] {
  const centre = { x: size * 0.66, y: size * 0.66 };
  const textStyle = {
    type: theme.bold,
    size: size * 0.85,
    colour: theme.onSolid,
    align: 'centre',
  } as const;
  return [
    circle(centre, size * 0.62, theme.solid(hue, 0.2)),
    label(theme.words.number(step), centredOn(centre, square(size * 0.96)), textStyle),
  ];
}
