// Word files: each kind of table is a list to choose from, and so is the rest of the text.
import { group, range } from 'd3-array';
import { areDistinct, sumOf } from '../../../../base/arrays.js';
import type { Place } from '../../../../base/diagnostics.js';
import { formatList, quote } from '../../../../base/format.js';
import { cleanText } from '../../../../base/text.js';
import type { Archive } from '../../archive.js';
import { parseDelimited } from '../../delimited.js';
import { GridBuilder } from '../../grid-builder.js';
import { namedTable, noting, type Grid, type Table } from '../../grid.js';
import { headingsAsItems } from '../../titles.js';
import { linksOf } from '../links.js';
import { bodyOf, isWritten, type Paragraph, type WordRow, type WordTable } from './body.js';
import { letteredLevels, stylesIn, type Style } from './styles.js';

const CHOICES = 'abcdef';
const LONGEST_NAME = 40;

export function parseTables(archive: Archive, file: Place, main: string): Table[] {
  if (!archive.entryAt(main)) throw new Error('its text is missing');
  const links = linksOf(archive, main);
  const styleOf = stylesIn(links.xmlOf('styles'));
  const { paragraphs, tables } = bodyOf(archive.xmlAt(main), styleOf, links, file);
  const isLettered = letteredLevels(links.xmlOf('numbering'));
  const written = paragraphs.filter(isWritten);
  const headings = written.flatMap(({ isHeading, text }) => (isHeading ? text : []));
  const rows = sumOf(tables, (table) => table.rows.length);
  const isItem = headingsAsItems(headings, written.length + rows);
  const isTitle = (one: Paragraph) => one.isHeading && !isItem(one.text);
  const titles = written.filter(isTitle);
  const lines = written.length - titles.length;
  const untitled = paragraphs.map((one) =>
    isTitle(one) ? { ...one, text: '', pictures: [] } : one,
  );
  const text = textOf(untitled, linesOf(untitled, isLettered), file);
  const lists = listsOf(tables, file);
  // Any line beside a table may be an item.
  const beside = lines > 0 ? [{ ...text, name: 'text', isAside: lists.length > 1 }] : [];
  const all = lines > rows * 2 ? [...beside, ...lists] : [...lists, ...beside];
  const [first = text, ...others] = tables.length > 0 ? all : [];
  const named = formatList(titles.flatMap((one) => cleanText(one.text) || []).map(quote));
  const grid: Table['grid'] = (options) =>
    noting(first.grid(options), named && `the title ${named}`);
  return [{ ...first, grid }, ...others];
}

/** Each item has a bullet, or its letter as one of a few choices. One with others under it may be their heading. */
function linesOf(
  paragraphs: readonly Paragraph[],
  isLettered: (style: Style) => boolean,
): string[] {
  const isInRun = (at: number) => paragraphs[at]?.isListed && isLettered(paragraphs[at]);
  let [start, isFew] = [0, false];
  return paragraphs.map(({ isListed, level = 0, text }, at) => {
    const next = paragraphs[at + 1];
    if (!isInRun(at) || !isInRun(at - 1)) {
      start = at;
      isFew =
        Boolean(isInRun(at) && isInRun(at + 1)) &&
        !range(CHOICES.length + 1).every((more) => isInRun(at + more));
    }
    const isParent =
      next?.isListed && ((next.level ?? 0) > level || (!isInRun(at) && isInRun(at + 1)));
    if (!isListed || isParent || !text.trim()) return text;
    return `${isFew ? `${CHOICES[at - start]})` : '•'} ${text.trim()}`;
  });
}

/** As if it had been pasted. */
function textOf(paragraphs: readonly Paragraph[], lines: readonly string[], file: Place): Table {
  return parseDelimited(lines.join('\n'), file, 'typed', (builder) => {
    let row = 1;
    for (const [at, one] of paragraphs.entries()) {
      for (const picture of one.pictures) builder.addPicture(row, 0, picture, picture.isAfloat);
      if (!one.hasPlain || one.isHeading) builder.bold.add(row);
      row += lines[at]?.split('\n').length ?? 1;
    }
  });
}

/** Tables that start with the same row are one list, as a long one may be broken at each page. */
function listsOf(tables: readonly WordTable[], file: Place): Table[] {
  const startOf = ({ rows }: WordTable) => rows[0]?.cells.map(({ text }) => cleanText(text)).join();
  const kinds = [...group(tables, startOf).values()];
  const titles = kinds.map(([first]) => cleanText(first?.title ?? ''));
  const areNames =
    areDistinct([...titles, 'text', 'all', '']) &&
    titles.every(({ length }) => length <= LONGEST_NAME);
  const lists = kinds.map((kind, at) => {
    const name = (areNames && titles[at]) || `table ${at + 1}`;
    const table = namedTable(name, kinds.length, file, (place) => gridOf(kind, place));
    return { ...table, rows: sumOf(kind, ({ rows }) => rows.length) };
  });
  // A table of a row or two may be a form for a name and a date.
  return lists.toSorted((a, b) => Number(a.rows < 3) - Number(b.rows < 3));
}

function gridOf(tables: readonly WordTable[], place: Place): Grid {
  const builder = new GridBuilder({ place });
  let before = 0;
  for (const { rows, count } of tables) {
    const above = new Map<number, string>();
    const columnsOf = columnFinder(rows);
    for (const row of rows) {
      const [number, columns] = [before + row.number, columnsOf(row)];
      const texts = row.cells.map(({ text, isMerged }, at): [number, string] => {
        const column = columns[at] ?? at;
        if (!isMerged) above.set(column, text.replaceAll('\t', ' '));
        return [column, above.get(column) ?? ''];
      });
      builder.add(number, texts);
      for (const [at, { pictures }] of row.cells.entries())
        for (const picture of pictures) builder.addPicture(number, columns[at] ?? at, picture);
      if (row.isHeader ?? !row.cells.some(({ hasPlain }) => hasPlain)) builder.bold.add(number);
    }
    before += count;
  }
  return builder.finish();
}

/** Dragging a border leaves slivers in Word's own grid, so that counts only where cells are merged. */
function columnFinder(rows: readonly WordRow[]): (row: WordRow) => number[] {
  const startsOf = ({ indent, cells }: WordRow) => {
    let start = indent;
    return cells.map(({ span }) => (start += span) - span);
  };
  const widest = rows.reduce((most, row) => (row.cells.length > most.cells.length ? row : most));
  const edges = startsOf(widest);
  return (row) => {
    let last = -1;
    return startsOf(row).map((start, at) => {
      const under =
        row.cells.length === edges.length ? at : edges.findLastIndex((edge) => edge <= start);
      return (last = Math.max(last + 1, under));
    });
  };
}
