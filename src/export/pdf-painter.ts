// Paints drawings onto the current page of a document whose unit is already the millimetre.
import { once } from '../base/once.js';
import {
  USUAL_WEIGHT,
  type Drawing,
  type Group,
  type Path,
  type Stamp,
  type Text,
} from '../drawing/drawing.js';
import { isMoved, matrixOf } from '../drawing/matrix.js';
import { embedGlyph, placeForm, recordForm } from './pdfkit-internals.js';

/** PDF's text rendering modes. */
const FILLED = 0;
const UNSEEN = 3;

export class Painter {
  readonly #document: PDFKit.PDFDocument;
  #formsBegun = 0;

  constructor(document: PDFKit.PDFDocument) {
    this.#document = document;
  }

  paint(drawing: Drawing): void {
    if (drawing.kind === 'group') this.#group(drawing);
    else if (drawing.kind === 'stamp') placeForm(this.#document, this.#formOf(drawing));
    else if (drawing.kind === 'text') this.#text(drawing);
    else this.#path(drawing);
  }

  #group(group: Group): void {
    const document = this.#document;
    const { clip, children } = group;
    const changesState = isMoved(group) || clip;
    if (changesState) document.save();
    if (isMoved(group)) document.transform(...matrixOf(group));
    if (clip) document.rect(clip.x, clip.y, clip.width, clip.height).clip();
    for (const child of children) this.paint(child);
    if (changesState) document.restore();
  }

  readonly #formOf = once((stamp: Stamp) =>
    recordForm(this.#document, `S${++this.#formsBegun}`, stamp.box, () => {
      for (const child of stamp.children) this.paint(child);
    }),
  );

  #path({ data, fill, stroke, weight = USUAL_WEIGHT, dash, round }: Path): void {
    if (!data || (!fill && !stroke)) return;
    const document = this.#document.save();
    if (fill) document.fillColor(fill);
    if (stroke) document.strokeColor(stroke).lineWidth(weight);
    if (stroke && round) document.lineCap('round').lineJoin('round');
    if (dash) document.dash(dash[0], { space: dash[1] });
    document.path(data);
    if (fill && stroke) document.fillAndStroke();
    else if (fill) document.fill();
    else document.stroke();
    document.restore();
  }

  /** pdfkit's own `text` would shape the string again, and knows no fallback fonts. */
  #text({ glyphs, size, x, y, colour }: Text): void {
    const operators: string[] = [];
    let last: { font: string; end: number; y: number } | undefined;
    for (const placed of glyphs.placed) {
      const { font, code } = embedGlyph(this.#document, placed.font, placed.glyph);
      if (last?.font === font && last.y === placed.y) {
        const kerning = Math.round((last.end - placed.x) * 1e4) / 10;
        operators.push(kerning === 0 ? code : `>${kerning}<${code}`);
      } else {
        const origin = `${decimal(x + placed.x * size)} ${decimal(y + placed.y * size)}`;
        operators.push(
          `${last ? '>] TJ ' : ''}/${font} ${decimal(size)} Tf 1 0 0 -1 ${origin} Tm [<${code}`,
        );
      }
      last = {
        font,
        end: placed.x + placed.glyph.advanceWidth / placed.font.unitsPerEm,
        y: placed.y,
      };
    }
    if (!last) return;
    if (colour) this.#document.fillColor(colour);
    this.#document.addContent(`BT ${colour ? FILLED : UNSEEN} Tr ${operators.join('')}>] TJ ET`);
  }
}

function decimal(number: number): number {
  return Math.round(number * 1e4) / 1e4;
}
