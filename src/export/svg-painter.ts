// Turns drawings into SVG elements. Whatever recurs is defined once, and placed with <use>.
import type { Glyph } from 'fontkit';
import { memoize } from '../base/memoize.js';
import type { Photo, Pixels } from '../base/picture.js';
import { USUAL_WEIGHT, group } from '../drawing/drawing.js';
import type { Rect, Drawing, Group, Image, Path, Stamp, Text } from '../drawing/drawing.js';
import { emojiOf } from '../drawing/emoji.js';
import { IDENTITY, isMoved, matrixOf, type Matrix } from '../drawing/matrix.js';
import { outlineDrawing } from '../type/outlines.js';
import type { PlacedGlyph } from '../drawing/glyphs.js';
import { element, svgNumber, type Attributes } from './xml.js';

/** Glyphs are defined at this size, where fontkit's two decimals are plenty. */
export const EM = 1000;

/** An element whose content is in parts, each of which is markup or is in parts itself. */
export interface SvgParts {
  readonly attributes: Readonly<Record<string, string>>;
  readonly parts: readonly (string | SvgParts)[];
}

export class SvgPainter {
  readonly definitions: string[] = [];
  /** With their ids. They are for the caller to define, as their pixels must be waited for. */
  readonly photos = new Map<Photo, string>();
  readonly #glyphIds = new Map<Glyph, string>();

  /** The same as `art`, with each thing that is placed on the sheet as a part of its own. */
  parts(drawing: Drawing): string | SvgParts {
    if (drawing.kind !== 'group' || isMoved(drawing)) return this.art(drawing);
    const attributes = {
      'clip-path': drawing.clip ? this.#clip(drawing.clip, drawing.clipRadius) : 'none',
    };
    return { attributes, parts: drawing.children.map((child) => this.parts(child)) };
  }

  /** Leaves out the cuts and the folds. */
  art(drawing: Drawing): string {
    if (drawing.kind === 'group') return this.#group(drawing);
    if (drawing.kind === 'stamp') return this.stamp(drawing);
    if (drawing.kind === 'text' && drawing.outline)
      return this.art(outlineDrawing(drawing, drawing.outline));
    if (drawing.kind === 'text') return this.#text(drawing) + this.art(group({}, emojiOf(drawing)));
    if (drawing.kind === 'image') return this.#image(drawing);
    return drawing.role || !(drawing.fill || drawing.stroke) ? '' : pathElement(drawing, IDENTITY);
  }

  #group(placed: Group): string {
    const content = placed.children.map((child) => this.art(child)).join('');
    if (!content || !(isMoved(placed) || placed.clip)) return content;
    const clip = placed.clip && this.#clip(placed.clip, placed.clipRadius);
    return element('g', { transform: transformOf(matrixOf(placed)), 'clip-path': clip }, content);
  }

  #image({ photo, box: { x, y, width, height } }: Image): string {
    const id = this.photos.get(photo) ?? `p${this.photos.size + 1}`;
    this.photos.set(photo, id);
    const transform = transformOf([width, 0, 0, height, x, y]);
    return element('use', { 'xlink:href': `#${id}`, transform });
  }

  protected stamp(stamp: Stamp): string {
    return element('use', { 'xlink:href': this.#stampId(stamp) });
  }

  readonly #stampId = memoize((stamp: Stamp) => this.define('g', ...this.stampParts(stamp)));

  protected stampParts({ box, children }: Stamp): [Attributes, string] {
    const content = children.map((child) => this.art(child)).join('');
    return [{ 'clip-path': this.#clip(box) }, content];
  }

  #clip({ x, y, width, height }: Rect, radius?: number): string {
    const rx = radius && Math.min(radius, width / 2, height / 2);
    return `url(${this.#clipId(element('rect', { x, y, width, height, rx }))})`;
  }

  readonly #clipId = memoize((shape: string) => this.define('clipPath', {}, shape));

  /** As outlines, so that the file needs no font. */
  #text({ glyphs, size, x, y, colour }: Text): string {
    const inked = glyphs.placed.filter(({ glyph }) => glyph.path.commands.length > 0);
    if (!colour || inked.length === 0) return '';
    const transform = transformOf(matrixOf({ x, y, scale: size / EM }));
    return this.glyphs(inked, { transform, fill: colour });
  }

  protected glyphs(placed: readonly PlacedGlyph[], attributes: Attributes): string {
    const uses = placed.map((one) =>
      element('use', {
        'xlink:href': this.#glyphId(one),
        x: one.x * EM,
        y: one.y * EM || undefined,
      }),
    );
    return element('g', attributes, uses.join(''));
  }

  #glyphId(placed: PlacedGlyph): string {
    const id = this.#glyphIds.get(placed.glyph) ?? this.define('path', { d: outlineOf(placed) });
    this.#glyphIds.set(placed.glyph, id);
    return id;
  }

  protected define(name: string, attributes: Attributes, content?: string): string {
    const id = `d${this.definitions.length + 1}`;
    this.definitions.push(element(name, { id, ...attributes }, content));
    return `#${id}`;
  }
}

export function outlineOf({ font, glyph }: PlacedGlyph): string {
  const scale = EM / font.unitsPerEm;
  return glyph.path.scale(scale, -scale).toSVG();
}

/** Fills a square of one unit. */
export function imageElement(id: string, { format, bytes }: Pixels): string {
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  const data = `data:image/${format};base64,${btoa(text)}`;
  return element('image', {
    id,
    width: 1,
    height: 1,
    preserveAspectRatio: 'none',
    'xlink:href': data,
  });
}

export function pathElement(
  { data, fill, stroke, weight = USUAL_WEIGHT, dash, round, opacity, isEvenOdd }: Path,
  matrix: Matrix,
): string {
  if (!data) return '';
  const ends = round ? 'round' : undefined;
  return element('path', {
    d: data,
    transform: transformOf(matrix),
    fill: fill ?? 'none',
    'fill-rule': isEvenOdd ? 'evenodd' : undefined,
    'fill-opacity': opacity,
    ...(stroke && {
      stroke,
      'stroke-width': weight,
      'stroke-dasharray': dash?.map(svgNumber).join(' '),
      'stroke-linecap': ends,
      'stroke-linejoin': ends,
    }),
  });
}

function transformOf(matrix: Matrix): string | undefined {
  const isIdentity = matrix.every((entry, at) => entry === IDENTITY[at]);
  return isIdentity ? undefined : `matrix(${matrix.map(svgNumber).join(' ')})`;
}
