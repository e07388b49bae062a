// The backs of cards and tiles: a face's own, or the pattern that all share.
import type { Picture } from '../../base/picture.js';
import { pieceOf, type Box } from '../../boxes/index.js';
import type { Deck } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import type { Finishing } from '../../drawing/artwork.js';
import { WHITE, group, stamp, type Size } from '../../drawing/drawing.js';
import { square } from '../../drawing/geometry.js';
import type { Colour, Logo } from '../../settings/common-keys.js';
import { backPattern } from '../../theme/back-pattern.js';
import type { Hue } from '../../theme/hue.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import type { DrawContext } from '../piece.js';

/** Of the shorter side. It leaves enough of the pattern to hide a second side that prints off true. */
const PLATE_SHARE = 0.62;

/** As a face of its own, which keeps its front's colour. */
export function ownBackOf(face: Face): Face | undefined {
  const { back, backCaption, backPicture: picture, colour, place } = face;
  if ((back ?? backCaption ?? picture) === undefined) return undefined;
  // With nothing to go under, a caption's first line is the back.
  const lines = backCaption?.split('\n') ?? [];
  const choices = back === undefined ? lines.splice(0, picture ? 0 : 1) : [back];
  return {
    choices,
    caption: lines.join('\n') || undefined,
    picture,
    count: 1,
    group: face.group,
    colour,
    place,
  };
}

/** Where some faces have backs of their own, the rest are bare: a pattern would spill onto them. */
export function sharedBack(
  deck: Deck & Colour & Logo,
  theme: Theme,
  hasOwnBacks: boolean,
  warn: DrawContext['warn'],
): Finishing['back'] {
  const logo = deck.logoPicture;
  if (hasOwnBacks && logo)
    warn(
      'unused',
      'the logo is left off, as some have backs of their own and so none is patterned',
    );
  if (hasOwnBacks) return (size) => stamp(size);
  return (size, reach) => {
    const hue = deckHue(deck, theme);
    const pattern = backPattern(size, reach, hue, theme);
    if (!logo) return pattern;
    return group({}, pattern, pieceOf(logoPlate(logo, size, hue, theme), size, theme));
  };
}

/** The logo on white, in the middle of a back. A wide one has a low plate. */
function logoPlate(logo: Picture, size: Size, hue: Hue, theme: Theme): Box {
  const side = Math.min(size.width, size.height) * PLATE_SHARE;
  const air = side * 0.1;
  const { width, height } = logo.kind === 'photo' ? logo.size : square(1);
  const most = { width: size.width * 0.72 - 2 * air, height: size.height * 0.72 - 2 * air };
  const scale = Math.min(
    (side - 2 * air) / Math.min(width, height),
    most.width / width,
    most.height / height,
  );
  return {
    picture: logo,
    hue,
    width: width * scale + 2 * air,
    height: height * scale + 2 * air,
    padding: air,
    paint: { fill: WHITE, stroke: hue.strong, weight: Math.min(theme.weights.frame, air / 4) },
    radius: air,
  };
}
