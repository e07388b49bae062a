// Montessori cards: the picture with its word, and the same again, cut into a picture and a label.
import { deckError, type Message } from '../../base/diagnostics.js';
import { formatList } from '../../base/format.js';
import type { Size } from '../../base/lengths.js';
import { column, divider, pieceOf, setMarkIn } from '../../boxes/index.js';
import type { Deck } from '../../deck/deck.js';
import type { Cutouts, Outline } from '../../drawing/artwork.js';
import { rect } from '../../drawing/geometry.js';
import { gapOf } from '../../settings/cutters.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import { SIZED_BY_CARDS } from '../cards/keys.js';
import { CLEAR } from '../cards/sizes.js';
import { setMarkOn, type CardsDeck } from '../games/cards.js';
import { checkPlayable, pictureClashes, type Game } from '../games/clashes.js';
import { checkEnough, nameOf, pictureHint, sidesIn, type Side } from '../games/matches.js';
import { sideArt } from '../games/side-art.js';

const LABEL = { share: 0.27, least: 11 };

const GAME: Game = {
  harm: 'a picture would have two labels',
  matchesOf: (deck) =>
    sidesIn(deck).map((whole) => ({
      kind: 'picture',
      whole,
      front: { ...whole, picture: undefined },
      match: { ...whole, choices: [], caption: undefined },
    })),
  clashesIn: pictureClashes,
};

export function threePartCards(
  deck: CardsDeck,
  size: Size,
  isWanted: (side: Side) => boolean,
  theme: Theme,
): Cutouts {
  const sides = sidesIn(deck);
  checkParts(sides, deck);
  checkPlayable(GAME, deck, { emoji: theme.emoji });
  const gap = gapOf(deck.print);
  const low = Math.min(size.height / 2, Math.max(LABEL.least, size.height * LABEL.share));
  const upper = rect(0, 0, size.width, size.height - low);
  const apart = rect(0, upper.height + gap, size.width, low);
  const { mark, radius, reach } = setMarkOn(size);
  const spot = setMarkIn(mark, size, theme);
  const inTwo: Outline = {
    width: size.width,
    height: size.height + gap,
    parts: [
      { area: upper, setMark: spot },
      { area: apart, setMark: { ...spot, x: radius + 1, y: apart.y + radius + 1 } },
    ],
  };
  const matches = GAME.matchesOf(deck);
  const artOf = (side: 'front' | 'match') =>
    sideArt(
      matches.map((one) => one[side]),
      deck,
      theme,
    );
  const [labels, pictures] = [artOf('front'), artOf('match')];
  // Short and in colour, so that it isn't taken for a line to cut.
  const paint = {
    stroke: deckHue(deck, theme).strong,
    weight: theme.weights.underline,
    round: true,
  };
  const rule = divider(paint, { width: size.width * 0.28 });
  const sidesClear = CLEAR + reach / 2;
  const cards = matches
    .filter(({ whole }) => isWanted(whole))
    .flatMap(({ front, match }) => {
      const picture = { ...pictures(match), height: upper.height, padding: sidesClear };
      const label = {
        ...labels(front),
        height: low,
        padding: [Math.min(CLEAR, low * 0.16), sidesClear],
      };
      return [
        { outline: size, front: pieceOf(column({}, picture, rule, label), size, theme) },
        { outline: inTwo, front: pieceOf(column({ gap }, picture, label), inTwo, theme) },
      ];
    });
  return {
    kind: 'cutouts',
    size,
    outlines: cards.map(({ outline }) => outline),
    gap,
    isForCutter: true,
    sizedBy: SIZED_BY_CARDS,
    fronts: cards.map(({ front }) => front),
    setMark: spot,
  };
}

function checkParts(sides: readonly Side[], deck: Deck): void {
  checkEnough(sides.length, 1);
  const refuse = (lacked: string, some: readonly Side[], hint: Message) => {
    const message = `a three-part card needs a word and a picture, and there is no ${lacked} for ${formatList(some.map(nameOf))}`;
    if (some.length > 0) throw deckError('picture', undefined, message, hint);
  };
  const unpictured = sides.filter(({ picture }) => !picture);
  const wordless = sides.filter(({ choices }) => choices.length === 0);
  refuse('picture', unpictured, pictureHint(deck));
  refuse('word', wordless, 'give each its word');
}
