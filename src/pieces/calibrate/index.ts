// The test sheet. It is about the printer and no deck, so it is in no kit, all in black, and alone
// prints inside the margin.
import { fitError, info, msg, setting } from '../../base/diagnostics.js';
import { capitalised, formatLength, rounded } from '../../base/format.js';
import { column, drawIn, type Box } from '../../boxes/index.js';
import { BLACK, group, type Drawing } from '../../drawing/drawing.js';
import { centreOf, centredOn, range, rect, rectOf, turnedSize } from '../../drawing/geometry.js';
import { line, lines, path, svg } from '../../drawing/shapes.js';
import { LANGUAGE } from '../../settings/common-keys.js';
import { pick, type Values } from '../../settings/keys.js';
import { PRINT_KEYS, isByHand, isOverleaf } from '../../settings/print-keys.js';
import { ruler } from '../../theme/craft-lines.js';
import { styleOf } from '../../theme/styles.js';
import type { Theme } from '../../theme/theme.js';
import { textAt } from '../../type/text.js';
import type { Piece } from '../piece.js';

const SMALLEST = { width: 148, height: 210 };
const RUNGS = { first: 1, last: 18, step: 5.4 };
/** How far the scale reads either way, and how far apart its numbers stand. */
const SCALE = { reach: 6, step: 5.5 };
/** These figures are typed, so they keep one form in every language. */
const SHIFT = { across: '-1.5', down: '2', flag: '-1.5mm,2mm' };
/** How far from the middle the front's words start: clear of the cross, and clear of all of page 2. */
const CLEAR = { ofCross: 29, ofBack: 54 };

const uses = {
  ...pick(LANGUAGE, 'language'),
  print: pick(PRINT_KEYS, 'paper', 'backs', 'flip', 'refeed', 'backShift'),
};
type Printer = Values<typeof uses>['print'];

/** The sheet is the same from every host, so each host says in its own way where the values go. */
const WHERE_TO_TYPE = info(
  'test-print',
  msg`type the numbers from the sheet's edges in ${setting('print.margin')}, and those from its back in ${setting('print.backShift')}; for a printer with one side, step 4 gives ${setting('print.refeed')}`,
);

// `{flag}` is a value to type. Users' own words hold that name, so it stays.
const WORDS = {
  calibrate: 'printer test',
  testLongEdge:
    'Print on {paper} paper at 100% (actual size), two-sided, flipped on the long edge.',
  testShortEdge:
    'Print on {paper} paper at 100% (actual size), two-sided, flipped on the short edge.',
  testByHand: 'Print on {paper} paper at 100% (actual size), one page at a time, as step 4 says.',
  testSize: 'Size',
  testSizeHelp:
    'The rulers are {across} and {down} mm long. If yours are not, turn off “fit to page”.',
  testMargin: 'Margin',
  testMarginHelp:
    'At each edge, find the smallest number with a bar. For 13 at the top or the bottom, and 4 at the sides, type {flag}',
  testBacks: 'Backs',
  testBacksHelp:
    'Turn the sheet over and hold it to the light. The cross shows through the scales there, which give two numbers to type, as in {flag}',
  testOneSide: 'If your printer prints only one side',
  testSameEnd:
    'Print page 1. Turn the sheet over and put it back, with the edge that came out first going in first. Print page 2.',
  testOtherEnd:
    'Print page 1. Turn the sheet over and put it back, with the edge that came out last going in first. Print page 2.',
  testTurned: 'Is it on the blank side? Your stacks go back in turned over ({flag}).',
  testUnturned:
    'Is it on top of page 1? They go back in the same side up ({flag}). Do the test again that way, for step 3.',
  testAcross: 'First number: across',
  testDown: 'Second number: down',
  testScalesHelp:
    'Hold this side towards you, against the light. Find the tick on each scale that the cross lies on, and follow it out to its number.',
  testShift: 'For {across} across and {down} down, type {flag}. The ticks are {step} apart.',
  testShifted: 'This side is already moved by {shift}: add the two numbers to that.',
} as const;

