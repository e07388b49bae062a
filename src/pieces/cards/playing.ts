// A playing card: an index in its corners for a fanned hand, and the letters large on a panel.
import { isMostly } from '../../base/arrays.js';
import { memoize } from '../../base/memoize.js';
import { characterCount } from '../../base/text.js';
import { drawIn } from '../../boxes/index.js';
import type { Face } from '../../deck/face.js';
import type { Spot } from '../../drawing/artwork.js';
import { WHITE, group, stamp } from '../../drawing/drawing.js';
import type { Drawings, Paint, Rect } from '../../drawing/drawing.js';
import { ORIGIN, centreOf, distance, inset, into, rect, rectOf } from '../../drawing/geometry.js';
import { circle, line, rectangle, roundedPolygon } from '../../drawing/shapes.js';
import { symbol } from '../../drawing/symbols.js';
import type { Hue } from '../../theme/hue.js';
import type { Theme } from '../../theme/theme.js';
import { letteringFor } from '../../type/lettering.js';
import { faceArt } from '../faces/art.js';
import { lookOf } from '../faces/look.js';
import { choiceText } from '../faces/text.js';
import { cornerDesign, fitsColumn } from './corner.js';
import type { CardDesign, DesignedDeck } from './keys.js';
import { panelOf, type Panel } from './panel.js';
import { CLEAR, USUAL_INNER } from './sizes.js';
import { SUIT_HUES, type Suit } from './suits.js';

/** What a panel is drawn in. `unit` is a millimetre on a card of 47 × 70 mm. */
interface Look {
  readonly tint: Hue;
  readonly suit: Suit | undefined;
  readonly unit: number;
  readonly theme: Theme;
}

/** Among letters, the few cards that are too long for a narrow index have a design of their own. */
export function playingDesign(deck: DesignedDeck, theme: Theme, isMiniature: boolean): CardDesign {
  const isShort = (face: Face) => fitsColumn(face, deck, theme);
  const designFor = (faces: readonly Face[], setMark?: Spot) =>
    sharedDesign(faces, deck, theme, isMiniature, setMark);
  const long = deck.allFaces.filter((face) => !isShort(face));
  if (long.length === 0 || !isMostly(deck.allFaces, isShort)) return designFor(deck.allFaces);
  const short = deck.allFaces.filter(isShort);
  // The number of the set has one place on them all, which neither index may take.
  const { setMark } = designFor(deck.cards.corners === 4 ? long : short);
  const [narrow, wide] = [designFor(short, setMark), designFor(long, setMark)];
  return { setMark, draw: (face, suit) => (isShort(face) ? narrow : wide).draw(face, suit) };
}

function sharedDesign(
  faces: readonly Face[],
  deck: DesignedDeck,
  theme: Theme,
  isMiniature: boolean,
  givenMark: Spot | undefined,
): CardDesign {
  const { size, corners } = deck.cards;
  const inner = inset(rectOf(size), CLEAR);
  const unit = Math.min(inner.width, inner.height) / USUAL_INNER.width;
  const corner = cornerDesign(inner, faces, deck, theme);
  const single = panelOf(inner, corner, 1, corners);
  const double = panelOf(inner, corner, 2, corners);

  const isPair = ({ choices, picture, caption }: Face) =>
    choices.length === 2 &&
    choices.every((choice) => characterCount(choice) <= 3) &&
    !picture &&
    !caption;
  const halves = faces
    .filter(isPair)
    .flatMap(({ choices }) => choices.map((choice) => choiceText(choice, deck)));
  const wholes = faces.filter((face) => !isPair(face));
  const isPictured = (face: Face) => face.picture !== undefined;
  // The room left over and under the capitals takes any tail or accent, so they stay centred.
  const paired = letteringFor(theme.face, halves, double.halves[0], double.halves[0].height * 0.67);
  const artIn = (room: Rect, allFaces: readonly Face[]) => {
    const art = faceArt(room, { ...deck, allFaces }, theme, {
      capHeight: ({ width, height }) =>
        Math.min(height * (single.lobes.length > 0 ? 1 : 0.8), width * 0.85),
      isMiniature,
    });
    return (face: Face, hue: Hue) => group({ x: room.x, y: room.y }, art.draw(face, hue));
  };
  const alone = artIn(
    single.whole,
    wholes.filter((face) => !isPictured(face)),
  );
  const plate = plateOn(single, unit);
  const pictured = artIn(inset(plate, 1.4 * unit), wholes.filter(isPictured));

  // A mark that another design has placed stands where the pips would.
  const hasPips = !givenMark || corners === 2;
  const panels = memoize((tint: Hue) =>
    memoize((suit: Suit | undefined) =>
      memoize((isParted: boolean) => {
        const look = { tint, suit: hasPips || isParted ? suit : undefined, unit, theme };
        return stamp(size, isParted ? partedPanel(double, look) : wholePanel(single, look));
      }),
    ),
  );
  const lettersOn = (face: Face, hue: Hue): Drawings => {
    if (isPictured(face)) return pictured(face, hue);
    if (face.choices.length === 0 && !face.caption) return wildStar(single, hue, unit, theme);
    if (!isPair(face)) return alone(face, hue);
    return double.halves.map((half, at) =>
      theme.largeLetters(
        paired.draw(choiceText(face.choices[at] ?? '', deck).text, half, hue.strong),
      ),
    );
  };

  const radius = 2.1 * Math.min(unit, corner.isStacked ? 1.3 : inner.height / USUAL_INNER.height);
  const markX = corners === 4 ? centreOf(inner).x : inner.x + inner.width - radius;
  const ownMark = corner.isStacked
    ? { x: double.topEnd.x - radius * 1.4, y: double.topEnd.y + radius * 1.4, radius }
    : { x: markX, y: inner.y + radius, radius };
  const setMark = givenMark ?? ownMark;
  const groupSpot = { x: size.width - setMark.x, y: size.height - setMark.y };
  return {
    setMark,
    draw(face, suit) {
      const look = lookOf(face, deck, theme);
      const hue = suit ? theme.hue(SUIT_HUES[suit]) : look.hue;
      const groupMark =
        look.symbol && symbol(look.symbol, groupSpot, radius * 1.7, { fill: look.hue.strong });
      const sides = corners === 4 ? (['start', 'end'] as const) : (['start'] as const);
      const top = sides.map((side) => drawIn(inner, corner.boxFor(face, suit, hue, side), theme));
      const tint = theme.hueOf(deck) ?? hue;
      const panel = isPictured(face)
        ? [
            roundedPolygon(single.outline, { fill: tint.mid }),
            rectangle(plate, { fill: WHITE }, 2 * unit),
          ]
        : panels(tint)(suit)(isPair(face));
      return stamp(
        size,
        panel,
        lettersOn(face, look.hasOwnColour ? look.hue : hue),
        groupMark,
        top,
        group(into(rectOf(size), 180), top),
      );
    },
  };
}

