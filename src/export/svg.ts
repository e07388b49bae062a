// One SVG for each page, in millimetres, with the cuts and the folds in groups of their own.
import { memoize } from '../base/memoize.js';
import { EMOJI_SIDE, type Emoji } from '../base/picture.js';
import type { Drawing, Path } from '../drawing/drawing.js';
import { IDENTITY, combined, matrixOf, type Matrix } from '../drawing/matrix.js';
import { rectangle } from '../drawing/shapes.js';
import type { Page } from '../layout/document.js';
import type { Cut } from '../layout/sheet.js';
import { pixelsFor } from './photos.js';
import { SvgPainter, imageElement, pathElement, type SvgParts } from './svg-painter.js';
import { element, escaped, svgNumber } from './xml.js';

const SVG = 'http://www.w3.org/2000/svg';

/** A laser's program makes a layer of each colour, and no theme has these. */
const BLADE_PAINTS = {
  cut: { stroke: '#ff0000' },
  fold: { stroke: '#0000ff' },
};

/** Unless it is only a picture of the print, its cuts and its folds each have a colour of their own. */
export async function toSvg(page: Page, { isPicture = false } = {}): Promise<string> {
  const painter = new SvgPainter();
  const { width, height } = page.printout.page;
  const art = element('g', { id: 'art' }, painter.art(page.drawing));
  const content = await withArt(art, page, painter, isPicture);
  const attributes = {
    xmlns: SVG,
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    'xml:lang': page.printout.language,
    width: `${svgNumber(width)}mm`,
    height: `${svgNumber(height)}mm`,
    ...frameOf(page),
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('svg', attributes, `\n${content.join('')}`)}`;
}

/** For a screen, which repaints only the parts that have changed. Each card or tile is one. */
export async function toSvgParts(page: Page, painter: SvgPainter): Promise<SvgParts> {
  const parts = await withArt(painter.parts(page.drawing), page, painter, true);
  return { attributes: { ...frameOf(page), 'aria-hidden': 'true' }, parts };
}

function frameOf({ printout: { page } }: Page) {
  return {
    viewBox: `0 0 ${svgNumber(page.width)} ${svgNumber(page.height)}`,
    // As in PDF.
    'stroke-miterlimit': '10',
  };
}

/** All of a page's content, once `painter` has painted its art. */
async function withArt<Art>(art: Art, page: Page, painter: SvgPainter, isPicture: boolean) {
  const { drawing, printout } = page;
  const cuts = printout.cuts?.get(drawing);
  const images = await Promise.all(
    [...painter.photos].map(async ([photo, id]) =>
      imageElement(id, await pixelsFor(photo, [page])),
    ),
  );
  const forBlade = cuts && !isPicture ? cuts.map(closedPath) : pathsWithRoles(drawing);
  const layer = (role: keyof typeof BLADE_PAINTS) => {
    const paint = isPicture ? {} : BLADE_PAINTS[role];
    const own = forBlade.filter(({ path }) => path.role === role);
    return element(
      'g',
      { id: role },
      own.map(({ path, matrix }) => pathElement({ ...path, ...paint }, matrix)).join(''),
    );
  };
  return [
    element('title', {}, escaped(`${printout.deckName}: ${printout.title}`)),
    element('defs', {}, [...images, ...painter.definitions].join('')),
    art,
    layer('fold'),
    layer('cut'),
  ];
}

/** One built-in picture alone, as large as it is shown. */
export function emojiToSvg({ shapes }: Emoji): string {
  const paths = shapes.map((shape) => pathElement({ kind: 'path', ...shape }, IDENTITY));
  return element('svg', { xmlns: SVG, viewBox: `0 0 ${EMOJI_SIDE} ${EMOJI_SIDE}` }, paths.join(''));
}

/** For scissors, each edge is a line of its own. A machine goes round a piece without lifting its blade. */
function closedPath(cut: Cut) {
  return { path: rectangle(cut, { role: 'cut' }, cut.radius), matrix: IDENTITY };
}

/** Lifts them out of their groups, stamps and clips, none of which a cutter follows. */
function pathsWithRoles(page: Drawing) {
  const find = memoize((drawing: Drawing): { path: Path; matrix: Matrix }[] => {
    if (drawing.kind === 'text' || drawing.kind === 'image') return [];
    if (drawing.kind === 'path') return drawing.role ? [{ path: drawing, matrix: IDENTITY }] : [];
    const outer = drawing.kind === 'group' ? matrixOf(drawing) : IDENTITY;
    return drawing.children
      .flatMap(find)
      .map(({ path, matrix }) => ({ path, matrix: combined(outer, matrix) }));
  });
  return find(page);
}
