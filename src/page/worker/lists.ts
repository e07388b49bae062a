// Has the core read what was typed, pasted or opened, and gives it as rows for the table.
import { DiagnosticError, deckError, msg, setting } from '../../base/diagnostics.js';
import { splitOn } from '../../base/text.js';
import { fieldName } from '../../base/traits.js';
import {
  checkTableOptions,
  readList,
  typedRows,
  type LetterRow,
  type Source,
  type TableOptions,
  type UncheckedList,
} from '../../engine/index.js';
import { failureOf } from '../failure.js';
import { SOURCES } from '../messages.js';
import {
  FIELD,
  cellsOfTraits,
  newId,
  type Input,
  type ListOptions,
  type Read,
  type Row,
} from '../model/deck.js';
import { askForFile } from './channel.js';

/** It is only shown, until the person has said which it is. */
const LIKELIEST_ENCODING = 'windows-1252';

/** `hasPhrases` says that it is added to rows that have spaces in them. */
export async function readInput(input: Input & { hasPhrases: boolean }): Promise<Read> {
  const { from, options, hasPhrases } = input;
  try {
    if ('text' in from) return toRead(await readTyped(from.text, options, hasPhrases), options);
    const contents = await askForFile({ fileId: from.fileId });
    return toRead(await readFile({ name: from.name, contents }, options), options);
  } catch (error) {
    const { errors } = failureOf(error);
    return { rows: [], options, columns: [], sheets: [], errors, warnings: [] };
  }
}

/** One line is read as the command reads typed letters, so that it may hold ranges such as 1..20. */
async function readTyped(
  text: string,
  given: ListOptions,
  hasPhrases: boolean,
): Promise<UncheckedList> {
  const source = SOURCES.typed;
  const options = tableOptionsOf(given);
  const line = text.trim();
  const mayBePhrase = hasPhrases && line.includes(' ');
  if (!/[\n\t]|^[{[]./.test(line) && !mayBePhrase && Object.keys(options).length === 0) {
    const rows = line ? typedRows(line, { source }) : [];
    return { rows, hasSettings: false, options, errors: [], warnings: [] };
  }
  const list = await readList({ name: source, contents: text }, options);
  if (!list.hasSettings) return list;
  const hint = msg`open it as a file, or use its letters alone with ${setting('sheet', 'letters')}`;
  const message = "this is a saved deck's text, with settings that a list can't have";
  throw deckError('invalid', { source }, message, hint);
}

export async function readFile(source: Source, given: ListOptions): Promise<UncheckedList> {
  try {
    return await readList(source, tableOptionsOf(given));
  } catch (error) {
    const [first] = error instanceof DiagnosticError ? error.diagnostics : [];
    if (first?.code !== 'encoding') throw error;
    const hint = given.encoding ? 'choose another language' : 'save it as "CSV UTF-8" or .xlsx';
    const refusal = deckError('encoding', first.place, "this can't be read as text", hint);
    if (given.encoding) throw refusal;
    const encoding = LIKELIEST_ENCODING;
    const list = await readList(source, { ...tableOptionsOf(given), encoding }).catch(() => {
      throw refusal;
    });
    const reason = "the file doesn't say which language its letters are from";
    return { ...list, question: { reason, answers: [{ encoding }] } };
  }
}

export function toRead(list: UncheckedList, given: ListOptions): Read {
  const { rows, question, errors, warnings } = list;
  const { columns: roles = [], table } = rows[0] ?? {};
  const options = listOptionsOf(list.options);
  const headings = roles.length > 0 ? (table?.headings ?? []) : [];
  const columns = headings.map((heading, at): Read['columns'][number] => {
    const role = roles[at] ?? 'skip';
    return { role: role === 'field' ? `${FIELD}${fieldName(headings, at)}` : role, heading };
  });
  const skipped = columns.flatMap(({ role }, at) => (role === 'skip' ? at : []));
  const id = newId();
  return {
    rows: rows.map((row, at) => rowOf(row, `${id}-${at}`, skipped)),
    options,
    columns,
    firstRow: table?.firstRow,
    sheets: table?.sheets ?? [],
    listOf: table?.listOf,
    question: question && {
      reason: question.reason,
      answers: answersOf(question.answers.map(listOptionsOf), { ...given, ...options }),
    },
    errors,
    warnings,
  };
}

/** What was assumed, and then the others. The menus give every other way to share out the columns. */
function answersOf(answers: readonly ListOptions[], assumed: ListOptions): ListOptions[] {
  const isAssumed = (answer: ListOptions) =>
    Object.entries(answer).every(([name, value]) => Reflect.get(assumed, name) === value);
  const ordered = [
    ...answers.filter(isAssumed).slice(0, 1),
    ...answers.filter((one) => !isAssumed(one)),
  ];
  const withColumns = ordered.find(({ columns }) => columns);
  return ordered.filter((one) => !one.columns || one === withColumns);
}

function rowOf(row: LetterRow, id: string, skipped: readonly number[]): Row {
  const { count, value = '', picture, cells } = row;
  return {
    id,
    // In the table, a row with no front is one that is yet to be filled in.
    letter: row.letter || (count !== undefined && count !== '' && !picture ? '_' : ''),
    ...(count !== undefined && { count: String(count) }),
    ...(value !== '' && { value: String(value) }),
    ...cellsOfTraits(row),
    ...(skipped.length > 0 && {
      skipped: Object.fromEntries(skipped.map((at) => [at, cells?.[at]?.text ?? ''])),
    }),
  };
}

export function tableOptionsOf({ columns, ...rest }: ListOptions): TableOptions {
  const given = Object.entries(rest).filter(([, value]) => value);
  return checkTableOptions({
    ...Object.fromEntries(given),
    columns: columns ? splitOn(/[,\s]+/, columns) : undefined,
  });
}

function listOptionsOf(options: TableOptions): ListOptions {
  return Object.fromEntries(Object.entries(options).map(([name, value]) => [name, String(value)]));
}
