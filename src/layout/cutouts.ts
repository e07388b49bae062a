// Lays cut-outs on sheets, with their cut marks and their backs.
import { Refusal } from '../base/findings.js';
import { once } from '../base/once.js';
import { phrase, setting, type Phrase } from '../base/phrase.js';
import { millimetres } from '../base/wording.js';
import type { Print } from '../deck/print-keys.js';
import type { Cutouts } from '../drawing/artwork.js';
import { group } from '../drawing/drawing.js';
import { TOLERANCE, chunks, inset, range, within } from '../drawing/geometry.js';
import type { Theme } from '../drawing/theme.js';
import { drawBacks, flipAxis, frontPlacement, mirrored, overrun } from './backs.js';
import { cannotFit } from './cannot-fit.js';
import { drawCuts } from './cut-marks.js';
import { FOLDING, backHalf, crease, foldLine } from './fold.js';
import { printableArea } from './paper.js';
import { bleedOf, isFolded, positionsOf, upperHalf, type Axis } from './positions.js';
import { checkSheets, type Sheet, type Sheets } from './sheet.js';

export function layCutouts(art: Cutouts, print: Print, theme: Theme): Sheets {
  const positions = positionsOf(art, print);
  if (!positions) throw misfit(art, print);
  checkSheets(positions.sheets, print);
  const { slots, blocks, area, fold, stock, clearance } = positions;
  const { finishing } = art;
  const reach = finishing && print.backs !== 'none' ? overrun(print) : 0;
  const back = reach > 0 ? finishing?.back(reach) : undefined;
  const radius = radiusOf(art, print);
  const spare = stock ? undefined : art.spare;

  const places = spare ? positions.sheets * slots.length : art.fronts.length;
  const fronts = range(places).map((at) => art.fronts.at(at) ?? spare);
  const setMarksFor = once((count: number) =>
    slots.slice(0, count).map((slot) => ({ spot: art.setMark, placement: frontPlacement(slot) })),
  );
  const cutsFor = once((count: number) =>
    drawCuts(slots.slice(0, count), print.marks ?? (stock ? 'none' : 'lines'), radius, theme),
  );
  const sheets = chunks(fronts, positions.perSheet).map((onSheet): Sheet => {
    const count = onSheet.length;
    const backsAbout = (axis: Axis) =>
      back && drawBacks(back, reach, positions, count, axis, print.paper);
    return {
      front: group(
        { clip: area },
        slots.slice(0, count).map((slot, at) => group(frontPlacement(slot), onSheet[at])),
        !art.isShaped && cutsFor(count),
        fold && [
          group({ clip: backHalf(area, fold, print.bleed) }, backsAbout(fold.axis)),
          foldLine(area, fold, theme),
        ],
      ),
      back:
        back && !fold
          ? group({ clip: area }, group(print.backShift, backsAbout(flipAxis(print))))
          : undefined,
      setMarks: setMarksFor(count),
    };
  });

  const advice = [
    ...adviceOnCorners(art, print),
    ...(stock ? [`try one sheet on plain paper, and hold it against ${stock.name}`] : []),
  ];
  const laid = { sheets, advice, clearance: stock ? undefined : clearance };
  if (!fold)
    return {
      ...laid,
      taken: blocks,
      instructions: art.instructions,
      figures: art.figure && [art.figure],
    };
  const backs = blocks.map((block) =>
    within(
      inset(mirrored(block, fold.axis, print.paper), print.bleed - reach),
      backHalf(area, fold, print.bleed),
    ),
  );
  return { ...laid, taken: [...blocks, ...backs, crease(area, fold)], instructions: FOLDING };
}

export function radiusOf({ size, finishing }: Cutouts, print: Print): number {
  if (!finishing) return 0;
  const most = Math.min(size.width, size.height) / 2;
  if (print.radius <= most + TOLERANCE) return print.radius;
  const message = `corners of ${millimetres(print.radius)} can't fit a piece of ${millimetres(size)}`;
  throw new Refusal('fit', [{ message, hint: phrase`use a smaller ${setting('print.radius')}` }]);
}

export function adviceOnCorners({ finishing }: Cutouts, print: Print): Phrase[] {
  if (!finishing || print.radius <= finishing.safeRadius) return [];
  const cure = setting('print.radius', `${Math.floor(finishing.safeRadius)}mm`);
  return [phrase`corners this round may cut into the print; ${cure} doesn't`];
}

function misfit(art: Cutouts, print: Print): Refusal {
  const { stock } = print;
  if (stock && art.finishing) {
    const message = `${millimetres(art.size)} can't go on ${stock.name}, which has places of ${millimetres(stock.size)}`;
    return new Refusal('fit', [
      {
        message,
        hint: phrase`use it for cards alone, and print these without ${setting('print.stock')}`,
      },
    ]);
  }
  const fits = (other: Print) => positionsOf(art, other) !== undefined;
  const area = printableArea(print);
  const bleed = bleedOf(art, print);
  return isFolded(art, print)
    ? cannotFit({ ...art, bleed }, upperHalf(area), print, fits, 'half a sheet of ')
    : cannotFit({ ...art, bleed }, area, print, fits);
}