export const calibrate: Piece<Values<typeof uses>, typeof WORDS> & { name: 'calibrate' } = {
  name: 'calibrate',
  label: 'Printer test',
  about: 'A two-sided test sheet for the printer',
  examples: ['calibrate', 'calibrate --paper letter --flip short', 'calibrate --backs manual'],
  words: WORDS,
  uses,
  when: { print: () => true, 'print.backs': ({ print }) => isOverleaf(print.backs) },
  count: () => 1,
  describe: () => 'a printer test',
  draw({ print }, { theme }) {
    const { paper } = print;
    const upright = paper.width > paper.height ? turnedSize(paper) : paper;
    if (upright.width < SMALLEST.width || upright.height < SMALLEST.height) {
      const message = `${formatLength(SMALLEST)} can't fit ${paper.name} paper`;
      throw fitError(message, msg`make ${setting('print.paper')} larger`);
    }
    // Both sides are drawn about the middle, the one point that either flip leaves in place.
    const middle = centreOf(rectOf(paper));
    const sheet = {
      drawing: group(middle, front(print, theme)),
      back: group(middle, back(print, theme)),
      setMarks: [],
    };
    return { kind: 'pages', isEdgeToEdge: true, pages: [sheet], advice: [WHERE_TO_TYPE] };
  },
};

function label(text: string, size: number, style: Box['style'] = 'label'): Box {
  return { text, size, style, colour: BLACK };
}

function rulerLength(side: number): number {
  return Math.floor((side - 64) / 10) * 10;
}

function front(print: Printer, theme: Theme): Drawing {
  const { paper } = print;
  const halfWidth = paper.width / 2;
  const halfHeight = paper.height / 2;
  return group(
    {},
    [0, 180].map((turn) => group({ turn }, group({ y: -halfHeight }, ladder(theme, turn)))),
    [90, 270].map((turn) => group({ turn }, group({ y: -halfWidth }, ladder(theme, turn)))),
    group(
      { x: 30 - halfWidth, y: 30 - halfHeight },
      numberedRuler(rulerLength(paper.width), theme, false),
      numberedRuler(rulerLength(paper.height), theme, true),
    ),
    lines(
      [
        [0, -28, 0, 28],
        [-28, 0, 28, 0],
      ],
      { stroke: BLACK, weight: 0.35 },
    ),
    steps(print, theme),
  );
}

/**
 * The words keep away from the middle, where they would show through the scales. The last step
 * keeps further off, as it is read with page 2 printed over this one.
 */
function steps(printer: Printer, theme: Theme): Drawing {
  const { paper, flip } = printer;
  // Low, wide paper has that room only at its ends.
  const isTurned = paper.height < SMALLEST.height;
  const sheet = isTurned ? turnedSize(paper) : paper;
  const width = Math.min(sheet.width - 66, 140);
  const size = Math.min(3.6, width / 35.5, sheet.height / 80);
  const words = theme.words.with(WORDS);
  const text = (sentences: string): Box => ({
    text: sentences,
    size,
    colour: BLACK,
    align: 'start',
    wrap: 'first',
    height: 'fit',
  });
  const paragraph = (title: string, ...texts: string[]) =>
    column(
      { height: 'fit', gap: size * 0.15 },
      { ...label(title, size * 1.25), align: 'start', height: 'fit' },
      texts.map(text),
    );
  const step = (number: number, title: string, ...texts: string[]) =>
    paragraph(`${words.number(number)}. ${title}`, ...texts);
  // A ruler runs down one side.
  const x = (isTurned ? -7 : 7) - width / 2;
  const between = (top: number, bottom: number, ...boxes: Box[]) =>
    drawIn(
      rect(x, top, width, bottom - top),
      column({ gap: size, isFromRight: words.isFromRight }, boxes, {}),
      theme,
    );
  const isLong = flip === 'long';
  const opening = isByHand(printer) ? 'testByHand' : isLong ? 'testLongEdge' : 'testShortEdge';
  const rulers = { across: rulerLength(paper.width), down: rulerLength(paper.height) };
  return group(
    { turn: isTurned ? -90 : 0 },
    between(
      Math.max(39 - sheet.height / 2, -100),
      -CLEAR.ofCross,
      paragraph(
        capitalised(words.say('calibrate')),
        words.say(opening, { paper: words.paper(paper) }),
      ),
      step(1, words.say('testSize'), words.say('testSizeHelp', rulers)),
      step(2, words.say('testMargin'), words.say('testMarginHelp', { flag: '13mm,4mm' })),
    ),
    between(
      CLEAR.ofBack - 6.4 * size,
      CLEAR.ofBack,
      step(3, words.say('testBacks'), words.say('testBacksHelp', { flag: SHIFT.flag })),
    ),
    between(
      CLEAR.ofBack,
      sheet.height / 2 - 25,
      step(
        4,
        words.say('testOneSide'),
        words.say(isLong ? 'testSameEnd' : 'testOtherEnd'),
        words.say('testTurned', { flag: 'turned' }),
        words.say('testUnturned', { flag: 'unturned' }),
      ),
    ),
  );
}

