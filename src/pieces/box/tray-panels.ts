// The deck's own tiles, pictured on its box.
import { sumOf } from '../../base/arrays.js';
import type { Size } from '../../base/lengths.js';
import { column, type Box } from '../../boxes/index.js';
import type { Face } from '../../deck/face.js';
import { WHITE, group } from '../../drawing/drawing.js';
import { rectOf } from '../../drawing/geometry.js';
import { rectangle } from '../../drawing/shapes.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import { faceText, runsFromRight } from '../faces/text.js';
import { tileDesign } from '../tiles/design.js';
import type { BoxedDeck } from './keys.js';
import { title } from './panels.js';

/** They are pictured at about this size, whatever their own. */
const SHOWN = 24;
/** In squares. */
const IN_A_ROW = 3;
/** Any more, on a tile of that size, would be too small to read. */
const MOST_LETTERS = 12;
/** As a child might lay them. */
const TILTS = [-7, 4, -3];

/** As many of the first as a row takes, as large as it lets them be. */
function rowOfTiles(faces: readonly Face[], deck: BoxedDeck, theme: Theme, values = false): Box {
  const shown = { ...deck, tiles: { ...deck.tiles, size: SHOWN } };
  const design = tileDesign(shown, theme, { values, isWide: deck.tiles.wide, isMiniature: true });
  const widthOf = (some: readonly Face[]) => sumOf(some, (face) => design.sizeOf(face).width);
  const first = faces
    .slice(0, IN_A_ROW)
    .filter((_, at) => widthOf(faces.slice(0, at + 1)) <= IN_A_ROW * SHOWN);
  const laid = runsFromRight(deck, theme.words) ? first.toReversed() : first;
  const gap = SHOWN / 7;
  const length = widthOf(laid) + gap * (laid.length - 1);
  const edge = { fill: WHITE, stroke: theme.soft, weight: 0.2 };
  const tiles = laid.map((face, at) => {
    const size = design.sizeOf(face);
    const x = widthOf(laid.slice(0, at)) + at * gap + (size.width - length) / 2;
    return group(
      { x, turn: ((TILTS[at] ?? 0) * SHOWN) / size.width },
      group(
        { x: -size.width / 2, y: -SHOWN / 2 },
        rectangle(rectOf(size), edge, 2),
        design.draw(face),
      ),
    );
  });
  return {
    draw({ width, height }) {
      const scale = Math.min(width / (length + gap), height / (SHOWN + gap));
      return group({ x: width / 2, y: height / 2, scale }, tiles);
    },
  };
}

/** The name, over the deck's first tiles. */
export function lidPanel(
  { width, height }: Size,
  name: string,
  deck: BoxedDeck,
  theme: Theme,
): Box {
  const { onBadge } = deckHue(deck, theme);
  const { subtitle } = deck.box;
  const short = deck.faces.filter((face) => faceText(face, deck).text.length <= MOST_LETTERS);
  const paint = { stroke: onBadge, weight: theme.weights.edge };
  return column(
    { margin: 2.4, padding: [height * 0.06, 3], gap: height * 0.02, paint, radius: 2 },
    // The sides keep clear of the number of the set.
    { ...title(name, width * 0.14, onBadge), padding: [0, 2] },
    subtitle !== undefined && { text: subtitle, size: width * 0.05, colour: onBadge, grow: 0.4 },
    short.length > 0 && {
      ...rowOfTiles(short, deck, theme, deck.tiles.values),
      height: height * 0.44,
    },
  );
}

/** For the side walls, the first letters and the last. Words would be too small there. */
export function runsOfTiles(deck: BoxedDeck, theme: Theme): Box[] {
  const letters = deck.faces.filter(({ choices }) => choices.length > 0);
  if (letters.length === 0 || letters.some((face) => faceText(face, deck).text.length > 2))
    return [];
  return [letters, letters.slice(-IN_A_ROW)].map((faces) =>
    column({}, { ...rowOfTiles(faces, deck, theme), margin: 3 }),
  );
}
