// Lengths as people write them. Each parser gives millimetres, or the reason why it can't.

export class ParseError {
  constructor(
    readonly reason: string,
    /** Where there is something better to say than how to write one. */
    readonly hint?: string,
  ) {}
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const INCH = 25.4;
export const POINTS_PER_MM = 72 / INCH;
const UNITS: Record<string, number> = {
  mm: 1,
  cm: 10,
  in: INCH,
  inch: INCH,
  inches: INCH,
  '"': INCH,
};
const LENGTH =
  /^([+-]?)(?:(\d+(?:\.\d+)?|\.\d+)|(?:(\d+) )?(\d+)\/([1-9]\d*)) ?(mm|cm|in|inch|inches|")?$/;

export const PAPERS = {
  a4: { name: 'A4', width: 210, height: 297 },
  letter: { name: 'Letter', width: 8.5 * INCH, height: 11 * INCH },
  legal: { name: 'Legal', width: 8.5 * INCH, height: 14 * INCH },
  a3: { name: 'A3', width: 297, height: 420 },
  a5: { name: 'A5', width: 148, height: 210 },
} as const;

/** `24mm`, `2.4cm`, `0.75in`, `3/4in` or `1¼in`. Only 0 needs no unit. */
export function parseLength(text: string, impliedUnit?: string): number | ParseError {
  const match = LENGTH.exec(plainForm(text));
  if (!match) return new ParseError('is not a length');
  const [, sign, decimal, whole = '0', over, under, unit = impliedUnit] = match;
  const scale = UNITS[unit ?? ''];
  const amount = decimal ? Number(decimal) : Number(whole) + Number(over) / Number(under);
  if (amount === 0) return 0;
  if (!scale) return new ParseError('has no unit');
  return (sign === '-' ? -amount : amount) * scale;
}

/** `47x70mm` or `47mm × 7cm`; one length is a square. */
export function parseSize(text: string): Size | ParseError {
  const [first = '', second = first, ...rest] = text.split(/[x×]/i);
  if (rest.length > 0) return new ParseError('has more than two sides');
  const height = parseLength(second);
  if (height instanceof ParseError) return height;
  const width = parseLength(first, LENGTH.exec(plainForm(second))?.[6]);
  return width instanceof ParseError ? width : { width, height };
}

/** One length, or two with a comma or a space between them. */
export function parseLengths(text: string): number[] | ParseError {
  // In 0,5mm the comma is more likely a decimal one.
  if (/^[+-]?0,0*[1-9]/.test(plainForm(text))) return new ParseError('has no unit');
  const lengths: number[] = [];
  for (const part of text.split(/,|(?<=[a-z"]) /i)) {
    const length = parseLength(part);
    if (length instanceof ParseError) return length;
    lengths.push(length);
  }
  return lengths.length > 2 ? new ParseError('has more than two lengths') : lengths;
}

/** What may be meant by lengths that lack a unit or have a decimal comma, of those that `isTaken`. */
export function lengthsMeant(text: string, isTaken: (text: string) => boolean): string[] {
  const plain = plainForm(text).replace(/ (?=[a-z×,"])|(?<=[x×]) /g, '');
  const readings = [plain.replace(/(?<=\d),(?=\d)/g, '.'), plain].map((one) =>
    // A space parts two lengths, unless a fraction follows it.
    one.replace(/, | (?!\d+\/)/g, ','),
  );
  const inUnit = (unit: string) =>
    readings.map((one) => one.replace(/(?<=\d)(?=,|$)/g, unit)).filter(isTaken);
  const inMm = inUnit('mm');
  // Where millimetres would do, a larger unit is likely only for a fraction.
  const others = inMm.length === 0 || /^-?0?\.|\//.test(plain) ? ['cm', 'in'] : [];
  return [...new Set([...inMm, ...others.flatMap(inUnit)])];
}

function plainForm(text: string): string {
  const spelt = text.replace(/[¼-¾⅐-⅞]/, (fraction) => ` ${fraction.normalize('NFKC')}`);
  return spelt.replace('⁄', '/').replace('−', '-').replace(/\s+/g, ' ').trim().toLowerCase();
}