/** A picture needs white under it. This runs down between the corners. */
function plateOn({ whole, lobes: [upper, lower] }: Panel, unit: number): Rect {
  if (!upper || !lower) return whole;
  const width = lower.x + lower.width - upper.x;
  return inset(
    rect(upper.x, upper.y, width, lower.y + lower.height - upper.y),
    0.8 * unit,
    6 * unit,
  );
}

/** The suit stands over and under the face, as on a two of a usual pack. */
function wholePanel({ outline, lobes, whole }: Panel, { tint, suit, unit, theme }: Look): Drawings {
  const pip = (own: Suit, lobe: Rect) =>
    symbol(
      own,
      ORIGIN,
      Math.min(7.5 * unit, lobe.height * 0.5),
      theme.solid(theme.hue(SUIT_HUES[own]), 0.25),
    );
  if (lobes.length === 0) return roundedPolygon(outline, { fill: tint.pale });
  const centre = centreOf(whole);
  const room = Math.min(...outline.map((point) => distance(point, centre)));
  return [
    roundedPolygon(outline, { fill: tint.mid }),
    circle(centre, Math.min(whole.width * 0.55, room - unit), { fill: tint.pale }),
    suit &&
      lobes.map((lobe, at) =>
        group({ x: centre.x, y: centreOf(lobe).y, turn: at * 180 }, pip(suit, lobe)),
      ),
  ];
}

/** Two choices lie on either side of a slash, so that they can't be read as a word. */
function partedPanel(
  { outline, secondHalf, whole, lobes }: Panel,
  { tint, suit, unit, theme }: Look,
): Drawings {
  const from = secondHalf[0];
  const to = secondHalf.at(-1);
  const slash = { stroke: tint.strong, weight: theme.weights.edge * unit };
  const centre = centreOf(whole);
  const radius = (lobes.length > 0 ? 3.9 : 2.8) * unit;
  return [
    roundedPolygon(outline, { fill: tint.pale }),
    roundedPolygon(secondHalf, { fill: tint.mid }),
    from && to && line(from.x, from.y, to.x, to.y, slash),
    suit && [
      circle(centre, radius, { ...slash, fill: WHITE }),
      symbol(suit, centre, radius * 1.15, { fill: theme.hue(SUIT_HUES[suit]).strong }),
    ],
  ];
}

function wildStar({ whole }: Panel, hue: Hue, unit: number, theme: Theme): Drawings {
  const size = Math.min(whole.width * 0.9, whole.height * 0.9);
  const { x, y } = centreOf(whole);
  // A star's points meet below the middle of its square.
  const star = (across: number, paint: Paint) =>
    symbol('star', { x, y: y - across * 0.045 }, across, paint);
  return [
    star(size, theme.solid(hue, 0.35)),
    star(size * 0.68, { stroke: theme.onSolid, weight: theme.weights.edge * unit }),
  ];
}
