// The rules sheet: blocks become rows, and rows flow onto pages.
import { Refusal } from '../../base/findings.js';
import { counted } from '../../base/wording.js';
import { group } from '../../drawing/drawing.js';
import { box, inset } from '../../drawing/geometry.js';
import { circle, line } from '../../drawing/shapes.js';
import { LEADING, label, wrap, write } from '../../drawing/text.js';
import { WHITE, type Theme } from '../../drawing/theme.js';
import { needPage, type Job, type Piece } from '../piece.js';
import { exampleRows } from './examples.js';
import { flow, type Row } from './flow.js';
import type { RulesBlock } from './keys.js';

/** Smaller type is used only where it saves a page. */
const TYPE_SIZES = [3.9, 3.7, 3.5];
const WIDEST = 172;
const FOOTER = 6;

export const rules: Piece = {
  about: 'The rules sheet',
  keys: ['case', 'language'],
  count: () => 1,
  describe: (count) =>
    count > 1 ? `${counted(count, 'copy', 'copies')} of the rules` : 'the rules',
  draw(job) {
    const { deck, theme, room } = job;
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
    const examples = exampleRows(deck.rules, width, job);
    const pages = TYPE_SIZES.map((size) =>
      flow(rowsOf(deck.rules ?? [], examples, width, size, job), room.page.height - FOOTER),
    ).reduce((best, next) => (next.length < best.length ? next : best));

    const pen = { type: theme.regular, size: 2.8, colour: theme.soft, align: 'right' } as const;
    const footer = box(x + 8, room.page.height - 4, width - 8, 4);
    return {
      kind: 'pages',
      isTwoSided: true,
      pages: pages.map((rows, at) => ({
        drawing: group(
          {},
          group({ x }, rows),
          pages.length > 1 && label(`${deck.name} · ${at + 1}/${pages.length}`, footer, pen),
        ),
        setMarks: [{ x: x + 2.2, y: room.page.height - 2.2, radius: 2.2 }],
      })),
    };
  },
};

function rowsOf(
  blocks: readonly RulesBlock[],
  examples: Map<RulesBlock, Row[]>,
  width: number,
  size: number,
  { deck, theme }: Job,
): Row[] {
  const title = label(deck.name, box(0, 0, width, 14), {
    type: theme.bold,
    size: 11.5,
    colour: theme.ink,
  });
  const accent = theme.hue('blue').strong;
  let step = 0;
  const rows = blocks.flatMap((block): Row[] => {
    switch (block.kind) {
      case 'heading':
        step = 0;
        return [heading(block.text, width, size, theme)];
      case 'text':
        return textRows(block.text, 0, width, size, theme);
      case 'steps':
        return block.items.flatMap((item) =>
          textRows(item, size * 2, width, size, theme, stepNumber(++step, size, theme)),
        );
      case 'list': {
        const bullet = circle({ x: size * 0.62, y: size * 0.7 }, size * 0.16, { fill: accent });
        return block.items.flatMap((item) => textRows(item, size * 2, width, size, theme, bullet));
      }
      default:
        return examples.get(block) ?? [];
    }
  });
  return [{ height: 14, gap: 0, drawing: title }, ...rows];
}

function heading(text: string, width: number, size: number, theme: Theme): Row {
  const { strong, mid } = theme.hue('blue');
  const height = size * 2.05;
  return {
    height,
    gap: size * 1.1,
    staysWithNext: true,
    drawing: [
      label(text, box(0, 0, width, size * 1.8), {
        type: theme.bold,
        size: size * 1.35,
        colour: strong,
      }),
      line(0, height - 0.5, width, height - 0.5, {
        stroke: mid ?? strong,
        weight: mid ? 0.45 : 0.15,
      }),
    ],
  };
}

function textRows(
  text: string,
  indent: number,
  width: number,
  size: number,
  theme: Theme,
  marker?: Row['drawing'],
): Row[] {
  const pen = { type: theme.regular, size, colour: theme.ink };
  return wrap(text, width - indent - 0.5, pen).map((words, at, all) => ({
    height: size * LEADING,
    gap: at === 0 ? size * 0.42 : 0,
    // Neither the first line of a paragraph nor the last is left alone on a page.
    staysWithNext: at < all.length - 1 && (at === 0 || at === all.length - 2),
    drawing: [at === 0 && marker, write(words, { x: indent, y: size }, pen, width - indent)],
  }));
}

function stepNumber(step: number, size: number, theme: Theme): Row['drawing'] {
  const { strong } = theme.hue('blue');
  const centre = { x: size * 0.66, y: size * 0.66 };
  const pen = {
    type: theme.bold,
    size: size * 0.85,
    colour: theme.isLowInk ? strong : WHITE,
    align: 'centre',
  } as const;
  return [
    circle(
      centre,
      size * 0.62,
      theme.isLowInk ? { stroke: strong, weight: 0.2 } : { fill: strong },
    ),
    label(String(step), inset(box(centre.x, centre.y, 0, 0), -size * 0.48), pen),
  ];
}
