// The bullets and numbers before the items of a list.
import { areDistinct, isMostly } from '../../base/arrays.js';
import { textsOf, type Row } from '../parse/grid.js';

/** Word's own bullets are in the private use area, and the one a level down is a lone letter o. */
const BULLET =
  /^([•◦▪▫‣⁃∙➢➤\uf000-\uf0ff]|[■□●○·►▶✓✔☐☑❖◆*–—-](?= (?![-+−×÷=] )|$)|o$) ?(?:\[[ xX]\] )?/;
/** It is one only before more than an ending such as -ing. */
const TIGHT_BULLET = /^(-)(?=\p{L})/u;
const NUMBER = /^[([Q]?(\d{1,4})[.)\]]\)?(?: |$|(?=\p{L}))/u;
const BARE_NUMBER = /^(\d{1,4}) (?=\p{L}{2})/u;
const LETTER = /^\(?([a-z]|[ivx]+)[.)](?: |$)/i;
const NUMBERED_ITEM = /(?:^| )\(?(\d{1,4})(?:[.)] |[.)](?=\p{L}))/u;
const ORDERS = [
  'a b c d e f g h i j k l m n o p q r s t u v w x y z',
  'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv',
];

/** Each row that has a mark, without it; if at least half have one, or in Markdown, any. */
export function marksIn(rows: readonly Row[], isMarkdown = false) {
  const startOf = ({ cells }: Row) => cells[0]?.text ?? '';
  // Only these can have one.
  const some = rows.filter((row) => /^(\P{L}|o$|\w{1,4}[.)])/u.test(startOf(row)));
  const found = (mark: RegExp) => some.flatMap((row) => mark.exec(startOf(row))?.[1] ?? []);
  const signs = found(BULLET);
  // Signs that each stand once, as - and * do in a table of them, are no bullets.
  const areBullets =
    (!areDistinct(signs) || signs.length === 1 || isMarkdown) && signs.some((one) => one !== 'o');
  const areLetters = ORDERS.some((order) =>
    isRun(found(LETTER).map((one) => order.split(' ').indexOf(one.toLowerCase()) + 1)),
  );
  const areBare = isRun(found(BARE_NUMBER).map(Number));
  const tight = some.filter((row) => TIGHT_BULLET.test(startOf(row)));
  const areTight =
    tight.length * 2 > rows.length && isMostly(tight, (row) => startOf(row).length > 5);
  const marks = [
    (areBullets || areTight) && BULLET,
    areTight && TIGHT_BULLET,
    NUMBER,
    areLetters && LETTER,
    areBare && BARE_NUMBER,
  ];
  const bare = new Map<Row, Row>();
  for (const row of some) {
    const mark = marks.find((one) => one && one.test(startOf(row)));
    if (mark)
      bare.set(row, {
        ...row,
        cells: row.cells.with(0, { ...row.cells[0], text: startOf(row).replace(mark, '') }),
      });
  }
  // A number may be part of the text, as in "2 dogs" or the date "3. Mai".
  const numbers = found(NUMBER).map(Number);
  const isDoubted = areBare || areTight || (!isMarkdown && !countsUp(numbers));
  const areLikely =
    areBare ||
    areTight ||
    isMostly(numbers.slice(1), (one, at) => countsUp([numbers[at] ?? 0, one]));
  return bare.size * 2 >= rows.length || (isMarkdown && bare.size > 0)
    ? { bare, isDoubted, areLikely }
    : undefined;
}

/** A list may start again at 1. */
function countsUp(numbers: readonly number[]): boolean {
  return numbers.slice(1).every((one, at) => one === 1 || one === (numbers[at] ?? 0) + 1);
}

function isRun(numbers: readonly number[]): boolean {
  return numbers[0] === 1 && numbers[1] === 2 && countsUp(numbers);
}

/** "1. red  4. pink" is two items, if every row is like it and the numbers make one run. */
export function inNumberedOrder(rows: readonly Row[]): Row[] | undefined {
  const items: Row[] = [];
  let count = 0;
  for (const row of rows) {
    const [before, ...parts] = textsOf(row.cells).join(' ').split(NUMBERED_ITEM, 20_000);
    if (before !== '' || parts.length > 19_000) return undefined;
    for (let at = 0; at < parts.length; at += 2, count++)
      items[Number(parts[at]) - 1] = {
        ...row,
        cells: [{ text: parts[at + 1]?.replace(/[,;]$/, '') ?? '' }],
      };
  }
  return count > rows.length && items.length === count && items.flat().length === count
    ? items
    : undefined;
}
