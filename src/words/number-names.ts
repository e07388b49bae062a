// Numbers as they are written in figures and in English words.
import { parseNumber } from '../base/numbers.js';

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const VALUES = new Map([
  ...UNITS.map((name, at) => [name, at] as const),
  ...TENS.map((name, at) => [name, 20 + 10 * at] as const),
]);
const SCALES = new Map([
  ['hundred', 100],
  ['thousand', 1000],
  ['million', 1e6],
]);

/** Of one under twenty. */
export function nameOfNumber(figures: string): string | undefined {
  return /^1?\d$/.test(figures) ? UNITS[Number(figures)] : undefined;
}

/** Such as "six", "minus two" or "a hundred and one", in small letters. */
export function numberNamed(text: string): number | undefined {
  const [, minus, rest = ''] = /^(minus |negative )?(?:a )?(.*)$/s.exec(text) ?? [];
  let [total, part, room] = [0, 0, 100];
  for (const word of rest.split(/ and |,? |-/)) {
    const [value, scale] = [VALUES.get(word), SCALES.get(word)];
    // "One two" is no number.
    if (value !== undefined && value < room) [part, room] = [part + value, value < 20 ? 0 : 10];
    else if (scale === undefined) return undefined;
    else if (scale === 100) [part, room] = [(part || 1) * scale, 100];
    else [total, part, room] = [total + (part || 1) * scale, 0, 100];
  }
  return (minus ? -1 : 1) * (total + part);
}

/** Writes each number in it in one way, so that 1,000 is 1000 and 0.50 is 0.5. */
export function withPlainFigures(text: string): string {
  return text.replace(/\d{1,3}(?:[ ,.']\d{3}\b)+(?:[.,]\d+)?|\d*[.,]\d+|\d+/g, (written) => {
    // Nobody writes 1 as 1.000.
    const number = parseNumber(written.replace(/(?<=^[1-9]\d{0,2})[.,](?=\d{3}$)/, ''));
    return typeof number === 'number' && written.length < 12 ? String(number) : written;
  });
}

/** Of a fraction, a percentage, or a number in figures or in words. */
export function valueOf(text: string): number | undefined {
  const spelt = text.replace(/[¼-¾⅐-⅞]/, (sign) => ` ${sign.normalize('NFKC')}`).trim();
  const [, minus, whole = 0, over, under] =
    /^(-)?(?:(\d+) +)?(\d+) ?[/⁄] ?(\d+)$/.exec(spelt) ?? [];
  const [, figures, percent] = /^([-+]?\d+(?:\.\d+)?) ?(%)?$/.exec(withPlainFigures(text)) ?? [];
  if (over) return (minus ? -1 : 1) * (Number(whole) + Number(over) / Number(under));
  return figures ? Number(figures) / (percent ? 100 : 1) : numberNamed(text);
}
