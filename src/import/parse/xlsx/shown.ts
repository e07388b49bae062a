// A number as its cell shows it.
import { format, isDateFormat } from 'numfmt';
import { cleanText } from '../../../base/text.js';
import { cellOf, type Cell } from '../grid.js';

/** The formats that a workbook names by number alone (ECMA-376, part 1, 18.8.30). */
const BUILT_IN: Record<number, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  37: '#,##0;(#,##0)',
  38: '#,##0;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
};
/** These are dates that each computer shows in its own way. */
const LOCAL_DATES = new Set<unknown>([14, 22, 27, 28, 29, 30, 31, 36, 50, 55, 56, 57, 58]);
const DAYS_TO_1904 = 1462;

export function shownNumber(
  number: number,
  style: string | number = 0,
  isFrom1904: boolean,
): { cell: Cell; isDate?: boolean } {
  if (LOCAL_DATES.has(style)) return { cell: cellOf('#DATE!') };
  const code = typeof style === 'string' ? style : BUILT_IN[style];
  const plain = String(Number(number.toPrecision(15)));
  if (!code || /^(general|@)$/i.test(code)) return { cell: cellOf(plain, number) };
  const shown = (value: number) =>
    cleanText(format(code, value, { throws: false, invalid: plain })).replace(/ ?\/ ?/, '/');
  if (!isDateFormat(code)) return { cell: cellOf(shown(number) || plain, number) };
  // A spreadsheet turns 1/2 into a date unasked, but not into a time of day.
  const isDate = number >= 1;
  return { cell: cellOf(shown(number + (isDate && isFrom1904 ? DAYS_TO_1904 : 0))), isDate };
}
