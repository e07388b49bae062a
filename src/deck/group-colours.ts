// The key `colours`: a colour for each group, or a preset that stands for some.
import * as z from 'zod';
import { splitOn } from '../base/text.js';
import { nearest, quote } from '../base/wording.js';
import { colour } from './colour.js';
import { typed } from './fields.js';

const PRESETS = new Map([['montessori', { vowels: '#1c62c4', consonants: '#c62839' }]]);
const FORMS = 'montessori, or such as vowels=blue,digraph=green';

export function groupColours() {
  const byGroup = z.record(z.string(), colour(), { error: FORMS });
  const line = z.string({ error: FORMS }).transform((written, context): unknown => {
    const fault = (message: string, hint: string) => {
      context.issues.push({ code: 'custom', input: written, message, params: { hint } });
      return [];
    };
    const items = itemsIn(written);
    if (items.length === 0) fault('is empty', `write ${FORMS}`);
    const pairs = items.flatMap((item) => {
      const [, group, name] = /^(.+?) ?= ?(.+)$/.exec(item) ?? [];
      if (group && name) return [[group, name]];
      const preset = PRESETS.get(item.toLowerCase());
      if (preset) return Object.entries(preset);
      const meant = nearest(item, [...PRESETS.keys()]);
      return fault(
        `${quote(item)} gives no group a colour`,
        meant ? `did you mean ${meant}?` : `write ${FORMS}`,
      );
    });
    return Object.fromEntries(pairs);
  });
  return typed<string | Record<string, string>>()(z.union([byGroup, line.pipe(byGroup)]));
}

/** Some shells turn the commas into spaces, which then part the items after each colour. */
function itemsIn(line: string): string[] {
  return splitOn(line.includes(',') ? /,/ : /(?<==\s*\S+)\s+(?=[^=]+=)/, line);
}
