// CSV, TSV and plain text. The parser sees the text as it was saved, so quotes follow RFC 4180.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { refuse, type Findings } from '../../base/findings.js';
import type { Place } from '../../base/place.js';
import { checkLimit } from '../bounds.js';
import type { TableOptions } from '../options.js';
import { ankiPreamble } from './anki.js';
import { Gatherer, MOST_ROWS } from './gather.js';
import type { Grid, Row } from './grid.js';
import { gapsPartCells, likeliestSeparator } from './separator.js';

/** Nothing but separators, or the rule under a header. */
const NO_CELLS = /^([\s,;]{2,}|\s*|\|[-:| ]{4,})$/;
/** Excel's way to state the separator. */
const STATED = /^"?sep=(.)"?[,;\t]*(?=\n|$)/i;
const NO_SEPARATOR = '\0';
const LINES_SAMPLED = 60;

export function parseDelimited(
  text: string,
  file: Place,
  { split }: TableOptions,
  findings: Findings,
): Grid {
  const lines = withEmptyRowsBare(text.split('\n'));
  const written = lines.filter((line) => !NO_CELLS.test(line));
  const sample = written
    .slice(0, MOST_ROWS)
    .filter((line) => !/^\s*(#|\/\/)(?!([\da-f]{6})?[,;\t|])/i.test(line));
  sample.length = Math.min(sample.length, LINES_SAMPLED);

  const anki = ankiPreamble(text);
  const stated = STATED.exec(text)?.[1];
  const given = stated ?? anki.separator;
  const { separator, isProse } =
    split === 'lines' ? {} : given ? { separator: given } : likeliestSeparator(sample, split);
  if (separator) checkWidth(written, separator, file);
  const hasGaps = !separator && split !== 'lines' && gapsPartCells(sample);

  const gather = (trimsEnds: boolean): Row[] => {
    const gatherer = new Gatherer(file, () => written.length);
    let last = 0;
    try {
      parse(lines.join('\n'), {
        delimiter: separator ?? NO_SEPARATOR,
        record_delimiter: '\n',
        from_line: stated ? 2 : 1,
        relax_column_count: true,
        relax_quotes: true,
        skip_empty_lines: true,
        ltrim: true,
        rtrim: trimsEnds,
        on_record: (record: string[], { records, empty_lines: gaps, lines: line }) => {
          // A row may run over several lines, and it is the first that opens with a quote or not.
          const opening = lines.slice(last, line).find(Boolean) ?? '';
          last = line;
          if (NO_CELLS.test(lines[line - 1] ?? '')) return [];
          const cells = hasGaps ? record.join().split(/\s{2,}/) : record;
          for (const column of anki.ownColumns) cells.fill('', column - 1, column);
          const isQuoted = /^\s*"/.test(opening);
          gatherer.add(records + gaps + (stated ? 1 : 0), cells.entries(), isQuoted);
          return [];
        },
      });
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      // Words after a closing quote show that the quotes are part of the text.
      if (trimsEnds) return gather(false);
      const row = lines.findIndex((line, at) => at >= last && line) + 1;
      const hint = 'close it, or write """" for the mark itself';
      refuse({ ...file, row }, 'a quotation mark is never closed', hint);
    }
    return gatherer.finish(findings, 'write it in quotes, as "#"');
  };
  const rows = gather(true);
  return { place: file, rows, typed: isProse ? 'prose' : separator ? undefined : 'lines' };
}

/** A spreadsheet may save a million rows of bare separators, and parsing them takes half a minute. */
function withEmptyRowsBare(lines: readonly string[]): string[] {
  let isInQuotes = false;
  return lines.map((line) => {
    if (line.includes('"') && line.replace(/[^"]+/g, '').length % 2 === 1) isInQuotes = !isInQuotes;
    return !isInQuotes && NO_CELLS.test(line) ? '' : line;
  });
}

/** Parsing a line of millions of cells takes seconds, so they are counted first. */
function checkWidth(lines: readonly string[], separator: string, file: Place): void {
  for (const line of lines.filter(({ length }) => length > 100_000))
    checkLimit('columns', line.split(separator).filter(Boolean).length, file);
}
