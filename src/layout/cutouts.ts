// Lays cut-outs on sheets, with their cut marks and their backs.
import { once } from '../base/once.js';
import type { Print } from '../deck/print-keys.js';
import { BLEED, type Cutouts } from '../drawing/artwork.js';
import { asArt, cutPaint, foldPaint } from '../drawing/craft-lines.js';
import { group, type Box, type Drawing, type Drawings } from '../drawing/drawing.js';
import { box, centreOf, chunks, inset, range } from '../drawing/geometry.js';
import { line, lines } from '../drawing/shapes.js';
import type { Theme } from '../drawing/theme.js';
import { drawBacks, flipAxis, frontPlacement, mirrored, type Axis } from './backs.js';
import { cutMarks } from './cut-marks.js';
import { printableArea } from './paper.js';
import { packCentred, packFolded } from './positions.js';
import { checkSheets, type Sheet, type Sheets } from './sheet.js';

/** Keeps the pattern off the fold line, so that its dashes show. */
const FOLD_CLEARANCE = 0.45;

export function layCutouts(art: Cutouts, print: Print, theme: Theme): Sheets {
  const { size, spare } = art;
  const back = art.back && print.backs !== 'none' ? art.back() : undefined;
  const isFolded = back !== undefined && print.backs === 'fold';
  const packing = (isFolded ? packFolded : packCentred)(art, print);
  const { fold, blocks, clearance } = packing;
  const area = printableArea(print);

  checkSheets(packing.sheets, print);
  const places = spare ? packing.sheets * packing.slots.length : art.fronts.length;
  const fronts = range(places).map((at) => art.fronts.at(at) ?? spare);
  const setMarksFor = once((count: number) =>
    packing.slots
      .slice(0, count)
      .map((slot) => ({ spot: art.setMark, placement: frontPlacement(slot) })),
  );
  // An even share puts one suit on each sheet, where filling up would spill them over.
  const sheets = chunks(fronts, Math.ceil(fronts.length / packing.sheets)).map((onSheet): Sheet => {
    const slots = packing.slots.slice(0, onSheet.length);
    const backsAbout = (axis: Axis) => back && drawBacks(back, size, slots, axis, print.paper);
    return {
      front: group(
        { clip: area },
        slots.map((slot, at) => group(frontPlacement(slot), onSheet[at])),
        !art.isShaped && cuts(slots, print.marks, theme),
        fold && [
          group({ clip: backHalf(area, fold, FOLD_CLEARANCE) }, backsAbout(fold)),
          foldLine(area, fold, theme),
        ],
      ),
      back:
        back && print.backs === 'duplex'
          ? group({ clip: area }, group(print.backShift, backsAbout(flipAxis(print))))
          : undefined,
      setMarks: setMarksFor(slots.length),
    };
  });

  if (!fold) return { sheets, taken: blocks, clearance, instructions: art.instructions };
  const { x, y, width, height } = backHalf(area, fold);
  const crease = fold === 'upright' ? box(x, y, 0.1, height) : box(x, y, width, 0.1);
  const backs = blocks.map((block) => inset(mirrored(block, fold, print.paper), -BLEED));
  const instructions =
    'Fold on the dashed line with the print outside, glue the halves together, then cut.';
  return { sheets, taken: [...blocks, ...backs, crease], clearance, instructions };
}

/** Where the whole lines aren't printed they are still there, unseen, for a cutter. */
function cuts(slots: readonly Box[], marks: Print['marks'], theme: Theme): Drawings {
  const edges = cutMarks(slots, 'lines');
  if (marks === 'lines') return lines(edges, cutPaint(theme));
  return [lines(edges, { role: 'cut' }), lines(cutMarks(slots, marks), asArt(cutPaint(theme)))];
}

function backHalf(area: Box, fold: Axis, clear = 0): Box {
  const { x, y } = centreOf(area);
  return fold === 'upright'
    ? { ...area, x: x + clear, width: area.width / 2 - clear }
    : { ...area, y: y + clear, height: area.height / 2 - clear };
}

function foldLine(area: Box, fold: Axis, theme: Theme): Drawing {
  const { x, y, width, height } = backHalf(area, fold);
  return fold === 'upright'
    ? line(x, y, x, y + height, foldPaint(theme))
    : line(x, y, x + width, y, foldPaint(theme));
}
