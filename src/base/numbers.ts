// Numbers as spreadsheets save them.
import { ParseError } from './lengths.js';

/** Text such as `3`, `3,0`, `+3.5`, `'3` or `1 200`. Never guesses what `1,200` means. */
export function parseNumber(cell: string | number): number | ParseError {
  // Twelve digits drop the noise that formulas leave, as in 2.9999999999999996.
  if (typeof cell === 'number') {
    if (Number.isInteger(cell) && Math.abs(cell) < 1e12) return cell;
    return Number.isFinite(cell) ? Number(cell.toPrecision(12)) : notANumber;
  }
  if (/^\d{1,9}$/.test(cell)) return Number(cell);
  const text = cell
    .normalize('NFKC')
    .replace(/^'|^="(.*)"$/, '$1')
    .replace(/^[−–]/, '-');
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
    return new ParseError('could be thousands or a decimal');
  }
  const grouped = /^([+-]?\d{1,3}([ '’.,])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?$/.exec(text);
  const plain =
    grouped && !/^[+-]?0/.test(text)
      ? (grouped[1] ?? '').replace(/[^\d+-]/g, '') + (grouped[3] ?? '')
      : text;
  const isNumber = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d{1,2})?$/i.test(plain);
  return isNumber ? parseNumber(Number(plain.replace(',', '.'))) : notANumber;
}

const notANumber = new ParseError('is not a number');

/** Also true of shares and prices, and of numbers too ambiguous to read. */
export function looksNumeric(cell: string | number): boolean {
  if (typeof cell === 'number') return true;
  return /\p{N}/u.test(cell) && parseNumber(cell.replace(/^[$€£] ?| ?[%€]$/, '')) !== notANumber;
}
