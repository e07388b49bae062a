// The colours, weights, type and fixed words that every piece is drawn with. Low ink is only another theme.
import { isEmoji } from '../base/emoji.js';
import { memoize } from '../base/memoize.js';
import type { Emoji, Picture } from '../base/picture.js';
import type { Words } from '../words/words.js';
import { BLACK, WHITE, type Drawing, type Paint, type Text } from '../drawing/drawing.js';
import { inOutline } from '../drawing/emoji.js';
import { INK, hueFrom, tinted, type Hue } from './hue.js';
import { outlined } from '../type/outlines.js';
import type { Fonts } from '../type/typeface.js';

const HUES = {
  ink: tinted(INK, '#eef0f5', '#dadeea'),
  red: tinted('#c62839', '#fdedee', '#f9d6d9'),
  green: tinted('#0d7a50', '#e9f6ef', '#cdebdb'),
  blue: tinted('#1c62c4', '#eaf2fd', '#d0e1f9'),
  orange: tinted('#c25e00', '#fff3e3', '#fde0bb'),
  purple: tinted('#7640b0', '#f4eefb', '#e3d4f4'),
  teal: tinted('#08788a', '#e6f5f7', '#c6e8ed'),
  pink: tinted('#be2d7c', '#fdedf6', '#f7d2e7'),
};

/** Where nobody has chosen one. */
export const USUAL_COLOURS = { deck: HUES.blue.strong, vowel: HUES.red.strong };

const BLACK_HUE: Hue = { strong: BLACK, edge: BLACK, badge: WHITE, onBadge: BLACK };

/** The same object each time, so that what is drawn in it can be stored once. */
const ownHue = memoize(hueFrom, 1000);
const exactHue = memoize((colour: string): Hue => ({ ...hueFrom(colour), strong: colour }), 1000);

export type HueName = keyof typeof HUES;

export interface Theme extends Fonts, Inks {
  readonly words: Words;
}

interface Inks {
  readonly ink: string;
  /** For small print, and lines to cut or fold along. */
  readonly soft: string;
  /** For lines to write on. */
  readonly rule: string;
  /** For letters that are only a hint. */
  readonly faint: string;
  /** For figures on a `solid` shape. */
  readonly onSolid: string;
  /** Sets a few words apart from the paper. */
  readonly chip: Paint;
  /** Of lines, in millimetres. */
  readonly weights: Record<'grid' | 'edge' | 'divider' | 'frame' | 'underline' | 'dots', number>;
  hue(name: HueName): Hue;
  /** The hue of something that a user may have given a colour. A theme may ignore it. */
  hueOf(owner: { readonly colour: string | undefined }): Hue | undefined;
  /** As `hueOf`, for letters: they are printed in that very colour, however pale. */
  exactHue(colour: string): Hue;
  /** A built-in picture, in colour or else in outline. */
  readonly emoji: (picture: Emoji) => Emoji;
  /** For a shape that is filled, or else outlined at `weight`. */
  solid(hue: Hue, weight: number): Paint;
  /** For a patch of any colour, which is filled, or else is bare paper in a thin outline. */
  ground(colour: string): Paint;
  /** A line of any colour and weight, or else a thin one. */
  border(colour: string, weight: number): Paint & { weight: number };
  /** Letters of the game, which are filled, or else outlined to colour in. */
  largeLetters(lines: readonly Text[], weight?: number): readonly Drawing[];
}

const INKS: Record<'full' | 'low', Inks> = {
  full: {
    ink: HUES.ink.strong,
    soft: '#555d6e',
    rule: '#9097a5',
    faint: '#b7bfd0',
    onSolid: WHITE,
    chip: { fill: HUES.ink.pale },
    weights: { grid: 0.25, edge: 0.35, divider: 0.45, frame: 0.6, underline: 0.7, dots: 0.8 },
    hue: (name) => HUES[name],
    hueOf: ({ colour }) => (colour === undefined ? undefined : ownHue(colour)),
    exactHue,
    emoji: (picture) => picture,
    solid: ({ strong }) => ({ fill: strong }),
    ground: (fill) => ({ fill }),
    border: (stroke, weight) => ({ stroke, weight }),
    largeLetters: (lines) => lines,
  },
  low: {
    ink: BLACK,
    soft: BLACK,
    rule: BLACK,
    faint: BLACK,
    onSolid: BLACK,
    chip: { stroke: BLACK, weight: 0.15 },
    weights: { grid: 0.1, edge: 0.12, divider: 0.15, frame: 0.3, underline: 0.4, dots: 0.55 },
    hue: () => BLACK_HUE,
    hueOf: () => undefined,
    exactHue: () => BLACK_HUE,
    emoji: inOutline,
    solid: ({ strong }, weight) => ({ stroke: strong, weight }),
    ground: () => ({ fill: WHITE, stroke: BLACK, weight: 0.15 }),
    border: (_, weight) => ({ stroke: BLACK, weight: Math.min(weight, 0.3) }),
    largeLetters: (lines, weight) => lines.map((line) => outlined(line, weight)),
  },
};

export function themeOf(
  fonts: Fonts,
  ink: keyof typeof INKS,
  pictures: ReadonlyMap<string, Picture>,
  words: Words,
): Theme {
  const inks = INKS[ink];
  const emoji = new Map<string, Emoji>();
  for (const [written, picture] of pictures)
    if (picture.kind === 'emoji' && isEmoji(written)) emoji.set(written, inks.emoji(picture));
  if (emoji.size === 0) return { ...fonts, ...inks, words };
  const { face, light, bold, regular } = fonts;
  return {
    face: face.withEmoji(emoji),
    light: light.withEmoji(emoji),
    bold: bold.withEmoji(emoji),
    regular: regular.withEmoji(emoji),
    ...inks,
    words,
  };
}

/** For backs, the box and headings. */
export function deckHue(deck: { readonly colour: string | undefined }, theme: Theme): Hue {
  return theme.hueOf(deck) ?? theme.hue('blue');
}

/** Eight hues in turn, for players and sets. */
export function nthHue(theme: Theme, index: number): Hue {
  const order = ['blue', 'red', 'green', 'orange', 'purple', 'teal', 'pink', 'ink'] as const;
  return theme.hue(order[index % order.length] ?? 'ink');
}
