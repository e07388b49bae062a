// A colour with the shades and tints that go with it.
import { channelsOf, hexColour } from '../base/colour.js';
import { WHITE } from '../drawing/drawing.js';

export interface Hue {
  /** Dark enough to read in grey. */
  readonly strong: string;
  /** Grounds for it, which a theme may do without. */
  readonly pale?: string;
  readonly mid?: string;
  /** For letters that are only a hint. */
  readonly faint?: string;
  /** For a quiet line. */
  readonly edge: string;
  /** The colour itself, as a solid ground, and what reads on that. */
  readonly badge: string;
  readonly onBadge: string;
}

export const INK = '#1d2433';

/** Greys, from 0 for black to 255 for white. */
const GREYS = { strong: 115, underWhite: 140, faint: 185, mid: 222, pale: 241 };

export function tinted(strong: string, pale: string, mid: string): Hue {
  return { strong, pale, mid, edge: mid, badge: strong, onBadge: WHITE };
}

/** Of any `#rrggbb`. Each shade has a fixed grey, so that yellow reads as well as navy does. */
export function hueFrom(colour: string): Hue {
  const channels = channelsOf(colour);
  const [red = 0, green = 0, blue = 0] = channels;
  const grey = 0.299 * red + 0.587 * green + 0.114 * blue;
  // Mixed with black or white, keeping at `most` that share of the colour.
  const towards = (end: number, wanted: number, most: number) => {
    const kept = grey === end ? most : Math.min(most, (wanted - end) / (grey - end));
    return hexColour(channels.map((channel) => Math.round(end + (channel - end) * kept)));
  };
  return {
    ...tinted(
      towards(0, GREYS.strong, 1),
      towards(255, GREYS.pale, 0.2),
      towards(255, GREYS.mid, 0.45),
    ),
    faint: towards(255, GREYS.faint, 1),
    badge: colour,
    onBadge: grey > GREYS.underWhite ? INK : WHITE,
  };
}
