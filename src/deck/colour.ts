// Colours as people write them, under either spelling of the word.
import NAMED from 'color-name';
import { hexColour } from '../base/hex-colour.js';
import { Unreadable } from '../base/lengths.js';
import { once } from '../base/once.js';
import type { KeyPath } from '../base/place.js';
import { nearest } from '../base/wording.js';
import { parsed } from './fields.js';
import { isRecord } from './overrides.js';

export const COLOUR_FORMS = 'a name such as teal, or a code in quotes such as "#1c62c4"';

/** A CSS name or a hex code, given as `#rrggbb`. In YAML a bare # starts a comment. */
export function colour() {
  return parsed(COLOUR_FORMS, parseColour);
}

export const parseColour = once((written: string): string | Unreadable => {
  const text = written.toLowerCase().replaceAll(' ', '');
  if (/^#[\da-f]{6}$/.test(text)) return text;
  if (/^#[\da-f]{3}$/.test(text)) return text.replace(/\w/g, '$&$&');
  const channels = Object.entries(NAMED).find(([name]) => name === text)?.[1];
  if (channels) return hexColour(channels);
  const meant = text.length < 30 ? nearest(text, Object.keys(NAMED)) : undefined;
  return new Unreadable('is not a colour', meant && `did you mean ${meant}?`);
}, 1000);

/** Such as "red", or else the code. */
export function colourName(code: string): string {
  return Object.entries(NAMED).find(([, channels]) => hexColour(channels) === code)?.[0] ?? code;
}

/** The key as `owner` spells it, where that is `color` or `colors`. */
function spellingIn(owner: unknown, key: PropertyKey): PropertyKey {
  const other = key === 'colour' ? 'color' : key === 'colours' ? 'colors' : key;
  return isRecord(owner) && other in owner && !(key in owner) ? other : key;
}

/** Settings with each key `color` spelt `colour`. The keys inside `colours` are the user's own. */
export function withColour(settings: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(settings).map(([written, value]) => {
      const key = ['colour', 'colours'].find((one) => spellingIn(settings, one) === written);
      return [key ?? written, isRecord(value) && key !== 'colours' ? withColour(value) : value];
    }),
  );
}

/** The way back from `withColour`, so that a fault points at the key as it was written. */
export function pathAsWritten(settings: unknown, [step, ...rest]: KeyPath): KeyPath {
  if (step === undefined) return [];
  const key = spellingIn(settings, step);
  return [key, ...pathAsWritten(isRecord(settings) && Reflect.get(settings, key), rest)];
}
