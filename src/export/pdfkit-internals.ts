// Every use of what pdfkit has no public API for. This is why its version is pinned exactly.
import type { Font, Glyph } from 'fontkit';
import { toBytes } from 'pdfkit/output';
import { memoize } from '../base/memoize.js';
import type { Pixels } from '../base/picture.js';
import type { Rect } from '../drawing/drawing.js';
import { splitAlpha } from './alpha.js';

type Pdf = PDFKit.PDFDocument;

interface Reference {
  data: Record<string, unknown>;
  compress: boolean;
  write(content: Uint8Array): void;
  end(content?: Uint8Array): void;
}

/** What the operators of a page or a form may name. */
export interface Resources {
  readonly fonts: Record<string, Reference>;
  readonly xobjects: Record<string, Reference>;
  readonly ext_gstates: Record<string, object>;
}

interface EmbeddedFont {
  readonly id: string;
  readonly subset: { readonly glyphs: number[]; includeGlyph(id: number): number };
  readonly widths: number[];
  readonly unicode: number[][];
  readonly scale: number;
  ref(): Reference;
}

interface Internals {
  readonly page: Resources & { readonly content: Reference; readonly dictionary: Reference };
  readonly _font: EmbeddedFont;
  readonly _root: { data: { ViewerPreferences: Reference } };
  _offset: number;
  _write(data: Uint8Array | string | number): void;
  push(bytes: Uint8Array | null): void;
  font(font: Font): void;
  openImage(png: Uint8Array): { readonly image: { decodePixelsSync(): Uint8Array } };
  ref(data: Record<string, unknown>): Reference;
}

function internals(document: Pdf): Internals {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- pdfkit's types leave these out
  return document as unknown as Internals;
}

const BATCH_BYTES = 2 ** 16;

/** All of the file, once it has ended. pdfkit would make a buffer of each line, and send each down its stream. */
export function bytesOf(document: Pdf): Promise<Uint8Array> {
  const inner = internals(document);
  const push = inner.push.bind(inner);
  let batch = new Uint8Array(0);
  let used = 0;
  const send = () => used > 0 && push(batch.subarray(0, used));
  inner._write = (data) => {
    const part = data instanceof Uint8Array ? data : `${data}\n`;
    if (used + part.length > batch.length) {
      send();
      [batch, used] = [new Uint8Array(Math.max(BATCH_BYTES, part.length)), 0];
    }
    if (part instanceof Uint8Array) batch.set(part, used);
    else for (let at = 0; at < part.length; at++) batch[used + at] = part.charCodeAt(at);
    used += part.length;
    inner._offset += part.length;
  };
  // All that pdfkit still pushes is the end.
  inner.push = (end) => {
    send();
    push(end);
  };
  return toBytes(document);
}

/** The document must have been made with `displayTitle`, which creates the dictionary. */
export function setViewerPreferences(document: Pdf, preferences: Record<string, unknown>): void {
  Object.assign(internals(document)._root.data.ViewerPreferences.data, preferences);
}

/** Tells a print shop where to cut. `bleed` is in points. */
export function setTrim(document: Pdf, bleed: number): void {
  const { width, height } = document.page;
  Object.assign(internals(document).page.dictionary.data, {
    BleedBox: [0, 0, width, height],
    TrimBox: [bleed, bleed, width - bleed, height - bleed],
  });
}

/** Packing anything shorter saves a few bytes, and takes as long as packing a page of text. */
const WORTH_PACKING = 400;

function packIfLong(stream: Reference, operators: string): void {
  stream.compress = operators.length > WORTH_PACKING;
  if (!stream.compress) delete stream.data['Filter'];
}

export function pageResources(document: Pdf): Resources {
  return internals(document).page;
}

export function fillPage(document: Pdf, operators: string): void {
  packIfLong(internals(document).page.content, operators);
  document.addContent(operators);
}

const UTF8 = new TextEncoder();

