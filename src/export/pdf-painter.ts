// Turns drawings into PDF operators, for a page whose unit is already the millimetre. They are
// joined here and handed over whole, since pdfkit makes a buffer of each one that it is given.
import type { Font, Glyph } from 'fontkit';
import { channelsOf } from '../base/colour.js';
import { withoutDirectionMarks } from '../base/direction.js';
import { memoize, memoizeWeak } from '../base/memoize.js';
import type { Photo } from '../base/picture.js';
import { USUAL_WEIGHT, group } from '../drawing/drawing.js';
import type { Drawing, Group, Image, Path, Stamp, Text } from '../drawing/drawing.js';
import { emojiOf } from '../drawing/emoji.js';
import { isMoved, matrixOf } from '../drawing/matrix.js';
import { outlineDrawing } from '../type/outlines.js';
import { path as filledPath, rectangle } from '../drawing/shapes.js';
import type { PlacedGlyph } from '../drawing/glyphs.js';
import type { Page } from '../layout/document.js';
import {
  addForm,
  addImage,
  embedFont,
  fillPage,
  pageResources,
  pathOperators,
  type Resources,
} from './pdfkit-internals.js';
import { pixelsFor } from './photos.js';

/** PDF's text rendering modes. */
const FILLED = 0;
const UNSEEN = 3;
/** A few shapes recur often. Outlined letters are long, and seldom do. */
const PATHS_KEPT = 200;
/** The scripts of India, and Thai, draw some letters in another order than they are written. */
const REORDERED = /[\u0900-\u0e7f]/;

export class PdfPainter {
  readonly #pdf: PDFKit.PDFDocument;
  readonly #pages: readonly Page[];
  readonly #waiting: { photo: Photo; image: ReturnType<typeof addImage> }[] = [];
  #objectsBegun = 0;

  constructor(pdf: PDFKit.PDFDocument, pages: readonly Page[]) {
    this.#pdf = pdf;
    this.#pages = pages;
  }

  async paintPage(drawing: Drawing): Promise<void> {
    fillPage(this.#pdf, this.#operators(drawing, pageResources(this.#pdf)));
    const fetched = await Promise.all(
      this.#waiting
        .splice(0)
        .map(async ({ photo, image }) => ({ image, pixels: await pixelsFor(photo, this.#pages) })),
    );
    // Stored in the order of their use, and not of their coming, so that the bytes repeat.
    for (const { image, pixels } of fetched) image.fill(pixels);
  }

  /** Adds to `resources` each font and stamp that the operators name. */
  #operators(drawing: Drawing, resources: Resources): string {
    if (drawing.kind === 'group') return this.#group(drawing, resources);
    if (drawing.kind === 'text' && drawing.outline)
      return this.#operators(outlineDrawing(drawing, drawing.outline), resources);
    if (drawing.kind === 'text')
      return this.#text(drawing, resources) + this.#all(emojiOf(drawing), resources);
    if (drawing.kind === 'path') return this.#path(drawing, resources);
    if (drawing.kind === 'image') return this.#image(drawing, resources);
    const { name, reference } = this.#formOf(drawing);
    resources.xobjects[name] = reference;
    return `/${name} Do\n`;
  }

  #all(drawings: readonly Drawing[], resources: Resources): string {
    let operators = '';
    for (const drawing of drawings) operators += this.#operators(drawing, resources);
    return operators;
  }

  #group(placed: Group, resources: Resources): string {
    const { clip, clipRadius, children } = placed;
    const move = isMoved(placed) ? `${numbers(matrixOf(placed))} cm ` : '';
    const shape =
      clip &&
      (clipRadius
        ? this.#outline(rectangle(clip, {}, clipRadius).data)
        : `${numbers([clip.x, clip.y, clip.width, clip.height])} re`);
    const mask = shape ? `${shape} W n ` : '';
    const content = this.#all(children, resources);
    return move || mask ? `q ${move}${mask}${content}Q\n` : content;
  }

  readonly #formOf = memoize(({ box, children }: Stamp) => {
    const name = `S${++this.#objectsBegun}`;
    const resources = { fonts: {}, xobjects: {}, ext_gstates: {} };
    return { name, reference: addForm(this.#pdf, box, this.#all(children, resources), resources) };
  });

  #image({ photo, box: { x, y, width, height } }: Image, resources: Resources): string {
    const { name, reference } = this.#imageOf(photo);
    resources.xobjects[name] = reference;
    return `q ${numbers([width, 0, 0, -height, x, y + height])} cm /${name} Do Q\n`;
  }

  readonly #imageOf = memoize((photo: Photo) => {
    const image = addImage(this.#pdf);
    this.#waiting.push({ photo, image });
    return { name: `I${++this.#objectsBegun}`, reference: image.reference };
  });

