// Reads a real PDF back through pdfium. Everything is in millimetres from the top left corner.
import { hexColour } from '../../src/base/colour.js';
import { loadPdfium, pagesOf } from '../../src/node/raster.js';

const TEXT = 1;
const PATH = 2;
const IMAGE = 3;
const FORM = 5;
const LINE_TO = 0;
const MM = 25.4 / 72;

const times = ([a, b, c, d, e, f], [A, B, C, D, E, F]) => [
  a * A + b * C,
  a * B + b * D,
  c * A + d * C,
  c * B + d * D,
  e * A + f * C + E,
  e * B + f * D + F,
];
const apply = ([a, b, c, d, e, f], x, y) => ({ x: a * x + c * y + e, y: b * x + d * y + f });

const upTo = (length) => Array.from({ length }, (_, at) => at);

export function boundsOf(points) {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const x = Math.min(...xs);
  const y = Math.min(...ys);
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export const cornersOf = ({ x, y, width, height }) => [
  { x, y },
  { x: x + width, y: y + height },
];

/** A page of patterned backs has tens of thousands, so this is spelt out. */
function lineBetween(a, b, isDashed, isLoose) {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return { x, y, width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y), isDashed, isLoose };
}

/**
 * Each page has `texts`, `images`, `paths` and straight `lines`, and as `forms` the stamps placed directly
 * on it, with their origin, their turn and the same lists for what is inside them.
 */
export async function readPdf(bytes) {
  const wrapped = await loadPdfium();
  const memory = wrapped.pdfium;
  // Its own functions, as a page takes a million calls and their wrappers would double the time.
  const pdfium = memory.wasmExports;
  const scratch = memory.wasmExports.malloc(8192);
  const float = (at) => memory.HEAPF32[scratch / 4 + at];
  const floats = (count) => upTo(count).map(float);
  const matrixOf = (object) => pdfium.FPDFPageObj_GetMatrix(object, scratch) && floats(6);
  const fillOf = (object) => {
    pdfium.FPDFPageObj_GetFillColor(object, scratch, scratch + 4, scratch + 8, scratch + 12);
    return hexColour([...memory.HEAPU32.subarray(scratch / 4, scratch / 4 + 3)]);
  };
  const pages = [];

  for (const page of pagesOf(wrapped, bytes)) {
    const width = pdfium.FPDF_GetPageWidthF(page) * MM;
    const height = pdfium.FPDF_GetPageHeightF(page) * MM;
    const textPage = pdfium.FPDFText_LoadPage(page);
    const charactersOf = new Map();
    for (let at = 0; at < pdfium.FPDFText_CountChars(textPage); at++) {
      const owner = pdfium.FPDFText_GetTextObject(textPage, at);
      if (pdfium.FPDFText_IsGenerated(textPage, at)) continue;
      charactersOf.set(
        owner,
        (charactersOf.get(owner) ?? '') +
          // pdfium gives a code of its own for a hyphen that ends a line.
          String.fromCodePoint(pdfium.FPDFText_GetUnicode(textPage, at)).replace('\u0002', '-'),
      );
    }
    const found = { width, height, texts: [], images: [], paths: [], lines: [], forms: [] };

    // Every clip is a rectangle. A form's own box arrives as a clip on what is inside it.
    const clipsOn = (object, outer) => {
      const clip = pdfium.FPDFPageObj_GetClipPath(object);
      return upTo(pdfium.FPDFClipPath_CountPaths(clip)).map((path) =>
        boundsOf(
          upTo(pdfium.FPDFClipPath_CountPathSegments(clip, path)).map((at) => {
            const segment = pdfium.FPDFClipPath_GetPathSegment(clip, path, at);
            pdfium.FPDFPathSegment_GetPoint(segment, scratch, scratch + 4);
            return apply(outer, ...floats(2));
          }),
        ),
      );
    };

    const visit = (object, outer, lists, outerClips) => {
      const type = pdfium.FPDFPageObj_GetType(object);
      const clips = type === PATH ? [] : [...outerClips, ...clipsOn(object, outer)];
      const matrix = times(matrixOf(object), outer);
      const add = (list, item) => lists.forEach((owner) => owner[list].push(item));
      if (type === FORM) {
        const turn = (Math.round((Math.atan2(matrix[1], matrix[0]) * 180) / Math.PI) + 360) % 360;
        const form = {
          ...apply(matrix, 0, 0),
          turn,
          at: (x, y) => apply(matrix, x, y),
          texts: [],
          images: [],
          paths: [],
          lines: [],
        };
        if (lists.length === 1) found.forms.push(form);
        for (let at = 0; at < pdfium.FPDFFormObj_CountObjects(object); at++) {
          visit(
            pdfium.FPDFFormObj_GetObject(object, at),
            matrix,
            lists.length === 1 ? [found, form] : lists,
            clips,
          );
        }
        return;
      }
      pdfium.FPDFPageObj_GetBounds(object, scratch, scratch + 4, scratch + 8, scratch + 12);
      const [left, bottom, right, top] = floats(4);
      const bounds = boundsOf([apply(outer, left, bottom), apply(outer, right, top)]);
      if (type === TEXT) {
        pdfium.FPDFTextObj_GetFontSize(object, scratch);
        const size = floats(1)[0] * Math.hypot(matrix[0], matrix[1]);
        add('texts', {
          ...bounds,
          text: charactersOf.get(object) ?? '',
          size,
          colour: fillOf(object),
          direction: { x: matrix[0], y: matrix[1] },
          origin: apply(matrix, 0, 0),
          isClipped: clips.some((clip) => clearanceIn(clip, bounds) < -0.02),
        });
      }
      if (type === IMAGE) {
        pdfium.FPDFImageObj_GetImagePixelSize(object, scratch, scratch + 4);
        const [columns, rows] = memory.HEAPU32.subarray(scratch / 4, scratch / 4 + 2);
        add('images', { ...bounds, columns, rows });
      }
      if (type !== PATH) return;
      const isDashed = pdfium.FPDFPageObj_GetDashCount(object) > 0;
      const points = [];
      for (let at = 0; at < pdfium.FPDFPath_CountSegments(object); at++) {
        const segment = pdfium.FPDFPath_GetPathSegment(object, at);
        pdfium.FPDFPathSegment_GetPoint(segment, scratch, scratch + 4);
        points.push(apply(matrix, float(0), float(1)));
        if (pdfium.FPDFPathSegment_GetType(segment) === LINE_TO)
          add('lines', lineBetween(points.at(-2), points.at(-1), isDashed, lists.length === 1));
      }
      add('paths', { ...boundsOf(points), isDashed, corners: points.length, fill: fillOf(object) });
    };
    for (let at = 0; at < pdfium.FPDFPage_CountObjects(page); at++) {
      const paper = { x: 0, y: 0, width, height };
      visit(pdfium.FPDFPage_GetObject(page, at), [MM, 0, 0, -MM, 0, height], [found], [paper]);
    }
    pdfium.FPDFText_ClosePage(textPage);
    pages.push({ ...found, text: found.texts.map(({ text }) => text).join('\n') });
  }
  memory.wasmExports.free(scratch);
  return pages;
}

