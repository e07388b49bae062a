// Colours as people write them, under either spelling of the word.
import NAMED from 'color-name';
import { hexColour } from '../base/hex-colour.js';
import { Unreadable } from '../base/lengths.js';
import type { KeyPath } from '../base/place.js';
import { nearest } from '../base/wording.js';
import { parsed } from './fields.js';
import { isRecord } from './overrides.js';

/** A CSS name or a hex code, given as `#rrggbb`. In YAML a bare # starts a comment. */
export function colour() {
  return parsed('a name such as teal, or a code in quotes such as "#1c62c4"', (written) => {
    const text = written.toLowerCase().replaceAll(' ', '');
    if (/^#[\da-f]{6}$/.test(text)) return text;
    if (/^#[\da-f]{3}$/.test(text)) return text.replace(/\w/g, '$&$&');
    const channels = Object.entries(NAMED).find(([name]) => name === text)?.[1];
    if (channels) return hexColour(channels);
    const meant = nearest(text, Object.keys(NAMED));
    return new Unreadable('is not a colour', meant && `did you mean ${meant}?`);
  });
}

function saysColor(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && 'color' in value && !('colour' in value);
}

/** Settings with each key `color` spelt `colour`. */
export function withColour(settings: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(settings).map(([key, value]) => [
      key === 'color' && saysColor(settings) ? 'colour' : key,
      isRecord(value) ? withColour(value) : value,
    ]),
  );
}

/** The way back from `withColour`, so that a fault points at the key as it was written. */
export function pathAsWritten(settings: unknown, [step, ...rest]: KeyPath): KeyPath {
  if (step === undefined) return [];
  const key = step === 'colour' && saysColor(settings) ? 'color' : step;
  return [key, ...pathAsWritten(isRecord(settings) && Reflect.get(settings, key), rest)];
}
