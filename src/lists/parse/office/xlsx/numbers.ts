// What a cell's format makes of its number or its text.
import { format, getLocale, isDateFormat } from 'numfmt';
import { cleanText } from '../../../../base/text.js';
import { UNKNOWN_CELL } from '../../../contents.js';
import type { Cell } from '../../grid.js';

/** The formats that a workbook names by number alone (ECMA-376, part 1, 18.8.30). */
// prettier-ignore
const BUILT_IN: Record<number, string> = {
  0: 'General', 1: '0', 2: '0.00', 3: '#,##0', 4: '#,##0.00', 9: '0%', 10: '0.00%', 11: '0.00E+00',
  12: '# ?/?', 13: '# ??/??', 15: 'd-mmm-yy', 16: 'd-mmm', 17: 'mmm-yy', 18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM', 20: 'h:mm', 21: 'h:mm:ss', 37: '#,##0;(#,##0)', 38: '#,##0;(#,##0)',
  39: '#,##0.00;(#,##0.00)', 40: '#,##0.00;(#,##0.00)', 41: '#,##0;(#,##0);-', 45: 'mm:ss',
  43: '#,##0.00;(#,##0.00);-', 46: '[h]:mm:ss', 47: 'mm:ss.0', 48: '##0.0E+0', 49: '@',
};
/** Each computer shows these in its own currency, and the other numbers as its own form of date. */
const LOCAL_MONEY = new Set<unknown>([5, 6, 7, 8, 42, 44]);
const LOCAL_DATE = /^\[\$-(F800|F400|x-sys)/i;
const DURATION = /\[(h+|m+|s+)\]/i;
const DAYS_TO_1904 = 1462;

/** A format's code, or the number of a built-in one. */
export type Format = string | number;

export function shownNumber(number: number, style: Format = 0, isFrom1904 = false): Cell {
  const plain = String(Number(number.toPrecision(15)));
  if (LOCAL_MONEY.has(style)) return { text: plain, standIn: UNKNOWN_CELL.money, number };
  const code = typeof style === 'string' ? style : style > 163 ? 'General' : BUILT_IN[style];
  const shown = (own: string, value: number) =>
    cleanText(format(own, value, { throws: false, invalid: plain })).replace(/ ?\/ ?/, '/');
  // Under 1, it is a time of day.
  const day = number + (number >= 1 && isFrom1904 && !DURATION.test(code ?? '') ? DAYS_TO_1904 : 0);
  if (code === undefined || LOCAL_DATE.test(code))
    return { text: shown(number < 1 ? 'h:mm' : 'yyyy-mm-dd', day), standIn: UNKNOWN_CELL.date };
  if (/^(general|@|)$/i.test(code)) {
    // A long whole number is a code, whose digits all count.
    const isAsTyped = plain.length < 11 || /^\d+$/.test(plain);
    return { text: isAsTyped ? plain : shown('General', number), number };
  }
  if (isDateFormat(code)) return { text: shown(inKnownLocale(code), day) };
  return { text: shown(code, number), number };
}

/** Such a format as `;;;` hides it. */
export function shownText(text: string, style: Format = 0): string {
  const hasOwn = typeof style === 'string' && /;|@/.test(style);
  return hasOwn && text ? format(style, text, { throws: false, invalid: text }) : text;
}

/** numfmt lacks some, such as Spain's C0A. A locale's lowest ten bits are its language. */
function inKnownLocale(code: string): string {
  return code.replace(/(?<=\[\$-)[\da-f]{1,4}(?=\])/i, (hex) => {
    const locale = parseInt(hex, 16);
    return getLocale(locale) ? hex : (0x400 + (locale % 0x400)).toString(16);
  });
}