/** Hangs from an edge of the paper. The outer side of each bar is its number of millimetres in. */
function ladder(theme: Theme, turn: number): Drawing {
  const count = RUNGS.last - RUNGS.first + 1;
  return group(
    {},
    range(count).map((at) => {
      const distance = RUNGS.first + at;
      const x = (at - (count - 1) / 2) * RUNGS.step;
      return [
        line(x - 2.2, distance + 0.2, x + 2.2, distance + 0.2, { stroke: BLACK, weight: 0.4 }),
        line(x, distance + 1.4, x, RUNGS.last + 2, {
          stroke: BLACK,
          weight: 0.12,
          dash: [0.3, 0.7],
        }),
        group(
          { x, y: RUNGS.last + 4.6, turn: -turn },
          drawIn(rect(-2.4, -1.6, 4.8, 3.2), label(String(distance), 2.8, 'aside'), theme),
        ),
      ];
    }),
  );
}

function numberedRuler(length: number, theme: Theme, isUpright: boolean): Drawing {
  const style = styleOf({ size: 2.5, colour: BLACK, align: 'start' }, theme);
  const numbers = range(length / 10).map((at) => {
    const along = (at + 1) * 10;
    return isUpright
      ? textAt(String(along), { x: 3.8, y: along + 0.9 }, style)
      : textAt(String(along), { x: along, y: 5.8 }, { ...style, align: 'centre' });
  });
  return group(
    {},
    group(isUpright ? { y: length, turn: -90 } : {}, ruler(length, 3, BLACK)),
    numbers,
  );
}

/**
 * A back that prints 2 mm too far right shows the front's cross at -2, which is the shift that
 * cures it. So each scale is simply read off.
 */
function back({ backShift }: Printer, theme: Theme): Drawing {
  const isShifted = backShift.x !== 0 || backShift.y !== 0;
  const current = `${rounded(backShift.x)}mm,${rounded(backShift.y)}mm`;
  const words = theme.words.with(WORDS);
  const next = isShifted
    ? words.say('testShifted', { shift: current })
    : words.say('testShift', { ...SHIFT, step: words.length(1) });
  const advice = `${words.say('testScalesHelp')} ${next}`;
  return group(
    {},
    scale(theme, false),
    scale(theme, true),
    drawIn(rect(-40, -48, 80, 6), label(words.say('testAcross'), 3.6), theme),
    drawIn(rect(-49, -40, 6, 80), { ...label(words.say('testDown'), 3.6), turn: -90 }, theme),
    drawIn(
      rect(-22, 10, 70, 30),
      {
        text: advice,
        size: 3.6,
        colour: BLACK,
        wrap: 'first',
        align: 'start',
        isFromRight: words.isFromRight,
      },
      theme,
    ),
  );
}

/** Ticks a millimetre apart, fanned out to numbers large enough to read. */
function scale(theme: Theme, isDown: boolean): Drawing {
  const point = (along: number, out: number) =>
    isDown ? svg`${-out} ${along}` : svg`${along} ${-out}`;
  return group(
    {},
    range(2 * SCALE.reach + 1).map((at) => {
      const reading = at - SCALE.reach;
      const fanned = reading * SCALE.step;
      const number = isDown ? { x: -39, y: fanned } : { x: fanned, y: -39 };
      const weight = reading === 0 ? 0.35 : 0.15;
      return [
        path(
          `M${point(reading, 10)}L${point(reading, 22)}L${point(fanned, 34)}L${point(fanned, 36)}`,
          { stroke: BLACK, weight },
        ),
        drawIn(centredOn(number, { width: 5, height: 4 }), label(String(reading), 3.2), theme),
      ];
    }),
  );
}
