// Has the core read what was typed, pasted or opened, and gives it as rows for the table.
// Words and names are read alike, from wherever they come.
import { DiagnosticError, deckError, msg, setting } from '../../base/diagnostics.js';
import { isRecord } from '../../base/objects.js';
import { splitOn } from '../../base/text.js';
import { fieldName } from '../../base/traits.js';
import {
  checkTableOptions,
  purposeOf,
  readDesign,
  readList,
  typedRows,
} from '../../engine/index.js';
import type { LetterRow, Purpose, Source, UncheckedList } from '../../engine/index.js';
import { failureOf } from '../failure.js';
import { SOURCES } from '../messages.js';
import { FIELD, cellsOfTraits, isField, kindOf, newId } from '../model/deck.js';
import type { Columns, Input, ListName, ListOptions, Read, Role, Row } from '../model/deck.js';
import { DESIGN } from '../model/design.js';
import { askForFile } from './channel.js';
import { pageWorld } from './world.js';

/** It is only shown, until the person has said which it is. */
const LIKELIEST_ENCODING = 'windows-1252';

interface Request {
  readonly list: ListName;
  readonly options: ListOptions;
  /** The columns of the table that it is added to. */
  readonly table?: Columns;
  /** The design or the look that it is for. */
  readonly cards?: { readonly design?: unknown; readonly look?: unknown };
}

export async function readInput(request: Request & Pick<Input, 'from'>): Promise<Read> {
  const { from, options, list } = request;
  const read = await readFrom(from, request).catch((error: unknown): Read => {
    const { errors } = failureOf(error);
    return { rows: [], options, columns: [], sheets: [], errors, warnings: [] };
  });
  const place = { source: 'players' };
  return list === 'words'
    ? read
    : { ...read, errors: read.errors.map((one) => ({ ...one, place })) };
}

