// Lays cut-outs on sheets, with their cut marks and their backs.
import { DiagnosticError, anyOf, fitError, msg, setting } from '../base/diagnostics.js';
import { formatLength } from '../base/format.js';
import type { Size } from '../base/lengths.js';
import { memoize } from '../base/memoize.js';
import type { Cutouts, Design, Finishing } from '../drawing/artwork.js';
import { group, type Drawings } from '../drawing/drawing.js';
import { inset, range, rectOf, within } from '../drawing/geometry.js';
import { matrixOf, movedRect } from '../drawing/matrix.js';
import type { Theme } from '../theme/theme.js';
import { CUTTER_NAMES, cutterRooms } from '../settings/cutters.js';
import type { Print } from '../settings/print-keys.js';
import {
  drawBacks,
  flipAxis,
  frontPlacement,
  behind,
  hasBacks,
  overrun,
  type Back,
} from './backs.js';
import { cannotFitError } from './cannot-fit.js';
import { radiusOf, withinCorners } from './corners.js';
import { drawCuts, haloOf } from './cut-marks.js';
import { cutterAdvice, cutterOf, nearMarks, registrationMarks } from './cutter.js';
import { backHalf, crease, foldLine } from './fold.js';
import type { Filling } from './packing.js';
import { bleedOf, type Axis } from './packer.js';
import { isFolded, positionsOf, upperHalf } from './positions.js';
import { refeedDoubt } from './refeed.js';
import { checkSheets, printableArea, type Sheet, type Sheets } from './sheet.js';
import { stockAdvice } from './stock-advice.js';

/** More shapes than this leave no gaps that are worth a search. */
const FEW = 6;

export function layCutouts(drawn: Cutouts, print: Print, theme: Theme, isReprint: boolean): Sheets {
  const positions = positionsOf(drawn, print, isReprint);
  if (!positions) throw misfitError(drawn, print);
  const art = withinCorners(drawn, print);
  checkSheets(positions.sheets, print);
  const { blocks, area, gaps, fold, stock, strip } = positions;
  const cutter = cutterOf(art, print);
  const { finishing } = art;
  const reach = finishing && hasBacks(finishing, print) ? overrun(print) : 0;
  const backOf = finishing && reach > 0 ? backsFor(art, finishing, reach) : undefined;
  if (backOf && stock?.labels) {
    const message = `${stock.name} is labels, so backs would be printed on its backing paper`;
    throw fitError(message, msg`use ${setting('print.backs', 'none')}`);
  }
  if (backOf && cutter === 'cricut') {
    const message = `${CUTTER_NAMES.cricut} prints one side only, and these have backs`;
    throw fitError(
      message,
      msg`use ${setting('print.backs', 'none')}, or print without ${setting('print.cutter')}`,
    );
  }
  const radius = radiusOf(art, print);
  const marks = print.marks ?? (stock || cutter ? 'none' : 'lines');
  const registration = cutter === 'silhouette' && registrationMarks(print.paper);

  // Sheets that share their slots share these too.
  const finishes = new Map<
    Filling['slots'],
    { lines: Drawings } & Pick<Sheet, 'cuts' | 'setMarks'>
  >();
  const finishOf = (filling: Filling) => {
    const known = finishes.get(filling.slots);
    if (known) return known;
    const parts = partsOn(art, filling);
    const boxes = parts.map(({ cut }) => cut);
    const setMarks = parts.flatMap(({ spot, placement }) => (spot ? { spot, placement } : []));
    const lines = !art.isShaped && drawCuts(boxes, marks, radius, theme, bleedOf(art, print));
    const isOnColour =
      finishing && !finishing.safeRadius && marks === 'lines' && print.ink === 'full';
    const finish = {
      lines: [isOnColour && haloOf(boxes, radius, theme), lines],
      cuts: cutter && boxes.map(({ x, y, width, height }) => ({ x, y, width, height, radius })),
      setMarks,
    };
    finishes.set(filling.slots, finish);
    return finish;
  };
  const sheets = range(positions.sheets).map((sheet): Sheet => {
    const filling = positions.fillingOf(sheet);
    const pieces = filling.slots.map((slot, at) => ({ slot, front: filling.fronts[at] ?? 0 }));
    const { lines, ...finish } = finishOf(filling);
    const partUsed = stock && pieces.length < positions.slots.length ? blocks[0] : undefined;
    const backsAbout = (axis: Axis) =>
      backOf &&
      drawBacks(
        pieces.map(({ slot, front }) => ({ slot, ...backOf(front) })),
        reach,
        gaps,
        axis,
        print.paper,
        partUsed,
      );
    const printed = group(
      { clip: area },
      pieces.map(({ slot, front }) =>
        group(frontPlacement(slot), art.fronts.at(front) ?? art.spare),
      ),
      lines,
      fold && [
        group({ clip: backHalf(area, fold, print.bleed) }, backsAbout(fold.axis)),
        foldLine(strip ?? area, fold, theme),
      ],
    );
    return {
      ...finish,
      isOnStock: stock !== undefined,
      front: registration ? group({}, printed, registration) : printed,
      back:
        backOf && !fold
          ? group({ clip: area }, group(print.backShift, backsAbout(flipAxis(print))))
          : undefined,
    };
  });

  const advice = [
    ...(art.advice ?? []),
    ...(stock ? stockAdvice(stock, print) : []),
    ...(backOf ? refeedDoubt(print) : []),
    ...(cutter ? [cutterAdvice(cutter)] : []),
  ];
  const [first] = positions.fillingOf(0).slots;
  const laid = {
    sheets,
    advice,
    strip,
    firstPiece: first && inset(first, -bleedOf(art, print)),
    // Whoever has lost a card knows the game.
    howToPlay: isReprint ? undefined : art.howToPlay,
    legend: art.legend,
  };
  // A Cricut's picture holds only the pieces.
  if (cutter === 'cricut') return { ...laid, taken: [rectOf(print.paper)] };
  const clear = registration ? nearMarks(print.paper) : [];
  const takenOn = (sheet: number) => [
    ...positions.fillingOf(sheet).slots.map((slot) => inset(slot, -bleedOf(art, print))),
    ...clear,
  ];
  if (!fold)
    return {
      ...laid,
      taken: coveredBy(art, positions.fillingOf(0)) ?? [...blocks, ...clear],
      // A stock's empty places are for another day.
      takenOn: stock ? undefined : takenOn,
      instructions: art.instructions,
      figures: art.figure && [art.figure],
    };
  const backs = blocks.map((block) =>
    within(
      inset(behind(block, fold.axis, print.paper), print.bleed - reach),
      backHalf(area, fold, print.bleed),
    ),
  );
  return {
    ...laid,
    taken: [...blocks, ...backs, crease(area, fold)],
    instructions: theme.words.say('foldHelp'),
  };
}

