// Montessori cards: the picture with its word, and the same again, cut into a picture and a label.
import { deckError } from '../../base/diagnostics.js';
import { formatList } from '../../base/format.js';
import type { Deck } from '../../deck/deck.js';
import type { Cutouts, Outline } from '../../drawing/artwork.js';
import { bottomOf, topOf } from '../../drawing/boxes.js';
import { group, stamp } from '../../drawing/drawing.js';
import { rect, rectOf, inset } from '../../drawing/geometry.js';
import { line } from '../../drawing/shapes.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import { SIZED_BY_CARDS } from '../cards/keys.js';
import { CLEAR } from '../cards/sizes.js';
import { LARGE_CARD, setMarkOn, sizeOr, type CardsDeck } from '../games/cards.js';
import { checkPlayable, pictureClashes, type Game } from '../games/clashes.js';
import { checkEnough, nameOf, pictureHint, sidesIn, type Side } from '../games/matches.js';
import { sideArt } from '../games/side-art.js';

const LABEL = { share: 0.27, least: 11 };

const partsOf = (whole: Side) => ({
  front: { ...whole, picture: undefined },
  match: { ...whole, choices: [], caption: undefined },
});

const GAME: Game = {
  harm: 'a picture would have two labels',
  matchesOf: (deck) =>
    sidesIn(deck).map((whole) => ({ kind: 'picture', whole, ...partsOf(whole) })),
  clashesIn: pictureClashes,
};

export function threePartCards(
  deck: CardsDeck,
  isWanted: (side: Side) => boolean,
  theme: Theme,
): Cutouts {
  const sides = sidesIn(deck);
  checkParts(sides, deck);
  checkPlayable(GAME, deck, { emoji: theme.emoji });
  const size = sizeOr(LARGE_CARD, deck);
  const { gap } = deck.print;
  const card = rectOf(size);
  const lower = bottomOf(
    card,
    Math.min(size.height / 2, Math.max(LABEL.least, size.height * LABEL.share)),
  );
  const upper = topOf(card, size.height - lower.height);
  const { spot, reach } = setMarkOn(size);
  const pictureRoom = inset(upper, CLEAR + reach / 2);
  const labelRoom = inset(lower, CLEAR + reach / 2, Math.min(CLEAR, lower.height * 0.16));
  const parts = GAME.matchesOf(deck).map(({ whole, front, match }) => ({
    side: whole,
    picture: match,
    label: front,
  }));
  const pictures = sideArt(
    parts.map(({ picture }) => picture),
    pictureRoom,
    deck,
    theme,
  );
  const labels = sideArt(
    parts.map(({ label }) => label),
    labelRoom,
    deck,
    theme,
  );

  const apart = rect(0, lower.y + gap, lower.width, lower.height);
  const labelMark = { ...spot, x: spot.radius + 1, y: apart.y + spot.radius + 1 };
  const inTwo: Outline = {
    width: size.width,
    height: size.height + gap,
    parts: [
      { area: upper, setMark: spot },
      { area: apart, setMark: labelMark },
    ],
  };
  // Short and in colour, so that it isn't taken for a line to cut.
  const rule = line(size.width * 0.36, lower.y, size.width * 0.64, lower.y, {
    stroke: deckHue(deck, theme).strong,
    weight: theme.weights.underline,
    round: true,
  });
  const cards = parts
    .filter(({ side }) => isWanted(side))
    .flatMap(({ picture, label }) => {
      const both = (drop: number) => [
        group({ x: pictureRoom.x, y: pictureRoom.y }, pictures(picture)),
        group({ x: labelRoom.x, y: labelRoom.y + drop }, labels(label)),
      ];
      return [
        { outline: size, front: stamp(size, both(0), rule) },
        { outline: inTwo, front: stamp(inTwo, both(gap)) },
      ];
    });
  return {
    kind: 'cutouts',
    size,
    outlines: cards.map(({ outline }) => outline),
    gap,
    sizedBy: SIZED_BY_CARDS,
    fronts: cards.map(({ front }) => front),
    setMark: spot,
  };
}

function checkParts(sides: readonly Side[], deck: Deck): void {
  checkEnough(sides.length, 1);
  const needs = 'a three-part card needs a word and a picture';
  const named = (some: readonly Side[]) => formatList(some.map(nameOf));
  const unpictured = named(sides.filter(({ picture }) => !picture));
  if (unpictured)
    throw deckError(
      'picture',
      undefined,
      `${needs}, and there is no picture for ${unpictured}`,
      pictureHint(deck),
    );
  const wordless = named(sides.filter(({ choices }) => choices.length === 0));
  if (wordless)
    throw deckError(
      'picture',
      undefined,
      `${needs}, and there is no word for ${wordless}`,
      'give each its word',
    );
}
