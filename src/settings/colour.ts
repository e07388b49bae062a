// Colours as people write them, under either spelling of the word.
import NAMED from 'color-name';
import * as z from 'zod';
import { hexColour } from '../base/colour.js';
import type { KeyPath } from '../base/diagnostics.js';
import { didYouMean, nearestMatch, quote } from '../base/format.js';
import { ParseError } from '../base/lengths.js';
import { memoize } from '../base/memoize.js';
import { isRecord } from '../base/objects.js';
import { splitOn } from '../base/text.js';
import { inQuotesUnlessText, parsed, refuse, typed } from './fields.js';

const PRESETS = new Map([['montessori', { vowels: '#1c62c4', consonants: '#c62839' }]]);
const GROUP_FORMS = 'montessori, or such as vowels=blue,digraph=green';

export const COLOUR_FORMS = 'a name such as teal, or a code such as #1c62c4';

/** A CSS name or a hex code, given as `#rrggbb`. In YAML a bare # starts a comment. */
export function colour() {
  return parsed(COLOUR_FORMS, parseColour, inQuotesUnlessText(COLOUR_FORMS, 'if it has a #'));
}

export const parseColour = memoize((written: string): string | ParseError => {
  const text = written.toLowerCase().replaceAll(' ', '');
  if (/^#?[\da-f]{6}$/.test(text)) return `#${text.slice(-6)}`;
  if (/^#[\da-f]{3}$/.test(text)) return text.replace(/\w/g, '$&$&');
  const channels = Object.entries(NAMED).find(([name]) => name === text)?.[1];
  if (channels) return hexColour(channels);
  const meant = text.length < 30 ? nearestMatch(text, Object.keys(NAMED)) : undefined;
  return new ParseError('is not a colour', meant && `did you mean ${meant}?`);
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
export function normalizeColourKeys(settings: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(settings).map(([written, value]) => {
      const key = ['colour', 'colours'].find((one) => spellingIn(settings, one) === written);
      return [
        key ?? written,
        isRecord(value) && key !== 'colours' ? normalizeColourKeys(value) : value,
      ];
    }),
  );
}

/** The way back from `normalizeColourKeys`, so that an error points at the key as it was written. */
export function pathAsWritten(settings: unknown, [step, ...rest]: KeyPath): KeyPath {
  if (step === undefined) return [];
  const key = spellingIn(settings, step);
  return [key, ...pathAsWritten(isRecord(settings) && Reflect.get(settings, key), rest)];
}

/** The key `colours`: a colour for each group, or a preset that stands for some. */
export function groupColours() {
  const byGroup = z.record(z.string(), colour(), { error: GROUP_FORMS });
  const line = z.string({ error: GROUP_FORMS }).transform((written, context): unknown => {
    const items = itemsIn(written);
    if (items.length === 0) refuse(context, 'is empty', `write ${GROUP_FORMS}`);
    const pairs = items.flatMap((item) => {
      const [, group, name] = /^(.+?) ?= ?(.+)$/.exec(item) ?? [];
      if (group && name) return [[group, name]];
      const preset = PRESETS.get(item.toLowerCase());
      if (preset) return Object.entries(preset);
      const hint = didYouMean(item, [...PRESETS.keys()], `write ${GROUP_FORMS}`);
      refuse(context, `${quote(item)} gives no group a colour`, hint);
      return [];
    });
    return Object.fromEntries(pairs);
  });
  return typed<string | Record<string, string>>()(z.union([byGroup, line.pipe(byGroup)]));
}

/** Some shells turn the commas into spaces, which then part the items after each colour. */
function itemsIn(line: string): string[] {
  return splitOn(line.includes(',') ? /,/ : /(?<==\s*\S+)\s+(?=[^=]+=)/, line);
}
