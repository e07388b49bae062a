import * as field from '../../settings/fields.js';
import { flag, key, type Values } from '../../settings/keys.js';
import type { DesignedDeck, WithCards } from '../cards/keys.js';

export const BOX_KEYS = {
  depth: flag(field.length(0.1, 300).optional(), 'Measured height of the stack of cards'),
  subtitle: key(field.text(80).optional(), 'A line under the name'),
  players: key(field.text(12).optional(), 'How many can play, such as 2–4'),
  age: key(field.text(12).optional(), 'Their ages, such as 8+'),
};

export type BoxedDeck = DesignedDeck &
  WithCards<'each'> & { readonly box: Values<typeof BOX_KEYS> };
