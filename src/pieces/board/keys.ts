import * as z from 'zod';
import { msg, setting } from '../../base/diagnostics.js';
import { formatCount, formatList, quote } from '../../base/format.js';
import { overLimit } from '../../base/limits.js';
import { characterCount, characters, splitOn } from '../../base/text.js';
import { colour } from '../../settings/colour.js';
import * as field from '../../settings/fields.js';
import { key, section } from '../../settings/keys.js';

const PLAIN = '.';
export const MOST_SQUARES = 100;
const LONGEST_MARK = 4;

const label = field.text(60);
const meaning = field.keys({ label: label.optional(), colour: colour().optional() });
type WrittenMeaning = string | { label?: string; colour?: string; color?: string };

const legend = z.record(
  z.string(),
  field.typed<WrittenMeaning>()(field.orJust('label', label, meaning)),
  { error: 'a line for each mark, such as W: { label: Double word, colour: gold }' },
);

const side = field.whole(1, MOST_SQUARES).optional();
const rowsOfMarks = field.list(field.text(MOST_SQUARES * (LONGEST_MARK + 1)), MOST_SQUARES);

// prettier-ignore
export const BOARD_KEYS = {
  columns: key(side, 'Squares across', { flag: 'board-columns', label: 'Squares across' }),
  rows: key(side, 'Squares down', { flag: 'rows', label: 'Squares down' }),
  lettered: key(field.yesOrNo().default(true), 'Faint letters; --no-lettered is blank', {
    flag: 'lettered', label: 'Faint letters on the board',
  }),
  squares: key(field.listOrLine(rowsOfMarks, /\n/).optional(), 'Rows of marks, with . for a plain square', {
    label: 'Marked squares', widget: 'lines', help: 'A row to a line, with a dot for a plain square: W . . W',
  }),
  legend: key(legend.optional(), "Each mark's label and colour", {
    label: 'What the marks mean', entry: 'mark', help: 'A mark is what you typed for a square, such as W.',
  }),
};

export type Legend = z.output<typeof legend>;

export const boardSection = section(BOARD_KEYS, ({ squares, legend: meanings = {} }, report) => {
  const known = Object.keys(meanings);
  for (const mark of known) {
    if (mark === PLAIN || /\s/.test(mark) || !mark || characterCount(mark) > LONGEST_MARK) {
      const hint = `use up to ${LONGEST_MARK} characters with no space, and keep . for plain squares`;
      report(['legend', mark], "can't be a mark", hint);
    }
  }
  if (!squares && known.length > 0)
    report(
      ['legend'],
      'has no squares to mark',
      'give the marked squares too, with a row of marks on each line',
    );
  const rows = (squares ?? []).map((row) => marksIn(row, meanings));
  const width = rows[0]?.length ?? 0;
  const reported = new Set([PLAIN, ...known]);
  for (const [at, row] of rows.entries()) {
    if (row.length !== width)
      report(
        ['squares', at],
        `has ${formatCount(row.length, 'square')}, and the first row has ${width}`,
        'fill it out with . for each plain square',
      );
    else if (at === 0 && width > MOST_SQUARES)
      report(['squares', at], overLimit(width, 'squares', MOST_SQUARES), 'use fewer');
    for (const mark of row) {
      if (reported.has(mark)) continue;
      reported.add(mark);
      const others = known.length > 0 ? `, or use ${formatList(known, 'or')}` : '';
      const hint = msg`say what it means with ${setting('board.legend')}${others}`;
      report(['squares', at], `the mark ${quote(mark)} has no meaning`, hint);
    }
  }
});

/** Spaces part the marks. In a row with none, each character is one. */
export function marksIn(row: string, meanings: Legend): string[] {
  return row.includes(' ') || Object.hasOwn(meanings, row) ? splitOn(/ /, row) : characters(row);
}
