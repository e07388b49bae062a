// Every use of what pdfkit has no public API for. This is why its version is pinned exactly.
import type { Font, Glyph } from 'fontkit';
import type { Box } from '../drawing/drawing.js';

type Pdf = PDFKit.PDFDocument;

interface Reference {
  data: Record<string, unknown>;
  end(content?: string): void;
}

interface Canvas {
  readonly fonts: Record<string, Reference>;
  readonly xobjects: Record<string, Reference>;
  write(content: string): void;
}

interface EmbeddedFont {
  readonly id: string;
  readonly subset: { includeGlyph(id: number): number };
  readonly widths: number[];
  readonly unicode: number[][];
  readonly scale: number;
  ref(): Reference;
}

interface Internals {
  page: Canvas;
  readonly _font: EmbeddedFont;
  readonly _root: { data: { ViewerPreferences: Reference } };
  font(font: Font): void;
  ref(data: Record<string, unknown>): Reference;
}

function internals(document: Pdf): Internals {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- pdfkit's types leave these out
  return document as unknown as Internals;
}

/** The document must have been made with `displayTitle`, which creates the dictionary. */
export function setViewerPreferences(document: Pdf, preferences: Record<string, unknown>): void {
  Object.assign(internals(document)._root.data.ViewerPreferences.data, preferences);
}

export interface Form {
  readonly name: string;
  readonly reference: Reference;
}

/** Records what `paint` draws as a form XObject, by standing in for the page meanwhile. */
export function recordForm(
  document: Pdf,
  name: string,
  { x, y, width, height }: Box,
  paint: () => void,
): Form {
  const inner = internals(document);
  const { page } = inner;
  const content: string[] = [];
  const canvas: Canvas = {
    fonts: {},
    xobjects: {},
    write: (operators) => void content.push(operators),
  };
  inner.page = canvas;
  paint();
  inner.page = page;
  const reference = inner.ref({
    Type: 'XObject',
    Subtype: 'Form',
    BBox: [x, y, x + width, y + height],
    Resources: { Font: canvas.fonts, XObject: canvas.xobjects },
  });
  reference.end(content.join('\n') || ' ');
  return { name, reference };
}

export function placeForm(document: Pdf, { name, reference }: Form): void {
  internals(document).page.xobjects[name] = reference;
  document.addContent(`/${name} Do`);
}

/** Embeds a glyph that is already shaped, and gives the font's name and the glyph's code in it. */
export function embedGlyph(
  document: Pdf,
  font: Font,
  glyph: Glyph,
): { font: string; code: string } {
  const inner = internals(document);
  inner.font(font);
  const embedded = inner._font;
  inner.page.fonts[embedded.id] ??= embedded.ref();
  const code = embedded.subset.includeGlyph(glyph.id);
  embedded.widths[code] ??= glyph.advanceWidth * embedded.scale;
  embedded.unicode[code] ??= glyph.codePoints;
  return { font: embedded.id, code: code.toString(16).padStart(4, '0') };
}