async function readFrom(from: Input['from'], request: Request): Promise<Read> {
  if ('fileId' in from) {
    const contents = await askForFile({ fileId: from.fileId });
    return (await readSource({ name: from.name, contents }, request)).read;
  }
  const { list, options, table } = request;
  const source = SOURCES.typed;
  const line = from.text.trim();
  const isLine = !/[\n\t]|^[{[]./.test(line) && Object.keys(options).length === 0;
  // As the command reads typed letters, with their ranges. Only a new list of words is parted at spaces.
  const isParted = /\S[,、，،]/.test(line) ? (table?.length ?? 0) < 2 : !/\s/.test(line);
  if (isLine && (isParted || (list === 'words' && !table))) {
    const rows = line ? typedRows(line, { source }) : [];
    return toRead({ rows, hasSettings: false, options: {}, errors: [], warnings: [] }, options);
  }
  const { found, read } = await readSource({ name: source, contents: from.text }, request);
  if (!found.hasSettings) return read;
  const hint = msg`open it as a file, or use its letters alone with ${setting('sheet', 'letters')}`;
  const message = "this is a saved deck's text, with settings that a list can't have";
  throw deckError('invalid', { source }, message, hint);
}

/** What the list that it is for settles is not asked. */
export async function readSource(source: Source, { list, options: given, table, cards }: Request) {
  const whole = await purposeFor(cards);
  // Rows that are added to a table take its columns.
  const purpose = table ? { hasEmphasis: whole.hasEmphasis } : whole;
  let options = given;
  let found = await readOrAssume(source, options, purpose);
  const readAgain = async (more: ListOptions) =>
    (found = await readOrAssume(source, (options = { ...options, ...more }), purpose));

  const isOneLine = new Set(found.rows.map(({ place }) => place.row)).size === 1;
  if ((table ?? list === 'names') && isOneLine && found.question?.answers[0]?.split === 'spaces')
    await readAgain({ split: 'none' });
  const taken = table && !given.columns && !given.split ? columnsTaken(found, table) : undefined;
  if (taken) await readAgain({ ...taken.options, ...given });

  // Of a class list only the names are kept, and a surname if nothing says that it is something else.
  const isSpare = ({ role, heading }: Columns[number]) =>
    !['letter', 'skip'].includes(role) && (role !== 'back' || (heading && !options.columns));
  const columns = columnsIn(found);
  if (list === 'names' && columns.some(isSpare) && columns.some(({ role }) => role === 'letter')) {
    const { question } = found;
    await readAgain({ columns: columns.map((one) => (isSpare(one) ? 'skip' : one.role)).join() });
    found = { ...found, question };
  }
  return { found, read: toRead(found, given, taken?.roles) };
}

/** What is wrong with a design is said beside it, and not beside the list. */
async function purposeFor({ design, look }: Request['cards'] = {}): Promise<Purpose> {
  const own = isRecord(design)
    ? await readDesign(DESIGN, design).catch(() => undefined)
    : undefined;
  return purposeOf(own?.design, look, pageWorld(new Map(), 'screen'));
}

/** Text with headings of its own keeps to them, and text that is wider than the table is asked about. */
function columnsTaken({ rows: [first], question }: UncheckedList, table: Columns) {
  const { headings = [], firstRow } = first?.table ?? {};
  const top = firstRow?.isHeader ? headings : (first?.cells?.map(({ text }) => text) ?? []);
  const isRepeated = top.length > 1 && top.every((text = '', at) => text === table[at]?.heading);
  if (firstRow?.isHeader && !isRepeated && !question) return undefined;
  const used = table.filter(({ role }) => role !== 'skip');
  const roles = (headings.length === used.length ? used : table)
    .slice(0, headings.length)
    .map(({ role }) => role);
  if (roles.length < Math.max(2, headings.length) || !roles.includes('letter')) return undefined;
  const header = isRepeated && firstRow ? String(firstRow.number) : undefined;
  return { roles, options: { columns: roles.map(kindOf).join(), header } };
}

async function readOrAssume(
  source: Source,
  given: ListOptions,
  purpose: Purpose,
): Promise<UncheckedList> {
  const { columns, ...rest } = given;
  const options = checkTableOptions({
    ...Object.fromEntries(Object.entries(rest).filter(([, value]) => value)),
    columns: columns ? splitOn(/[,\s]+/, columns) : undefined,
  });
  try {
    return await readList(source, options, purpose);
  } catch (error) {
    const [first] = error instanceof DiagnosticError ? error.diagnostics : [];
    if (first?.code !== 'encoding') throw error;
    const hint = given.encoding ? 'choose another language' : 'save it as "CSV UTF-8" or .xlsx';
    const refusal = deckError('encoding', first.place, "this can't be read as text", hint);
    if (given.encoding) throw refusal;
    const encoding = LIKELIEST_ENCODING;
    const list = await readList(source, { ...options, encoding }, purpose).catch(() => {
      throw refusal;
    });
    const reason = "the file doesn't say which language its letters are from";
    return { ...list, question: { reason, answers: [{ encoding }] } };
  }
}

function columnsIn({ rows }: UncheckedList): Columns {
  const { columns: roles = [], table } = rows[0] ?? {};
  const headings = roles.length > 0 ? (table?.headings ?? []) : [];
  return headings.map((heading, at) => {
    const role = roles[at] ?? 'skip';
    return { role: role === 'field' ? `${FIELD}${fieldName(headings, at)}` : role, heading };
  });
}

/** `roles` are those that it took from a table, which name its fields. */
function toRead(list: UncheckedList, given: ListOptions, roles: readonly Role[] = []): Read {
  const { rows, question, errors, warnings } = list;
  const { table } = rows[0] ?? {};
  const options = listOptionsOf(list.options);
  const columns = columnsIn(list).map((one, at) =>
    isField(one.role) ? { ...one, role: roles[at] ?? one.role } : one,
  );
  const id = newId();
  return {
    rows: rows.map((row, at) => rowOf(row, `${id}-${at}`, columns)),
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
  const shown = answers.find(isAssumed) ?? (answers[0]?.columns ? assumed : undefined);
  const ordered = [...(shown ? [shown] : []), ...answers.filter((one) => !isAssumed(one))];
  const withColumns = ordered.find(({ columns }) => columns);
  return ordered.filter((one) => !one.columns || one === withColumns);
}

function rowOf(row: LetterRow, id: string, columns: Columns): Row {
  const { count, value = '', picture, cells = [] } = row;
  const textAt = (at: number) => cells[at]?.text ?? '';
  // A picture that is in the cell itself has a name, and no text.
  const fieldAt = (role: string, at: number) =>
    (cells[at]?.picture && row.fields?.[role.slice(FIELD.length)]) || textAt(at);
  const skipped = columns.flatMap(({ role }, at) =>
    role === 'skip' ? [[at, textAt(at)] as const] : [],
  );
  const fields = columns.flatMap(({ role }, at) =>
    isField(role) && fieldAt(role, at) ? [[role, fieldAt(role, at)] as const] : [],
  );
  return {
    id,
    // In the table, a row with no front is one that is yet to be filled in.
    letter: row.letter || (count !== undefined && count !== '' && !picture ? '_' : ''),
    ...(count !== undefined && { count: String(count) }),
    ...(value !== '' && { value: String(value) }),
    ...cellsOfTraits(fields.length > 0 ? { ...row, fields: undefined } : row),
    ...Object.fromEntries(fields),
    ...(skipped.length > 0 && { skipped: Object.fromEntries(skipped) }),
  };
}

function listOptionsOf(options: UncheckedList['options']): ListOptions {
  return Object.fromEntries(Object.entries(options).map(([name, value]) => [name, String(value)]));
}