/** What is cut out of a sheet, each with the spot for the number of its set. */
function partsOn(art: Cutouts, { slots, fronts }: Filling) {
  return slots.flatMap((slot, at) => {
    const placement = frontPlacement(slot);
    const parts = art.outlines?.[fronts[at] ?? 0]?.parts;
    if (!parts) return { cut: slot, spot: art.setMark, placement };
    return parts.map(({ area, setMark }) => ({
      cut: movedRect(matrixOf(placement), area),
      spot: setMark,
      placement,
    }));
  });
}

/** The first sheet is the fullest. */
function coveredBy({ covers }: Cutouts, { slots }: Filling) {
  if (!covers || slots.length > FEW) return undefined;
  return slots.flatMap((slot) =>
    covers.map((area) => movedRect(matrixOf(frontPlacement(slot)), area)),
  );
}

/** Gives the back of a front, by its number. */
function backsFor(
  art: Cutouts,
  finishing: Finishing,
  reach: number,
): (front: number) => Omit<Back, 'slot'> {
  const designs = finishing.designs.flatMap((design) => Array<Design>(design.copies).fill(design));
  const shared = memoize((width: number) => finishing.back({ ...art.size, width }, reach));
  return (front) => {
    const own = designs[front];
    if (own?.back) return { drawing: own.back(), overrun: own.overrun?.(reach) };
    const drawing = shared((art.outlines?.[front] ?? art.size).width);
    return { drawing, overrun: drawing };
  };
}

function misfitError(art: Cutouts, print: Print): DiagnosticError {
  const { stock } = print;
  if (stock && art.finishing) {
    const message = `${formatLength(art.size)} can't go on ${stock.name}, which has places of ${formatLength(stock.size)}`;
    return fitError(
      message,
      msg`use it for cards alone, and print these without ${setting('print.stock')}`,
    );
  }
  const fits = (other: Print, size?: Size) =>
    positionsOf(size ? { ...art, size, outlines: undefined } : art, other) !== undefined;
  const area = printableArea(print);
  const bleed = bleedOf(art, print);
  const size = (art.outlines ?? []).reduce(
    (a, b) => (b.width * b.height > a.width * a.height ? b : a),
    art.size,
  );
  const cutter = cutterOf(art, print);
  if (cutter && fits({ ...print, cutter: undefined })) {
    const message = `${formatLength(size)} can't fit the ${formatLength(cutterRooms(print).whole[0])} that ${CUTTER_NAMES[cutter]} can cut on ${print.paper.name} paper`;
    const smaller = (art.sizedBy ?? [])
      .slice(0, 1)
      .map(({ key }) => msg`make ${setting(key)} smaller`);
    return fitError(message, anyOf([...smaller, msg`print without ${setting('print.cutter')}`]));
  }
  return isFolded(art, print)
    ? cannotFitError({ ...art, size, bleed }, upperHalf(area), print, fits, 'half a sheet of ')
    : cannotFitError({ ...art, size, bleed }, area, print, fits);
}