/** Stores operators as a form XObject. */
export function addForm(
  document: Pdf,
  { x, y, width, height }: Rect,
  operators: string,
  { fonts, xobjects, ext_gstates: states }: Resources,
): Reference {
  const reference = internals(document).ref({
    Type: 'XObject',
    Subtype: 'Form',
    BBox: [x, y, x + width, y + height],
    Resources: {
      Font: fonts,
      XObject: xobjects,
      ...(Object.keys(states).length > 0 && { ExtGState: states }),
    },
  });
  packIfLong(reference, operators);
  reference.end(UTF8.encode(operators || ' '));
  return reference;
}

/** Where a PNG's header gives its colour type, and the type that has alpha. */
const COLOUR_TYPE = { at: 25, rgba: 6 };

/** Can be named at once, and is filled when its pixels have come. */
export function addImage(document: Pdf): { reference: Reference; fill(pixels: Pixels): void } {
  const inner = internals(document);
  const kind = { Type: 'XObject', Subtype: 'Image' };
  const reference = inner.ref({ ...kind });
  return {
    reference,
    fill({ format, bytes, width, height }) {
      const pixels = { Width: width, Height: height, BitsPerComponent: 8, ColorSpace: 'DeviceRGB' };
      if (format === 'png' && bytes[COLOUR_TYPE.at] === COLOUR_TYPE.rgba) {
        const rgba = inner.openImage(bytes).image.decodePixelsSync();
        const { colours, alpha } = splitAlpha(rgba, width);
        const mask = inner.ref({ ...kind, ...pixels, ColorSpace: 'DeviceGray' });
        mask.end(alpha);
        Object.assign(reference.data, pixels, { SMask: mask });
        reference.end(colours);
        return;
      }
      const packing =
        format === 'jpeg'
          ? { Filter: 'DCTDecode' }
          : { Filter: 'FlateDecode', DecodeParms: { Predictor: 15, Colors: 3, Columns: width } };
      Object.assign(reference.data, pixels, packing);
      reference.compress = false;
      for (const part of format === 'jpeg' ? [bytes] : packedRowsOf(bytes)) reference.write(part);
      reference.end();
    },
  };
}

/** A PNG's IDAT chunks, which are just what PDF's Flate filter reads. */
function* packedRowsOf(png: Uint8Array): Generator<Uint8Array> {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  for (let at = 8; at < png.length; at += 12 + view.getUint32(at))
    if (String.fromCharCode(...png.subarray(at + 4, at + 8)) === 'IDAT')
      yield png.subarray(at + 8, at + 8 + view.getUint32(at));
}

/** Has pdfkit read SVG path data, and keeps the operators that it would put on the page. */
export function pathOperators(document: Pdf, data: string): string {
  const operators: string[] = [];
  const recorder: Pick<Pdf, 'addContent'> = {
    addContent(operator: string) {
      operators.push(operator);
      return document;
    },
  };
  Object.setPrototypeOf(recorder, document);
  document.path.call(recorder, data);
  return operators.join(' ');
}

/** Embeds a font for glyphs that are already shaped. Only those whose code is asked for are kept. */
export function embedFont(document: Pdf, font: Font) {
  const inner = internals(document);
  inner.font(font);
  const embedded = inner._font;
  const { unitsPerEm } = font;
  const included = new Set<number>();
  /**
   * Arabic letters share a shape and differ in their dots. fontkit gives a `Glyph` for each letter,
   * and each needs a code of its own, to be found and copied.
   */
  const newCodeFor = ({ id }: Glyph) => {
    if (included.has(id)) return embedded.subset.glyphs.push(id) - 1;
    included.add(id);
    return embedded.subset.includeGlyph(id);
  };
  return {
    name: embedded.id,
    reference: embedded.ref(),
    /** In ems. */
    widthOf: (glyph: Glyph) => glyph.advanceWidth / unitsPerEm,
    codeOf: memoize((glyph: Glyph) => {
      const code = newCodeFor(glyph);
      embedded.widths[code] ??= glyph.advanceWidth * embedded.scale;
      embedded.unicode[code] ??= glyph.codePoints;
      return code.toString(16).padStart(4, '0');
    }),
  };
}
