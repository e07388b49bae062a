// The few styles that text has. A design names one, and may give it another size or colour.
import type { TextStyle } from '../type/text.js';
import type { Theme } from './theme.js';

const STYLES = {
  title: { type: 'bold', colour: 'ink', size: 8 },
  heading: { type: 'bold', colour: 'ink', size: 4.6 },
  body: { type: 'regular', colour: 'ink', size: 3.7 },
  note: { type: 'regular', colour: 'soft', size: 3.1 },
  /** These two keep to one line. */
  label: { type: 'bold', colour: 'ink', size: 4.6, wrap: 'never' },
  aside: { type: 'regular', colour: 'soft', size: 3.1, wrap: 'never' },
  /** The deck's own, in its own font. */
  letters: { type: 'face', colour: 'ink', size: 3.7 },
} as const;

/** It is centred `body`, unless it says. */
export interface TextLook extends Partial<Omit<TextStyle, 'type'>> {
  readonly style?: keyof typeof STYLES;
}

export function styleOf({ style = 'body', size, colour, align, wrap }: TextLook, theme: Theme) {
  const named = STYLES[style];
  return {
    type: theme[named.type],
    size: size ?? named.size,
    colour: colour ?? theme[named.colour],
    align: align ?? 'centre',
    wrap: wrap ?? ('wrap' in named ? named.wrap : undefined),
  } satisfies TextStyle;
}
