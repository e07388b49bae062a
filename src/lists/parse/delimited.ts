// CSV, TSV and typed lines. Quotes follow RFC 4180, and one that quotes no cell is plain text.
import { parse } from 'csv-parse/browser/esm/sync';
import type { Place } from '../../base/diagnostics.js';
import { checkLimit } from '../../base/limits.js';
import { COMMENT, GridBuilder } from './grid-builder.js';
import type { Grid, Table } from './grid.js';
import { isSentence, separatorOf, type Separator } from './separator.js';

/** An Anki export opens with lines such as `#separator:tab` and `#deck column:1`. */
const ANKI_HEADER =
  /^(#(separator|html|columns|tags|deck|notetype|if matches|match scope|\w+ column) *:.*\n)+/i;
const ANKI_SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);

/** Nothing but separators. */
const NO_CELLS = /^(?![,;]$)[ \t\xa0\u3000,;]+$/gm;
/** Excel's way to state the separator. */
const STATED = /^"?sep=(.)"?[,;\t]*(?=\n|$)/i;
const LINES_SAMPLED = 60;
/** A zero-width space, which cleaning a cell takes out again. It hides what follows from the parser. */
const SHIELD = '\u200b';

type Form = 'csv' | 'typed' | 'markdown';
type Take = (number: number, cells: string[]) => void;

/** `adorn` adds what a document has besides its text. */
export function parseDelimited(
  whole: string,
  place: Place,
  form: Form,
  adorn?: (builder: GridBuilder) => void,
): Table {
  const anki = ankiHeader(whole);
  const sign = STATED.exec(whole)?.[1] ?? anki?.separator;
  // A spreadsheet may save a million rows of bare separators, and parsing them takes half a minute.
  const text = (anki?.text ?? whole.replace(STATED, '')).replace(NO_CELLS, '');
  const written = text.split('\n').filter(Boolean);
  const start = written.slice(0, 10 * LINES_SAMPLED);
  const sample = start.filter((line) => !COMMENT.test(line)).slice(0, LINES_SAMPLED);

  const gridBy = (separator?: Separator): Grid => {
    const about = anki?.about ?? { isTyped: true, markup: form === 'markdown' ? form : undefined };
    const count = () => written.length;
    const builder = new GridBuilder({ ...about, place, separator: separator?.kind }, count);
    for (const line of written.filter(({ length }) => length > 100_000))
      checkLimit('columns', line.split(separator?.sign ?? '\0').filter(Boolean).length, place);
    eachRecord(text, separator?.sign, form, (number, record) => {
      const [line = ''] = record;
      const isLine = line.length < 1_000 && !COMMENT.test(line);
      const cells = (isLine && separator?.split?.(line)) || record;
      for (const column of anki?.ownColumns ?? []) cells.fill('', column - 1, column);
      const isPunctuated = separator && !/[\t|]/.test(separator.sign ?? '') && form !== 'csv';
      builder.add(number, cells.entries(), isPunctuated ? record.join(separator.sign) : undefined);
    });
    adorn?.(builder);
    return builder.finish();
  };
  // Each answer to a question reads it again, and nearly always with the same separator.
  const grids: Record<string, Grid> = {};
  return {
    grid(options) {
      const found = sign ? ({ kind: 'plain', sign } as const) : separatorOf(sample, options);
      const separator = options.split === 'lines' ? undefined : found;
      return (grids[`${separator?.kind} ${separator?.sign}`] ??= gridBy(separator));
    },
  };
}

function eachRecord(text: string, sign: string | undefined, form: Form, take: Take): void {
  const delimiter = sign ?? '\0';
  const end = `[\\n\\u{${delimiter.codePointAt(0)?.toString(16)}}]`;
  // The commonest quoted cell needs no care.
  const plain = sign ? `(?!"[\\w.-]*"${end})` : '';
  const opening = RegExp(`(?<=^|${end})${plain} *"(?:([^"]*(?:""[^"]*)*)" *(?=${end}|$))?`, 'gu');
  const shield = (all: string, inner?: string) => {
    const joinsRows =
      inner?.includes('\n') && inner.split('\n').every((line) => line.includes('\t'));
    const isSpeech = form !== 'csv' && !sign && isSentence(inner ?? '');
    return inner === undefined || joinsRows || isSpeech ? SHIELD + all : `"${SHIELD}${inner}"`;
  };
  let width = 0;
  const add = (number: number, record: string[]): [] => {
    const isSpaced = () => record.slice(1).some((cell) => cell[0] === ' ');
    if (record.length > 1) width ||= isSpaced() ? Infinity : record.length;
    take(number, record.length > width && sign ? rejoined(record, sign, width) : record);
    return [];
  };
  // With no quotes there is nothing to parse, and splitting is ten times as quick.
  if (!text.includes('"'))
    text.split('\n').forEach((line, at) => line && add(at + 1, line.split(delimiter)));
  else
    parse(text.replace(opening, shield), {
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      delimiter,
      record_delimiter: '\n',
      on_record: (record: string[], { records, empty_lines: gaps }) => add(records + gaps, record),
    });
}

/** Where cells are parted by a bare comma, one with a space after it in too long a row is punctuation. */
function rejoined(cells: string[], sign: string, width: number): string[] {
  const fewer = cells.join('\0').replaceAll('\0 ', `${sign} `).split('\0');
  return /[,;]/.test(sign) && fewer.length === width ? fewer : cells;
}

function ankiHeader(text: string) {
  const [header] = ANKI_HEADER.exec(text) ?? [];
  if (!header) return undefined;
  const valueOf = (key: string) => RegExp(`^#${key} *:(.+)`, 'im').exec(header)?.[1];
  const separator = valueOf('separator') ?? '';
  const html = valueOf('html')?.trim().toLowerCase();
  const row = header.split('\n').findIndex((line) => /^#columns *:/i.test(line)) + 1;
  return {
    /** The same text with the header emptied, but for its names of the columns. */
    text: header.replace(/^#columns *:|^#.*/gim, '') + text.slice(header.length),
    about: {
      origin: 'anki',
      header: row || 'none',
      markup: html ? (html === 'true' ? 'html' : 'none') : undefined,
    },
    separator: ANKI_SEPARATORS.get(separator.trim().toLowerCase()) ?? /^.$/.exec(separator)?.[0],
    /** Those, counted from 1, that Anki adds for itself. */
    ownColumns: (header.match(/(?<= column *: *)\d+/gi) ?? []).map(Number),
  } as const;
}
