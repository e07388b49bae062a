// Fits a table across a sheet: the width of its side, which blocks go together, and how tall their headings are.
import { sumOf } from '../../base/arrays.js';
import { rect } from '../../drawing/geometry.js';
import type { Theme } from '../../theme/theme.js';
import { lengthAt, levelFor, splitEvenly } from '../share.js';
import { PADDING, underFigure } from './areas.js';
import { lengthOf } from './model.js';
import type { Block, Column, Heading, Part, Row, Table } from './model.js';
import { LEAST_TYPE, fullWidth, heightAt, sizeIn, wordWidth } from './words.js';

const SIDE = { least: 10, toWrite: 40, ofTotal: 22 };
/** A longer word is broken, and doesn't widen its column. */
const LONGEST_WORD = 52;
/** Columns are squeezed this far only where the sheet can't hold even one block. */
const NARROWEST = 8.5;
const HEAD = { least: 6, toWrite: 10, typeSize: 3.1 };

/** Widths to try for the rows' headings, from one line each down to two or three. The `broken` ones part a word. */
export function sideWidths(table: Table, width: number, typeSize: number, theme: Theme) {
  const isReaching = table.blocks.some(
    ({ totalsUnder, columns }) => totalsUnder && totalsUnder !== columns[0],
  );
  const rows = [{ title: table.corner }, ...table.rows].filter(
    ({ kind }: Row) => kind !== 'heading' && !(kind === 'total' && isReaching),
  );
  const widest = (wordsOf: (row: Row) => number) =>
    Math.max(
      SIDE.least,
      ...rows.map((row: Row) => {
        const figure = row.figure ? (row.figure.width ?? row.figure.size) + PADDING.row : 0;
        return figure + 2 * PADDING.row + wordsOf(row);
      }),
    );
  const onOneLine = (row: Row) => {
    if (row.kind !== 'total') return row.isToWrite ? SIDE.toWrite : fullWidth(row, typeSize, theme);
    // A long total takes more lines, and not the room of the scores.
    const full = fullWidth(row, Math.min(typeSize, 4.4), theme) + 0.1;
    return Math.min(full, Math.max(SIDE.ofTotal, full * 0.4));
  };
  // Some air after the longest name.
  const wanted = widest((row) => onOneLine(row) * (row.kind || row.isToWrite ? 1 : 1.1));
  const tight = widest((row) =>
    Math.max(wordWidth(row, LEAST_TYPE, theme), onOneLine(row) * (row.isToWrite ? 0.7 : 0.5)),
  );
  const widths = [
    Math.min(wanted, width * 0.42),
    Math.min(wanted, width * 0.28),
    Math.min(tight, width * 0.28),
  ];
  const forWords = widest((row) => wordWidth(row, LEAST_TYPE, theme));
  const atLeast = (least: number) => [...new Set(widths.map((one) => Math.max(least, one)))];
  return {
    whole: forWords <= width / 2 ? atLeast(forWords) : [],
    broken: atLeast(SIDE.least).filter((one) => one < forWords),
  };
}

/** The blocks of each sheet, with the widths of their columns. */
export function acrossSheets(
  { blocks }: Table,
  room: number,
  theme: Theme,
): Part['blocks'][] | undefined {
  const leastOf = (heading: Heading) =>
    Math.min(LONGEST_WORD, wordWidth(heading, LEAST_TYPE, theme) + 2 * PADDING.column);
  const claimsOf = (block: Block) => {
    const wanted = (item: Column) => Math.max(item.cell.width, leastOf(item));
    const all = sumOf(block.columns, wanted);
    const hardest = NARROWEST * block.columns.length;
    const isShared = blocks.filter(({ over }) => over === block.over).length > 1;
    const forOver = block.over && !isShared ? leastOf(block.over) : 0;
    const total = Math.max(hardest, Math.min(room, Math.max(all, forOver)));
    const kept = (total - hardest) / (all - hardest);
    const claims = block.columns.map((item) => ({
      item,
      least: NARROWEST + (wanted(item) - NARROWEST) * kept,
      share: item.cell.share,
    }));
    return { block, claims, total };
  };
  return splitEvenly(blocks.map(claimsOf), room, { sizeOf: ({ total }) => total })?.map((run) => {
    const level = levelFor(
      run.flatMap(({ claims }) => claims),
      room,
    );
    return run.map(({ block, claims }) => ({
      block,
      columns: claims.map((claim) => ({ item: claim.item, size: lengthAt(claim, level) })),
    }));
  });
}

/** Each heading over the blocks, once, with where it starts and how wide it is. */
export function spansOf(blocks: Part['blocks']) {
  const spans: { over?: Heading; x: number; width: number }[] = [];
  let x = 0;
  for (const { block, columns } of blocks) {
    const width = lengthOf(columns);
    const last = spans.at(-1);
    if (last && last.over === block.over) last.width += width;
    else spans.push({ over: block.over, x, width });
    x += width;
  }
  return spans;
}

/** The least height of each band. */
export function headOf(
  blocks: Part['blocks'],
  side: number,
  table: Table,
  theme: Theme,
): Part['head'] {
  const heightOf = (heading: Heading | undefined, width: number) => {
    if (!heading) return 0;
    const { words } = underFigure(heading, rect(0, 0, width, 0));
    const size = sizeIn(heading, { ...words, height: 12 }, HEAD.typeSize, theme);
    const own = heading.isToWrite ? HEAD.toWrite - 2 : heightAt(heading, words.width, size, theme);
    return Math.max(HEAD.least, own - words.height);
  };
  const columns = blocks.flatMap((one) => one.columns);
  return {
    over: Math.max(...spansOf(blocks).map(({ over, width }) => heightOf(over, width))),
    above: Math.max(...blocks.map((one) => heightOf(one.block.above, lengthOf(one.columns)))),
    columns: Math.max(
      heightOf({ title: table.corner }, side),
      ...columns.map(({ item, size }) => heightOf(item, size)),
    ),
  };
}
