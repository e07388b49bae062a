// What to mind when printing on pre-cut sheets.
import { info, type Diagnostic } from '../base/diagnostics.js';
import { formatPages } from '../base/format.js';
import type { Print } from '../settings/print-keys.js';
import type { Stock } from '../settings/stock.js';
import type { Page } from './document.js';

export function stockAdvice({ name, columns }: Stock, { start }: Print): Diagnostic[] {
  const [row, column] = [Math.floor((start - 1) / columns) + 1, ((start - 1) % columns) + 1];
  const place = `the part-used sheet starts at place ${start}, in row ${row} and column ${column}`;
  return [
    ...(start > 1 ? [info('start', place)] : []),
    info('test-print', `try one sheet on plain paper, and hold it against ${name}`),
  ];
}

/** Which of a file's pages need which paper, where they differ. */
export function paperAdvice(pages: readonly Page[]): Diagnostic[] {
  const onStock = pages.filter(({ printout, drawing }) => printout.stockPages?.has(drawing));
  const [first] = onStock;
  if (!first) return [];
  const { stock, start } = first.printout.print;
  const numbersOf = (sheets: ReadonlySet<number>) =>
    pages.flatMap(({ sheet }, at) => (sheets.has(sheet) ? at + 1 : []));
  const all = numbersOf(new Set(onStock.map(({ sheet }) => sheet)));
  const partUsed = numbersOf(new Set([first.sheet]));
  const uses = [
    start > 1 &&
      partUsed.length < pages.length &&
      `the part-used sheet for ${formatPages(partUsed)}`,
    all.length < pages.length &&
      `${stock?.name} only for ${formatPages(all)}, with plain paper for the rest`,
  ].filter(Boolean);
  return uses.length > 0 ? [info('paper', `use ${uses.join('; and ')}`)] : [];
}
