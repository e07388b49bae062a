// A number as its cell shows it.
import { format, isDateFormat } from 'numfmt';
import { cleanText } from '../../../base/text.js';
import { UNSHOWN } from '../../contents.js';
import type { Cell } from '../grid.js';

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
const DAYS_TO_1904 = 1462;

export function shownNumber(number: number, style: string | number = 0, isFrom1904 = false): Cell {
  if (LOCAL_MONEY.has(style)) return { text: UNSHOWN.money, number };
  const code = typeof style === 'string' ? style : style > 163 ? 'General' : BUILT_IN[style];
  if (code === undefined || LOCAL_DATE.test(code)) return { text: UNSHOWN.date };
  const plain = String(Number(number.toPrecision(15)));
  if (/^(general|@|)$/i.test(code)) return { text: plain, number };
  const shown = (value: number) =>
    cleanText(format(code, value, { throws: false, invalid: plain })).replace(/ ?\/ ?/, '/');
  if (!isDateFormat(code)) return { text: shown(number), number };
  // Under 1, it is a time of day.
  return { text: shown(number + (number >= 1 && isFrom1904 ? DAYS_TO_1904 : 0)) };
}