/** Far quicker than `readPdf`, where backs have patterns. */
export async function pageCount(bytes) {
  const pdfium = await loadPdfium();
  const { wasmExports } = pdfium.pdfium;
  const address = wasmExports.malloc(bytes.length);
  pdfium.pdfium.HEAPU8.set(bytes, address);
  const document = pdfium.FPDF_LoadMemDocument(address, bytes.length, '');
  const count = pdfium.FPDF_GetPageCount(document);
  pdfium.FPDF_CloseDocument(document);
  wasmExports.free(address);
  return count;
}

/** The rectangle of cut lines round a point. A side with no line is infinitely far. */
export function cutRound({ lines }, { x, y }) {
  const cuts = lines.filter(({ isLoose, isDashed }) => isLoose && !isDashed);
  const xs = cuts
    .filter((line) => line.width < 0.001 && line.y < y && y < line.y + line.height)
    .map((line) => line.x);
  const ys = cuts
    .filter((line) => line.height < 0.001 && line.x < x && x < line.x + line.width)
    .map((line) => line.y);
  const left = Math.max(...xs.filter((at) => at < x));
  const top = Math.max(...ys.filter((at) => at < y));
  const right = Math.min(...xs.filter((at) => at > x));
  const bottom = Math.min(...ys.filter((at) => at > y));
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The cards or tiles of a page, as opposed to its note, each with the rectangle that it should fill. */
export function piecesOn(page, width, height = width) {
  // Only a note has a ruler's many ticks.
  const isTick = ({ width: a, height: b }) => Math.min(a, b) < 0.001 && a + b > 0.4 && a + b < 1.3;
  const isNote = ({ lines }) => lines.filter(isTick).length > 15;
  return page.forms
    .filter((form) => !isNote(form))
    .map((form) => ({
      ...form,
      middle: form.at(width / 2, height / 2),
      area: boundsOf([form.at(0, 0), form.at(width, height)]),
    }));
}

export function pointsOf({ size }) {
  return size / MM;
}

export function gapBetween(a, b) {
  return Math.max(
    a.x - b.x - b.width,
    b.x - a.x - a.width,
    a.y - b.y - b.height,
    b.y - a.y - a.height,
  );
}

/** How far `inner` keeps from the nearest edge of `outer`. */
export function clearanceIn(outer, inner) {
  return Math.min(
    inner.x - outer.x,
    inner.y - outer.y,
    outer.x + outer.width - inner.x - inner.width,
    outer.y + outer.height - inner.y - inner.height,
  );
}
