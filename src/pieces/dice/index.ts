// A folded cube for every six faces.
import { setting } from '../../base/diagnostics.js';
import { formatCount, formatLength } from '../../base/format.js';
import { memoize } from '../../base/memoize.js';
import { drawIn } from '../../boxes/index.js';
import { totalCount, type Deck } from '../../deck/deck.js';
import { asListed, type Face } from '../../deck/face.js';
import { stamp } from '../../drawing/drawing.js';
import { inset, range, rectOf } from '../../drawing/geometry.js';
import { lines, polygon } from '../../drawing/shapes.js';
import { COLOUR, FACES } from '../../settings/common-keys.js';
import { key, pick, section } from '../../settings/keys.js';
import { PRINT_KEYS } from '../../settings/print-keys.js';
import { CUT_WEIGHT, cutPaint, foldPaint, glueArea } from '../../theme/craft-lines.js';
import { nthHue } from '../../theme/theme.js';
import { areSums, checkEnough, sideOf } from '../games/matches.js';
import { sideArt } from '../games/side-art.js';
import { definePiece } from '../piece.js';
import { dieNet } from './net.js';
import * as field from '../../settings/fields.js';

const SIDES = 6;
const LEAST_SIZE = 20;
/** Between two nets, so that each has its own line to cut. */
const LEAST_GAP = 2;

const KEYS = {
  size: key(field.length(LEAST_SIZE, 250).prefault('40mm'), 'The side of a die, such as 60mm', {
    flag: 'die-size',
    shortFlag: 'size',
    label: 'Size of the dice',
    panel: 'paper',
    widget: 'length',
    choices: ['30mm', '40mm', '50mm', '58mm'],
  }),
};

const WORDS = {
  diceHelp:
    'Roll a die, and name what is on top. Then use it in a sentence, or act it out. With several dice, tell a story that has them all.',
  diceSumsHelp:
    'Take turns to roll a die, and say the answer to the sum on top. Score a point if it is right.',
  diceFolding:
    'Print on thin card. Cut round the outside, and fold every dashed line away from you. Glue each tab inside, and close the end that has no tabs last.',
  kitDice: { one: '{count} die', other: '{count} dice' },
} as const;

function dieCount(deck: Deck): number {
  return Math.max(1, Math.ceil(totalCount(deck) / SIDES));
}

export const dice = definePiece({
  name: 'dice',
  label: 'Dice',
  about: 'A folded die for every six words or pictures',
  examples: ['dice --letters "s a t p i n"', 'dice abc --die-size 55mm'],
  keys: section(KEYS),
  sample: '{ size: 40mm }',
  words: WORDS,
  uses: { ...FACES, ...COLOUR, print: pick(PRINT_KEYS, 'turn', 'gap') },
  needsLetters: true,
  isForLists: true,
  count: dieCount,
  describe: (count, deck) =>
    `${formatCount(count, 'die', 'dice')} of ${formatLength(deck.dice.size)}`,
  contents: (deck, words) => words.say('kitDice', { count: dieCount(deck) }),
  draw(deck, { theme }) {
    const sideFor = memoize((face: Face) => sideOf(face, deck));
    const sides = asListed(deck.faces).map(sideFor);
    checkEnough(deck.faces.length, 2);
    const { size } = deck.dice;
    const net = dieNet(size);
    const whole = inset(rectOf(net.size), -CUT_WEIGHT);
    const edge = size * 0.055;
    const radius = Math.min(2, size / 18);
    const art = sideArt(deck.faces.map(sideFor), deck, theme, {
      lineColour: theme.ink,
      corners: radius * 0.9,
    });
    const craft = stamp(
      whole,
      net.tabs.map((tab) => glueArea(inset(tab, 0.8), theme)),
      lines(net.folds, foldPaint(theme)),
      polygon(net.outline, cutPaint(theme)),
    );
    const fronts = range(dieCount(deck)).map((die) => {
      const hue = theme.hueOf(deck) ?? nthHue(theme, die);
      const frame = { fill: hue.pale, stroke: hue.strong, weight: theme.weights.divider };
      const squares = net.squares.map((area, at) => {
        // The last die goes on from the start of the list, so that no side is bare.
        const side = sides[(die * SIDES + at) % sides.length];
        const panel = { margin: edge, padding: edge, paint: frame, radius: 2 * edge };
        return side && drawIn(area, { ...art(side), ...panel }, theme);
      });
      return stamp(whole, squares, craft);
    });
    const words = theme.words.with(WORDS);
    const corner = edge + radius * 0.6;
    return {
      kind: 'cutouts',
      size: net.size,
      gap: Math.max(LEAST_GAP, deck.print.gap),
      sizedBy: [{ ...setting('dice.size'), least: dieNet(LEAST_SIZE).size }],
      fronts,
      isShaped: true,
      covers: net.bars.map((bar) => inset(bar, -LEAST_GAP)),
      setMark: { x: size + corner, y: corner, radius, isOnColour: true },
      instructions: words.say('diceFolding'),
      howToPlay: words.say(areSums(deck) ? 'diceSumsHelp' : 'diceHelp'),
    };
  },
});
