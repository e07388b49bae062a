// The type of one side of a set: what its boxes need, and the three sizes that each one's texts share.
import { greatest, group, min, rollup } from 'd3-array';
import { isMostly, sumOf } from '../../../base/arrays.js';
import { POINTS_PER_MM, type Size } from '../../../base/lengths.js';
import { lazy, memoize } from '../../../base/memoize.js';
import { fullWidthCount } from '../../../base/text.js';
import type { Rect, Text } from '../../../drawing/drawing.js';
import { TOLERANCE, square } from '../../../drawing/geometry.js';
import type { Theme } from '../../../theme/theme.js';
import { emphasising } from '../../../type/emphasis.js';
import { heightOfLines, letteringFor, type FaceText } from '../../../type/lettering.js';
import { MOST_SIZES, sizesFor } from '../../../type/sizes.js';
import { READABLE_TYPE, SMALLEST_TYPE, fitText, textWidth } from '../../../type/text.js';
import type { Shaper } from '../../../type/typeface.js';
import { allOf, type Filled, type Node } from './fill.js';

/** For a box that fits its text, and gives that no size. */
const USUAL_SIZE = 11 / POINTS_PER_MM;
/** Large bold words may be a little smaller for the sake of better lines. Any others wrap first. */
const DISPLAY_SIZE = 14 / POINTS_PER_MM;
/** A reading is at most this share of the size of its word. */
const READING_SHARE = 0.8;
/** So many of a box's longest texts are measured, to find the fullest. */
const TEXTS_MEASURED = 24;
const WORD_OF = { caption: 'letter', backCaption: 'back' } as Record<string, string | undefined>;

export type Type = ReturnType<typeof typeFor>;

/** One card's text in one box. */
export interface Use {
  readonly node: Node;
  readonly text: FaceText;
  readonly room: Rect;
  /** The others of its card. */
  readonly beside: readonly Use[];
}

export function typeFor(cards: readonly Filled[], scale: number, theme: Theme) {
  const textsOf = lazy(() =>
    rollup(
      cards.flatMap((card) => allOf(card).filter(({ text }) => text)),
      (some) => [...new Set(some.map(({ text = '' }) => text))],
      ({ node }) => node,
    ),
  );
  // A display font would tire in a card's rules, and has no bolder weight for emphasis.
  const shaperOf = memoize(({ box, role }: Node): Shaper => {
    const own = box.bold
      ? theme.face
      : role === 'letter' || role === 'back'
        ? theme.light
        : theme.regular;
    return box.emphasis ? emphasising(own, box.bold ? own : theme.bold) : own;
  });
  const mostOf = ({ box: { size } }: Node) =>
    size && Math.max(size * scale, Math.min(size, SMALLEST_TYPE));
  const styleOf = (node: Node) => ({
    type: shaperOf(node),
    size: mostOf(node) ?? USUAL_SIZE * scale,
  });
  return {
    shaperOf,
    mostOf,
    widthOf: (node: Node, text = '') => (text ? textWidth(text, styleOf(node)) : 0),
    /** What the fullest card needs, so that the whole set has one frame. */
    heightOf: memoize((node: Node) => {
      const fullest = lazy(() => longestOf(textsOf().get(node) ?? [], (text) => text));
      return memoize((width: number) =>
        Math.max(0, ...fullest().map((text) => heightOfLines(text, width, styleOf(node)))),
      );
    }),
  };
}

export function longestOf<Item>(items: readonly Item[], textOf: (item: Item) => string): Item[] {
  const lengthOf = (text: string) =>
    text.length + fullWidthCount(text) + 20 * text.split('\n').length;
  const measured = items.map((item) => ({ item, length: lengthOf(textOf(item)) }));
  return measured
    .toSorted((a, b) => b.length - a.length)
    .slice(0, TEXTS_MEASURED)
    .map(({ item }) => item);
}

