import * as z from 'zod';
import { formatCount, formatList, quote } from '../../base/format.js';
import { overLimit } from '../../base/limits.js';
import { characterCount, characters, splitOn } from '../../base/text.js';
import { colour } from '../../settings/colour.js';
import * as field from '../../settings/fields.js';
import { flag, key, section } from '../../settings/keys.js';

const PLAIN = '.';
const MOST_SQUARES = 100;
const LONGEST_MARK = 4;

const label = field.text(60);
const meaning = field.keys({ label: label.optional(), colour: colour().optional() });
type WrittenMeaning = string | { label?: string; colour?: string; color?: string };

const legend = z.record(
  z.string(),
  field.typed<WrittenMeaning>()(field.orJust('label', label, meaning)),
  { error: 'a line for each mark, such as W: { label: Double word, colour: gold }' },
);

export const BOARD_KEYS = {
  columns: flag(field.whole(1, MOST_SQUARES).optional(), 'Squares across', {
    plainFlag: 'board-columns',
    claims: (written) => /^[\d\s.-]+$/.test(written),
  }),
  rows: flag(field.whole(1, MOST_SQUARES).optional(), 'Squares down'),
  lettered: flag(field.yesOrNo().default(true), 'Faint letters; --no-lettered is blank'),
  squares: key(
    field
      .listOrLine(field.list(field.text(MOST_SQUARES * (LONGEST_MARK + 1)), MOST_SQUARES), /\n/)
      .optional(),
    'Rows of marks, with . for a plain square',
  ),
  legend: key(legend.optional(), "Each mark's label and colour"),
};

export type Legend = z.output<typeof legend>;

export const boardSection = section(BOARD_KEYS, ({ squares, legend: meanings = {} }, fault) => {
  const known = Object.keys(meanings);
  for (const mark of known) {
    if (mark === PLAIN || /\s/.test(mark) || !mark || characterCount(mark) > LONGEST_MARK)
      fault(
        ['legend', mark],
        "can't be a mark",
        `use up to ${LONGEST_MARK} characters with no space, and keep . for plain squares`,
      );
  }
  if (!squares && known.length > 0)
    fault(['legend'], 'has no squares to mark', 'add squares, with a row of marks on each line');
  const rows = (squares ?? []).map((row) => marksIn(row, meanings));
  const width = rows[0]?.length ?? 0;
  const reported = new Set([PLAIN, ...known]);
  for (const [at, row] of rows.entries()) {
    if (row.length !== width)
      fault(
        ['squares', at],
        `has ${formatCount(row.length, 'square')}, and the first row has ${width}`,
        'fill it out with . for each plain square',
      );
    else if (at === 0 && width > MOST_SQUARES)
      fault(['squares', at], overLimit(width, 'squares', MOST_SQUARES), 'use fewer');
    for (const mark of row) {
      if (reported.has(mark)) continue;
      reported.add(mark);
      const others =
        known.length > 0
          ? `, or use ${formatList(known, 'or')}`
          : ', such as legend: { W: Double word }';
      fault(['squares', at], `the legend has no ${quote(mark)}`, `add it there${others}`);
    }
  }
});

/** Spaces part the marks. In a row with none, each character is one. */
export function marksIn(row: string, meanings: Legend): string[] {
  return row.includes(' ') || Object.hasOwn(meanings, row) ? splitOn(/ /, row) : characters(row);
}
