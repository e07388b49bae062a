// The index in a card's corners: its letters, value and suit, small enough for a fanned hand.
import type { Size } from '../../base/lengths.js';
import { memoize } from '../../base/memoize.js';
import { characterCount } from '../../base/text.js';
import { inCase } from '../../deck/casing.js';
import { hasValues } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import { ORIGIN, below, centredOn, endOf, square, startOf, topOf } from '../../drawing/boxes.js';
import { group, stamp, type Rect, type Drawings } from '../../drawing/drawing.js';
import { rectOf, centreOf, inset } from '../../drawing/geometry.js';
import type { Hue } from '../../theme/hue.js';
import { letteringFor } from '../../type/lettering.js';
import { widthOf } from '../../type/line-breaks.js';
import { line, rectangle } from '../../drawing/shapes.js';
import { symbol } from '../../drawing/symbols.js';
import { label } from '../../type/text.js';
import type { Theme } from '../../theme/theme.js';
import { choiceText, faceText, readsAsAnother } from '../faces/text.js';
import type { DesignedDeck } from './keys.js';
import { USUAL_INNER } from './sizes.js';
import { SUIT_HUES, type Suit } from './suits.js';

/** In units, which are millimetres on a usual card. With the bare edge, a column is under 10 mm wide. */
const COLUMN = 6.3;
const ROWS = { letter: 5.9, value: 5.9, suit: 5.3 };
const AIR = 1.1;

type Side = 'left' | 'right';

export interface Corner {
  /** Whether it is one narrow column. Words need a row along the top instead. */
  readonly isStacked: boolean;
  /** What it takes of the card, with air round it, for a face with so many choices. */
  sizeFor(choices: number): Size;
  /** In a top corner. */
  draw(face: Face, suit: Suit | undefined, hue: Hue, side: Side): Drawings;
}

export function fitsColumn(
  { choices, value = 0 }: Face,
  deck: DesignedDeck,
  theme: Theme,
): boolean {
  return (
    choices.length <= 2 &&
    theme.words.number(value).length <= 3 &&
    choices.every((choice) => characterCount(inCase(choice, deck)) <= 2)
  );
}

/** For `faces`, of all the deck's. `inner` is the part of the card that may have ink. */
export function cornerDesign(
  inner: Rect,
  faces: readonly Face[],
  deck: DesignedDeck,
  theme: Theme,
): Corner {
  const isStacked = faces.every((face) => fitsColumn(face, deck, theme));
  return (isStacked ? stacked : inRows)(inner, faces, deck, theme);
}

function stacked(inner: Rect, faces: readonly Face[], deck: DesignedDeck, theme: Theme): Corner {
  const valueRow = hasValues(deck) ? ROWS.value : 0;
  const suitRow = deck.cards.suits.length > 0 ? ROWS.suit : 0;
  const heightFor = (choices: number) => Math.max(1, choices) * ROWS.letter + valueRow + suitRow;
  const tallest = heightFor(faces.some(({ choices }) => choices.length > 1) ? 2 : 1);
  // A hand is fanned no wider for larger cards, so the index grows only on those too large to hold.
  const scale = Math.min(inner.width, inner.height) / USUAL_INNER.width;
  const unit = Math.min(
    scale,
    Math.max(1, scale / 1.55),
    inner.height / (tallest + AIR) / (deck.cards.corners / 2),
  );

  const room = { width: COLUMN * unit, height: (ROWS.letter - 0.5) * unit };
  const texts = faces.flatMap(({ choices }) => choices.map((one) => choiceText(one, deck)));
  const lettering = letteringFor(theme.face, texts, room, 4.4 * unit);
  const pipOf = pips(4.6 * unit, theme);
  const valueBadge = badges(theme);
  return {
    isStacked: true,
    sizeFor: (choices) => ({
      width: (COLUMN + AIR) * unit,
      height: (heightFor(choices) + AIR * 0.7) * unit,
    }),
    draw({ choices, value }, suit, hue, side) {
      const column = (side === 'left' ? startOf : endOf)(inner, room.width);
      const letters = topOf(column, Math.max(1, choices.length) * ROWS.letter * unit);
      const values = below(letters, valueRow * unit);
      return [
        choices.map((choice, at) =>
          lettering.draw(
            inCase(choice, deck),
            { x: column.x, y: column.y + at * ROWS.letter * unit },
            hue.strong,
          ),
        ),
        choices.length === 0 && star(inset(letters, 0.4 * unit), hue, theme),
        value !== undefined && valueBadge(value, inset(values, 0.1, 0.3 * unit), hue),
        suit && group(centreOf(below(values, suitRow * unit, 0.2 * unit)), pipOf(suit)),
      ];
    },
  };
}

