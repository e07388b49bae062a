// Card sizes, by name or by measure.
import { didYouMean } from '../base/format.js';
import { ParseError, type Size } from '../base/lengths.js';
import { sizeWithin } from './fields.js';

export const CARD_SIDES = { least: 20, most: 1000 };

export const NAMED_SIZES: Readonly<Record<string, string>> = {
  poker: '2.5x3.5in',
  bridge: '2.25x3.5in',
  mini: '1.75x2.5in',
  tarot: '2.75x4.75in',
  business: '3.5x2in',
  index: '5x3in',
  a6: '105x148mm',
};

/** `others` are further names, for a hint to offer. */
export function cardSizeIn(written: string, others: readonly string[] = []): Size | ParseError {
  const name = written.toLowerCase();
  const names = Object.keys(NAMED_SIZES);
  if (/^[a-z]/.test(name) && !names.includes(name))
    return new ParseError('is not a card size', didYouMean(name, [...names, ...others]));
  return sizeWithin(NAMED_SIZES[name] ?? written, CARD_SIDES.least, CARD_SIDES.most);
}