  #path(path: Path, resources: Resources): string {
    const { data, fill, stroke, weight = USUAL_WEIGHT, dash, round, opacity, isEvenOdd } = path;
    if (!data || (!fill && !stroke)) return '';
    const state = opacity !== undefined && `G${Math.round(opacity * 100)}`;
    if (state) resources.ext_gstates[state] = { ca: opacity };
    const operators = [
      state && `/${state} gs`,
      fill && `${channels(fill)} rg`,
      stroke && `${channels(stroke)} RG ${numbers([weight])} w`,
      stroke && round && '1 J 1 j',
      dash && `[${numbers(dash)}] 0 d`,
      this.#outline(data),
      fill ? (stroke ? 'B' : 'f') + (isEvenOdd ? '*' : '') : 'S',
    ];
    return `q ${operators.filter(Boolean).join(' ')} Q\n`;
  }

  readonly #outline = memoize((data: string) => pathOperators(this.#pdf, data), PATHS_KEPT);
  readonly #embedded = memoize((font: Font) => embedFont(this.#pdf, font));

  /** pdfkit's own `text` would shape the string again, and knows no fallback fonts. */
  #text(text: Text, resources: Resources): string {
    const { glyphs, size, x, y, colour } = text;
    const dots: Drawing[] = [];
    let operators = '';
    let last: PlacedGlyph | undefined;
    for (const placed of glyphs.placed) {
      if (isPart(placed)) {
        dots.push(dotOf(placed, text));
        continue;
      }
      const font = this.#embedded(placed.font);
      if (last?.font === placed.font && last.y === placed.y) {
        const kerning = Math.round((last.x + font.widthOf(last.glyph) - placed.x) * 1e4) / 10;
        if (kerning !== 0) operators += `>${kerning}<`;
      } else {
        resources.fonts[font.name] = font.reference;
        const origin = numbers([x + placed.x * size, y + placed.y * size], 1e4);
        operators += `${last ? '>] TJ ' : ''}/${font.name} ${numbers([size], 1e4)} Tf 1 0 0 -1 ${origin} Tm [<`;
      }
      operators += font.codeOf(placed.glyph);
      last = placed;
    }
    const shapes = this.#all(dots, resources);
    if (!last) return shapes;
    const look = colour ? `${channels(colour)} rg BT ${FILLED}` : `BT ${UNSEEN}`;
    const run = `${look} Tr ${operators}>] TJ ET\n`;
    const isAsTyped = !glyphs.isSpread && !REORDERED.test(glyphs.text);
    return (isAsTyped ? run : withActualText(run, glyphs.text)) + shapes;
  }
}

/** Has a reader copy and search the text as it was typed. */
function withActualText(operators: string, text: string): string {
  const units = `\ufeff${withoutDirectionMarks(text)}`.split('');
  const hex = units.map((unit) => unit.charCodeAt(0).toString(16).padStart(4, '0')).join('');
  return `/Span <</ActualText <${hex}>>> BDC ${operators}EMC\n`;
}

/** Such as the dots of an Arabic letter, which stand for no character. */
function isPart({ glyph }: PlacedGlyph): boolean {
  return glyph.codePoints.length === 0;
}

/** It is painted as a shape, since as text it would break up words that are found or copied. */
function dotOf(part: PlacedGlyph, { size, x, y, colour }: Text): Drawing {
  return group(
    { x: x + part.x * size, y: y + part.y * size, scale: size / part.font.unitsPerEm },
    filledPath(shapeOf(part.glyph), { fill: colour }),
  );
}

const shapeOf = memoizeWeak((glyph: Glyph) => glyph.path.scale(1, -1).toSVG());

/** Rounded, which also keeps out the exponents that PDF doesn't allow. */
function numbers(values: readonly number[], steps = 1e6): string {
  let text = '';
  for (const value of values) text += `${text && ' '}${Math.round(value * steps) / steps}`;
  return text;
}

/** Of a colour written `#rrggbb`. */
const channels = memoize((colour: string) =>
  numbers(
    channelsOf(colour).map((channel) => channel / 255),
    1e4,
  ),
);
