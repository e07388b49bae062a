// The test sheet. It is about the printer and no deck, so it is in no kit, all in black, and alone
// prints inside the margin.
import { fitError, info, msg, setting } from '../../base/diagnostics.js';
import { capitalised, formatLength, rounded } from '../../base/format.js';
import { drawIn, type Box } from '../../boxes/index.js';
import { BLACK, group, type Drawing } from '../../drawing/drawing.js';
import { centreOf, centredOn, range, rect, rectOf, turnedSize } from '../../drawing/geometry.js';
import { line, lines, path, svg } from '../../drawing/shapes.js';
import { LANGUAGE } from '../../settings/common-keys.js';
import { pick, type Values } from '../../settings/keys.js';
import { PRINT_KEYS } from '../../settings/print-keys.js';
import { ruler } from '../../theme/craft-lines.js';
import { styleOf } from '../../theme/styles.js';
import type { Theme } from '../../theme/theme.js';
import { wrap } from '../../type/line-breaks.js';
import { LEADING, textAt } from '../../type/text.js';
import type { Piece } from '../piece.js';

const SMALLEST = { width: 148, height: 210 };
const RUNGS = { first: 1, last: 18, step: 5.4 };
/** How far the scale reads either way, and how far apart its numbers stand. */
const SCALE = { reach: 6, step: 5.5 };
/** These figures are typed, so they keep one form in every language. */
const SHIFT = { across: '-1.5', down: '2', flag: '-1.5mm,2mm' };

const uses = {
  ...pick(LANGUAGE, 'language'),
  print: pick(PRINT_KEYS, 'paper', 'flip', 'backShift'),
};
type Printer = Values<typeof uses>['print'];

/** The sheet is the same from every host, so each host says in its own way where the values go. */
const WHERE_TO_TYPE = info(
  'test-print',
  msg`type the numbers from the sheet's edges in ${setting('print.margin')}, and those from its back in ${setting('print.backShift')}`,
);

// `{flag}` is a value to type. Users' own words hold that name, so it stays.
const WORDS = {
  calibrate: 'printer test',
  testLongEdge:
    'Print on {paper} paper at 100% (actual size), two-sided, flipped on the long edge.',
  testShortEdge:
    'Print on {paper} paper at 100% (actual size), two-sided, flipped on the short edge.',
  testSize: 'Size',
  testSizeHelp:
    'The rulers are {across} and {down} mm long. If yours are not, turn off “fit to page”.',
  testMargin: 'Margin',
  testMarginHelp:
    'At each edge, find the smallest number with a bar. For 13 at the top or the bottom, and 4 at the sides, type {flag}',
  testBacks: 'Backs',
  testBacksHelp:
    'Turn the sheet over and hold it to the light. The cross shows through the scales there, which give two numbers to type, as in {flag}',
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
  examples: ['calibrate', 'calibrate --paper letter --flip short'],
  words: WORDS,
  uses,
  when: { print: () => true },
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

function front({ paper, flip }: Printer, theme: Theme): Drawing {
  const halfWidth = paper.width / 2;
  const halfHeight = paper.height / 2;
  const rulerLength = (side: number) => Math.floor((side - 64) / 10) * 10;
  const across = rulerLength(paper.width);
  const down = rulerLength(paper.height);
  const words = theme.words.with(WORDS);
  const step = (number: number, title: string) => `${words.number(number)}. ${title}`;
  const advice = [
    [
      capitalised(words.say('calibrate')),
      words.say(flip === 'long' ? 'testLongEdge' : 'testShortEdge', { paper: words.paper(paper) }),
    ],
    [step(1, words.say('testSize')), words.say('testSizeHelp', { across, down })],
    [step(2, words.say('testMargin')), words.say('testMarginHelp', { flag: '13mm,4mm' })],
    [step(3, words.say('testBacks')), words.say('testBacksHelp', { flag: SHIFT.flag })],
  ] as const;
  // The words keep away from the middle, where they would show through the scales.
  const column = Math.min(halfWidth - 46, 90);
  const size = Math.min(3.6, column / 12, halfHeight / 36);
  const rows = [Math.max(42 - halfHeight, -92), Math.min(halfHeight - 56, 44)] as const;
  const style = styleOf({ size, colour: BLACK, align: 'start' }, theme);
  const paragraphs = advice.map(([title, text], at) => {
    const texts = [
      textAt(title, { x: 0, y: size }, { ...style, type: theme.bold, size: size * 1.3 }, column),
      wrap(text, column, style).map((row, below) =>
        textAt(row, { x: 0, y: size * (2.7 + below * LEADING) }, style),
      ),
    ];
    const area = rect(
      at % 2 === Number(words.isFromRight) ? -column - 4 : 5,
      rows[at < 2 ? 0 : 1],
      column,
      0,
    );
    return drawIn(area, { draw: () => texts, isFromRight: words.isFromRight }, theme);
  });
  return group(
    {},
    [0, 180].map((turn) => group({ turn }, group({ y: -halfHeight }, ladder(theme, turn)))),
    [90, 270].map((turn) => group({ turn }, group({ y: -halfWidth }, ladder(theme, turn)))),
    group(
      { x: 30 - halfWidth, y: 30 - halfHeight },
      numberedRuler(across, theme, false),
      numberedRuler(down, theme, true),
    ),
    lines(
      [
        [0, -28, 0, 28],
        [-28, 0, 28, 0],
      ],
      { stroke: BLACK, weight: 0.35 },
    ),
    paragraphs,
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
    drawIn(rect(-40, -55, 80, 6), label(words.say('testAcross'), 3.6), theme),
    drawIn(rect(-57, -40, 6, 80), { ...label(words.say('testDown'), 3.6), turn: -90 }, theme),
    drawIn(
      rect(-52, 38, 110, 22),
      { text: advice, size: 3.6, colour: BLACK, wrap: 'first' },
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
      const number = isDown ? { x: -45, y: fanned } : { x: fanned, y: -45 };
      const weight = reading === 0 ? 0.35 : 0.15;
      return [
        path(
          `M${point(reading, 10)}L${point(reading, 24)}L${point(fanned, 39)}L${point(fanned, 42)}`,
          { stroke: BLACK, weight },
        ),
        drawIn(centredOn(number, { width: 5, height: 4 }), label(String(reading), 3.2), theme),
      ];
    }),
  );
}
