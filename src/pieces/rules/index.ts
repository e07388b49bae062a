// The rules sheet: blocks become bands, and bands flow onto pages.
import { Refusal } from '../../base/findings.js';
import { counted } from '../../base/wording.js';
import { centredOn, square } from '../../drawing/boxes.js';
import { group, onDemand } from '../../drawing/drawing.js';
import { TOLERANCE, box } from '../../drawing/geometry.js';
import { widthOf, wrap } from '../../drawing/line-breaks.js';
import { circle, line } from '../../drawing/shapes.js';
import { LEADING, heading, heightOf, label, write, type Pen } from '../../drawing/text.js';
import type { Theme } from '../../drawing/theme.js';
import { definePiece, needPage } from '../piece.js';
import { exampleBands } from './examples.js';
import { flow, type Band } from './flow.js';
import { RULES_KEYS, RULES_USE, type RulesBlock } from './keys.js';

/** Smaller type is used only where it saves a page. */
const TYPE_SIZES = [3.9, 3.7, 3.5];
const WIDEST = 172;
const FOOTER = 6;

export const rules = definePiece({
  name: 'rules',
  about: 'The rules sheet',
  examples: ['rules kidscrabble', 'rules alphabet-runner --paper letter'],
  keys: RULES_KEYS,
  sample: '[{ heading: How to play }, { steps: [Take seven tiles., Make a word.] }]',
  uses: RULES_USE,
  smallTypeCure: 'put fewer letters across an example, or use shorter text',
  count: () => 1,
  describe: (count) =>
    count > 1 ? `${counted(count, 'copy', 'copies')} of the rules` : 'the rules',
  draw(deck, tools) {
    const { theme, room } = tools;
    if (!deck.rules) {
      const hint = [
        'add a rules section to a YAML deck',
        { command: 'init kidscrabble', does: 'writes an example' },
      ];
      throw new Refusal('deck', [{ place: deck.locate(['rules']), message: 'is missing', hint }]);
    }
    needPage({ width: 90, height: 110 }, room);
    const width = Math.min(WIDEST, room.page.width);
    const x = (room.page.width - width) / 2;
    const examples = exampleBands(deck.rules, width, deck, tools);
    const pages = TYPE_SIZES.map((size) =>
      flow(
        bandsOf(deck.rules ?? [], examples, width, size, deck.name, theme),
        room.page.height - FOOTER,
      ),
    ).reduce((best, next) => (next.length < best.length ? next : best));

    const pen = { type: theme.regular, size: 2.8, colour: theme.soft, align: 'right' } as const;
    const footer = box(x + 8, room.page.height - 4, width - 8, 4);
    return {
      kind: 'pages',
      isTwoSided: true,
      pages: pages.map((bands, at) => ({
        drawing: group(
          {},
          group({ x }, bands),
          pages.length > 1 && label(`${deck.name} · ${at + 1}/${pages.length}`, footer, pen),
        ),
        setMarks: [{ x: x + 2.2, y: room.page.height - 2.2, radius: 2.2 }],
      })),
    };
  },
});

function bandsOf(
  blocks: readonly RulesBlock[],
  examples: Map<RulesBlock, Band[]>,
  width: number,
  size: number,
  name: string,
  theme: Theme,
): Band[] {
  const title = titleBand(name, width, 14, { type: theme.bold, size: 11.5, colour: theme.ink });
  const accent = theme.hue('blue').strong;
  let step = 0;
  const bands = blocks.flatMap((block): Band[] => {
    switch (block.kind) {
      case 'heading':
        step = 0;
        return [headingBand(block.text, width, size, theme)];
      case 'text':
        return textBands(block.text, 0, width, size, theme);
      case 'steps':
        return block.items.flatMap((item) =>
          textBands(item, size * 2, width, size, theme, stepNumber(++step, size, theme)),
        );
      case 'list': {
        const bullet = circle({ x: size * 0.62, y: size * 0.7 }, size * 0.16, { fill: accent });
        return block.items.flatMap((item) => textBands(item, size * 2, width, size, theme, bullet));
      }
      default:
        return examples.get(block) ?? [];
    }
  });
  return [title, ...bands];
}

/** As tall as `oneLine`, or as its lines need. It shrinks only to keep to three of them. */
function titleBand(text: string, width: number, oneLine: number, pen: Pen): Band {
  const needed = widthOf(text, pen) <= width ? 0 : heightOf(text, width, pen);
  const height = Math.max(oneLine, Math.min(needed, 3 * pen.size * LEADING + TOLERANCE));
  return { height, gap: 0, drawing: heading(text, box(0, 0, width, height), pen) };
}

function headingBand(text: string, width: number, size: number, theme: Theme): Band {
  const { strong, edge } = theme.hue('blue');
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
  width: number,
  size: number,
  theme: Theme,
  marker?: Band['drawing'],
): Band[] {
  const pen = { type: theme.regular, size, colour: theme.ink };
  return wrap(text, width - indent - 0.5, pen).map((words, at, all) => ({
    height: size * LEADING,
    gap: at === 0 ? size * 0.42 : 0,
    // Neither the first line of a paragraph nor the last is left alone on a page.
    staysWithNext: at < all.length - 1 && (at === 0 || at === all.length - 2),
    drawing: [
      at === 0 && marker,
      onDemand(() => write(words, { x: indent, y: size }, pen, width - indent)),
    ],
  }));
}

function stepNumber(step: number, size: number, theme: Theme): Band['drawing'] {
  const hue = theme.hue('blue');
  const centre = { x: size * 0.66, y: size * 0.66 };
  const pen = {
    type: theme.bold,
    size: size * 0.85,
    colour: hue.onBadge,
    align: 'centre',
  } as const;
  return [
    circle(centre, size * 0.62, theme.solid(hue, 0.2)),
    label(String(step), centredOn(centre, square(size * 0.96)), pen),
  ];
}
