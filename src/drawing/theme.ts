// The colours and the type that every piece is drawn with.
import type { Fonts, Typeface } from './typeface.js';

export const WHITE = '#ffffff';
const BLACK = '#000000';

/** A colour dark enough to read in grey, and two pale grounds for it. Low ink has no grounds. */
export interface Hue {
  readonly strong: string;
  readonly pale?: string;
  readonly mid?: string;
}

const HUES = {
  ink: { strong: '#1d2433', pale: '#eef0f5', mid: '#dadeea' },
  red: { strong: '#c62839', pale: '#fdedee', mid: '#f9d6d9' },
  green: { strong: '#0d7a50', pale: '#e9f6ef', mid: '#cdebdb' },
  blue: { strong: '#1c62c4', pale: '#eaf2fd', mid: '#d0e1f9' },
  orange: { strong: '#c25e00', pale: '#fff3e3', mid: '#fde0bb' },
  purple: { strong: '#7640b0', pale: '#f4eefb', mid: '#e3d4f4' },
  teal: { strong: '#08788a', pale: '#e6f5f7', mid: '#c6e8ed' },
  pink: { strong: '#be2d7c', pale: '#fdedf6', mid: '#f7d2e7' },
} as const satisfies Record<string, Hue>;

const BLACK_HUE = { strong: BLACK };

export type HueName = keyof typeof HUES;

export interface Theme {
  readonly isLowInk: boolean;
  /** For the letters of the game. */
  readonly face: Typeface;
  readonly bold: Typeface;
  readonly regular: Typeface;
  readonly ink: string;
  /** For small print, and lines to cut or fold along. */
  readonly soft: string;
  /** For lines to write on. */
  readonly rule: string;
  /** For letters that are only a hint. */
  readonly faint: string;
  hue(name: HueName): Hue;
}

export function themeOf(fonts: Fonts, ink: 'full' | 'low'): Theme {
  if (ink === 'low') {
    return {
      ...fonts,
      isLowInk: true,
      ink: BLACK,
      soft: BLACK,
      rule: BLACK,
      faint: BLACK,
      hue: () => BLACK_HUE,
    };
  }
  return {
    ...fonts,
    isLowInk: false,
    ink: HUES.ink.strong,
    soft: '#555d6e',
    rule: '#9097a5',
    faint: '#b7bfd0',
    hue: (name) => HUES[name],
  };
}

/** Eight hues in turn, for players and sets. */
export function nthHue(theme: Theme, index: number): Hue {
  const order = ['blue', 'red', 'green', 'orange', 'purple', 'teal', 'pink', 'ink'] as const;
  return theme.hue(order[index % order.length] ?? 'ink');
}