function inRows(inner: Rect, faces: readonly Face[], deck: DesignedDeck, theme: Theme): Corner {
  const unit = Math.min(inner.width / USUAL_INNER.width, inner.height / USUAL_INNER.height);
  // The rest of the row is for the number of the set.
  const width = (inner.width - 6.3 * unit) / (deck.cards.corners / 2);
  const room = { width, height: 6.2 * unit };
  const texts = faces.map((face) => faceText(face, deck));
  const lettering = letteringFor(theme.face, texts, room, 4.6 * unit);
  const hasSecondRow = deck.cards.suits.length > 0 || hasValues(deck);
  const pipOf = pips(4.6 * unit, theme);
  const valueBadge = badges(theme);
  return {
    isStacked: false,
    sizeFor: () => ({ width: inner.width, height: (hasSecondRow ? 13.4 : 7.8) * unit }),
    draw(face, suit, hue, side) {
      const outerPart = side === 'left' ? startOf : endOf;
      const first = outerPart(topOf(inner, room.height), width);
      const second = below(first, 5.3 * unit, 0.7 * unit);
      const digits = face.value === undefined ? '' : theme.words.number(face.value);
      const written = widthOf(digits, { type: theme.bold, size: 4.4 * unit });
      const badge = digits
        ? Math.min(width - 6 * unit, Math.max(COLUMN * unit, written + 2 * unit))
        : 0;
      const pip = (side === 'left' ? endOf : startOf)(
        outerPart(second, badge + 5.6 * unit),
        4.6 * unit,
      );
      return [
        lettering.draw(faceText(face, deck).text, first, hue.strong, side),
        face.choices.length === 0 &&
          star(inset(outerPart(first, COLUMN * unit), 0.5 * unit), hue, theme),
        face.value !== undefined && valueBadge(face.value, outerPart(second, badge), hue),
        suit && group(centreOf(pip), pipOf(suit)),
      ];
    },
  };
}

/** Centred on the origin. Cards that share a stamp have it stored once in the file. */
function pips(size: number, theme: Theme) {
  return memoize((suit: Suit) =>
    stamp(
      centredOn(ORIGIN, square(size)),
      symbol(suit, ORIGIN, size, { fill: theme.hue(SUIT_HUES[suit]).strong }),
    ),
  );
}

function star(area: Rect, hue: Hue, theme: Theme): Drawings {
  return symbol('star', centreOf(area), Math.min(area.width, area.height), theme.solid(hue, 0.25));
}

/** A value has a ground of its own, so that 10 is never read as the letters above it. */
export function badges(theme: Theme): (value: number, area: Rect, hue: Hue) => Drawings {
  const groundOf = memoize((hue: Hue) =>
    memoize((width: number) =>
      memoize((height: number) => {
        const whole = rectOf({ width, height });
        return stamp(inset(whole, -0.1), rectangle(whole, theme.solid(hue, 0.15), height * 0.25));
      }),
    ),
  );
  return (value, area, hue) => [
    group({ x: area.x, y: area.y }, groundOf(hue)(area.width)(area.height)),
    numberIn(value, area, theme),
  ];
}

function numberIn(value: number, area: Rect, theme: Theme): Drawings {
  const digits = theme.words.number(value);
  const isUnderlined = readsAsAnother(digits);
  const { height } = area;
  const style = {
    type: theme.bold,
    size: height * 0.84,
    colour: theme.onSolid,
    align: 'centre',
  } as const;
  const number = label(
    digits,
    { ...inset(area, height * 0.07, 0), y: area.y - (isUnderlined ? height * 0.07 : 0) },
    style,
  );
  const { x } = centreOf(area);
  const reach = widthOf(digits, { ...style, size: number.size }) * 0.4;
  const foot = area.y + height * 0.865;
  return [
    number,
    isUnderlined &&
      line(x - reach, foot, x + reach, foot, { stroke: theme.onSolid, weight: height * 0.07 }),
  ];
}
