// The colours, weights and type that every piece is drawn with. Low ink is only another theme.
import { BLACK, WHITE, type Drawing, type Paint, type Text } from './drawing.js';
import { outlined } from './outlines.js';
import type { Fonts } from './typeface.js';

/** A colour dark enough to read in grey, and what goes with it. */
export interface Hue {
  readonly strong: string;
  /** Grounds for it, which a theme may do without. */
  readonly pale?: string;
  readonly mid?: string;
  /** For a quiet line. */
  readonly edge: string;
  /** For a badge, and the figures on it. */
  readonly badge: string;
  readonly onBadge: string;
}

function tinted(strong: string, pale: string, mid: string): Hue {
  return { strong, pale, mid, edge: mid, badge: strong, onBadge: WHITE };
}

const HUES = {
  ink: tinted('#1d2433', '#eef0f5', '#dadeea'),
  red: tinted('#c62839', '#fdedee', '#f9d6d9'),
  green: tinted('#0d7a50', '#e9f6ef', '#cdebdb'),
  blue: tinted('#1c62c4', '#eaf2fd', '#d0e1f9'),
  orange: tinted('#c25e00', '#fff3e3', '#fde0bb'),
  purple: tinted('#7640b0', '#f4eefb', '#e3d4f4'),
  teal: tinted('#08788a', '#e6f5f7', '#c6e8ed'),
  pink: tinted('#be2d7c', '#fdedf6', '#f7d2e7'),
};

const BLACK_HUE: Hue = { strong: BLACK, edge: BLACK, badge: WHITE, onBadge: BLACK };

export type HueName = keyof typeof HUES;

export interface Theme extends Fonts {
  readonly ink: string;
  /** For small print, and lines to cut or fold along. */
  readonly soft: string;
  /** For lines to write on. */
  readonly rule: string;
  /** For letters that are only a hint. */
  readonly faint: string;
  /** Sets a few words apart from the paper. */
  readonly chip: Paint;
  /** Of lines, in millimetres. */
  readonly weights: Record<'grid' | 'edge' | 'divider' | 'frame' | 'underline' | 'dots', number>;
  hue(name: HueName): Hue;
  /** For a shape that is filled, or else outlined at `weight`. */
  solid(hue: Hue, weight: number): Paint;
  /** Letters of the game, which are filled, or else outlined to colour in. */
  largeLetters(lines: readonly Text[], weight?: number): readonly Drawing[];
}

const INKS: Record<'full' | 'low', Omit<Theme, keyof Fonts>> = {
  full: {
    ink: HUES.ink.strong,
    soft: '#555d6e',
    rule: '#9097a5',
    faint: '#b7bfd0',
    chip: { fill: HUES.ink.pale },
    weights: { grid: 0.25, edge: 0.35, divider: 0.45, frame: 0.6, underline: 0.7, dots: 0.8 },
    hue: (name) => HUES[name],
    solid: ({ strong }) => ({ fill: strong }),
    largeLetters: (lines) => lines,
  },
  low: {
    ink: BLACK,
    soft: BLACK,
    rule: BLACK,
    faint: BLACK,
    chip: { stroke: BLACK, weight: 0.15 },
    weights: { grid: 0.1, edge: 0.12, divider: 0.15, frame: 0.3, underline: 0.4, dots: 0.55 },
    hue: () => BLACK_HUE,
    solid: ({ strong }, weight) => ({ stroke: strong, weight }),
    largeLetters: (lines, weight) => lines.map((line) => outlined(line, weight)),
  },
};

export function themeOf(fonts: Fonts, ink: keyof typeof INKS): Theme {
  return { ...fonts, ...INKS[ink] };
}

/** Eight hues in turn, for players and sets. */
export function nthHue(theme: Theme, index: number): Hue {
  const order = ['blue', 'red', 'green', 'orange', 'purple', 'teal', 'pink', 'ink'] as const;
  return theme.hue(order[index % order.length] ?? 'ink');
}