/** `arePassages` says that the captions are more than readings. */
export function setterFor(uses: readonly Use[], type: Type, scale: number, arePassages: boolean) {
  const byNode = group(uses, ({ node }) => node);
  const roomKey = ({ width, height }: Size) => `${width.toFixed(6)} ${height.toFixed(6)}`;
  const letteringsOf = memoize((node: Node) => {
    const { bold } = node.box;
    const shaper = type.shaperOf(node);
    const own = byNode.get(node) ?? [];
    const isEven =
      bold ?? own.every(({ text: { text } }) => text.length <= 60 && !text.includes('\n'));
    return rollup(
      own,
      (some) => {
        const room = some[0]?.room ?? square(0);
        const texts = [...new Map(some.map(({ text }) => [text.text, text])).values()];
        const most = type.mostOf(node);
        const capHeight = most
          ? most * shaper.capHeight
          : filling(room, texts, some.every(hasKeyword));
        return letteringFor(
          shaper,
          texts,
          room,
          capHeight,
          isEven,
          bold ? DISPLAY_SIZE * scale : Infinity,
        );
      },
      ({ room }) => roomKey(room),
    );
  });
  const letteringOf = memoize((use: Use) => {
    const hasRoom = Math.min(use.room.width, use.room.height) > TOLERANCE;
    return hasRoom ? letteringsOf(use.node).get(roomKey(use.room)) : undefined;
  });

  const kin = kinOf(byNode);
  /** A few titles that have more room than most still match them. */
  const usualOf = memoize((nodes: readonly Node[]) => {
    const all = nodes.flatMap((node) => byNode.get(node) ?? []);
    const [lettering, some = []] =
      greatest(group(all, letteringOf), ([, { length }]) => length) ?? [];
    return lettering && some.length * 2 > all.length ? lettering.size : Infinity;
  });

  /** What it would have by itself, and the most that it could have. */
  const rangeOf = memoize((use: Use) => {
    const { node, text, beside } = use;
    const word =
      !arePassages &&
      beside.find((one) => one.node.role && one.node.role === WORD_OF[node.role ?? '']);
    const reading = word ? Math.max(SMALLEST_TYPE, sizeOf(word) * READING_SHARE) : Infinity;
    const most = Math.min(reading, node.box.bold ? usualOf(kin.get(node) ?? []) : Infinity);
    const lettering = letteringOf(use);
    return {
      size: Math.min(most, lettering?.sizeOf(text.text) ?? 0),
      limit: Math.min(most, lettering?.limitOf(text.text) ?? 0),
    };
  });
  const sharedBy = memoize((nodes: readonly Node[]) => {
    const ranges = nodes.flatMap((node) => byNode.get(node) ?? []).map(rangeOf);
    return sharedSizes(ranges);
  });
  const sizeOf = (use: Use): number => {
    const { size, limit } = rangeOf(use);
    return sharedBy(kin.get(use.node) ?? []).find((one) => one <= limit) ?? size;
  };

  return {
    /** How far its boxes' smallest texts fall short of what can be read, or of what the design asks. */
    shortfall: () =>
      sumOf([...byNode], ([node, some]) => {
        const least = some.reduce((all, use) => Math.min(all, sizeOf(use)), Infinity);
        return Math.max(
          0,
          Math.min(READABLE_TYPE, type.mostOf(node) ?? Infinity) - least - TOLERANCE,
        );
      }),
    set(use: Use, colour: string, align: 'start' | 'centre' | 'end'): Text[] {
      const { node, text, room } = use;
      const size = sizeOf(use);
      const lettering = size > 0 && letteringOf(use);
      // With no room it is set as a speck, which the check on the pages finds and refuses.
      if (!lettering)
        return fitText(
          text.text,
          { ...room, width: 0 },
          { type: type.shaperOf(node), size: 1, colour, wrap: 'never' },
        );
      return raised(
        lettering.keptTo([size]).draw(text.text, room, colour, align),
        room,
        node.box.valign,
      );
    },
  };
}

/** From the largest down. None, where the sizes that they have by themselves will do. */
function sharedSizes(ranges: readonly { size: number; limit: number }[]): number[] {
  const own = [...new Set(ranges.map(({ size }) => size))].toSorted((a, b) => b - a);
  const limits = ranges.map(({ limit }) => limit);
  const shared = own.length > MOST_SIZES ? sizesFor(own[0] ?? 0, limits) : [];
  // One text that must be tiny takes none with it that could be read.
  const [, middle = 0, least = Infinity] = shared[0] ? shared : own;
  const rescued = min(limits, (limit) =>
    limit >= READABLE_TYPE && limit < middle ? limit : undefined,
  );
  return rescued && least < READABLE_TYPE ? [middle, rescued, least] : shared;
}

function hasKeyword({ beside }: Use): boolean {
  return beside.some(({ node }) => node.role === 'marked keyword');
}

/** The height of capitals that fill a room. A short word isn't made a poster beside the rest. */
function filling({ width, height }: Size, texts: readonly FaceText[], areSounds: boolean): number {
  const areShort =
    areSounds || isMostly(texts, ({ text, isSingle }) => isSingle || /^\p{N}{1,3}$/u.test(text));
  return Math.min(
    height * 0.68,
    areShort ? Infinity : Math.max(width * 0.22, Math.min(height * 0.45, width * 0.4)),
  );
}

/** Boxes that say the same, and never on one card, are one box to a reader, and share their sizes. */
function kinOf(byNode: ReadonlyMap<Node, readonly Use[]>): Map<Node, readonly Node[]> {
  const alike = group(byNode.keys(), ({ box }) => JSON.stringify([box.text, box.bold]));
  const pairs = [...alike.values()].flatMap((nodes) => {
    const meet = (node: Node) =>
      byNode
        .get(node)
        ?.some(({ beside }) => beside.some((one) => one.node !== node && nodes.includes(one.node)));
    const areApart = nodes.length > 1 && !nodes.some(meet);
    return nodes.map((node) => [node, areApart ? nodes : [node]] as const);
  });
  return new Map(pairs);
}

/** To the top or the bottom of their room, by a usual line's height, so that a set has one baseline. */
function raised(lines: Text[], room: Rect, valign: Node['box']['valign']): Text[] {
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last || !valign || valign === 'centre') return lines;
  const above = first.y - Math.max(0.8, -first.glyphs.ink.top) * first.size - room.y;
  const below = room.y + room.height - last.y - Math.max(0.25, last.glyphs.ink.bottom) * last.size;
  const step = valign === 'top' ? -Math.max(0, above) : Math.max(0, below);
  return lines.map((line) => ({ ...line, y: line.y + step }));
}
