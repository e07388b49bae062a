// Answers a reader's question by really reading the file in each way on its menu.
import { DiagnosticError, errorAt, msg, refusalOf } from '../base/diagnostics.js';
import type { Message, Reading, Setting } from '../base/diagnostics.js';
import { listLetters, totalCount } from '../deck/deck.js';
import { Question, TABLE_OPTIONS, checkTableOptions, type TableOptions } from '../lists/options.js';
import type { Cell, Row } from '../lists/parse/grid.js';
import type { CheckedDeck } from './schema.js';

const MOST_SHOWN = 4;
const MOST_TRIED = 12;
const ROWS_SHOWN = 4;
const HOW_MANY = ['one way', 'two ways', 'three ways', 'four ways'];

export type Attempt = (options: TableOptions) => Promise<CheckedDeck>;

/** An answer that is yet to be tried, and the rows of the table that it is about. */
interface Candidate {
  readonly options: TableOptions;
  readonly rank: number;
  readonly rows?: readonly Row[];
}

/** Gives what `attempt` gives, or refuses with the readings to choose from. `verify` may refuse one. */
export async function readOrAsk<Read extends CheckedDeck>(
  attempt: (options: TableOptions) => Promise<Read>,
  given: TableOptions,
  verify?: (deck: CheckedDeck) => Promise<void>,
): Promise<Read> {
  const question = await outcomeOf(attempt(given));
  if (question instanceof DiagnosticError) throw question;
  if (!(question instanceof Question)) return question;

  const waiting = answersTo(question, { options: given, rank: 0 });
  const found = new Map<string, Candidate & { reading: Reading; result: Read }>();
  const failed: (Candidate & { error: DiagnosticError })[] = [];
  let isFirstRefused = false;
  for (let tried = 0; tried < MOST_TRIED && found.size < MOST_SHOWN;) {
    const next = waiting.shift();
    if (!next) break;
    const result = await outcomeOf(
      attempt(next.options).then(async (one) => (await verify?.(one), one)),
    );
    if (result instanceof Question) {
      waiting.unshift(...answersTo(result, next));
      waiting.sort((a, b) => a.rank - b.rank);
      continue;
    }
    if (result instanceof DiagnosticError) {
      isFirstRefused ||= tried === 0;
      failed.push({ ...next, error: result });
      if (!given.columns) waiting.unshift(...withoutItsColumn(result, next));
    } else {
      const reading = readingOf(next.options, result);
      const key = JSON.stringify(reading.letters);
      if (!found.has(key)) found.set(key, { ...next, reading, result });
    }
    tried++;
  }

  const [first, second] = found.values();
  if (!first) {
    // A fault that leaving a column out would mend may be only that of the guess.
    const lasting = failed.find((one) => withoutItsColumn(one.error, one).length === 0);
    throw (lasting?.rank === 0 ? lasting : failed[0])?.error ?? question;
  }
  // Where every answer gives the same letters there is nothing to ask, unless columns were picked.
  const isSame = !second && failed.length + waiting.length === 0;
  if (isSame && (given.columns ?? !first.options.columns)) return first.result;
  const message = second
    ? msg`this can be read in ${HOW_MANY[found.size - 1] ?? ''}, as ${question.reason}`
    : msg`this may not be read as you mean it, as ${question.reason}`;
  const hint = second ? 'add the one that you mean' : 'add that if it is right, or mend the file';
  const refused = isFirstRefused ? failed[0] : undefined;
  const asked = errorAt(
    'ambiguous',
    question.subject.place,
    message,
    hint,
    refused && stopHint(refused),
  );
  const readings = [...found.values()].map(({ reading }) => reading);
  const rows = first.rows?.slice(0, ROWS_SHOWN).map(({ cells }) => cells.map(textShown)) ?? [];
  const roles = first.result.faces[0]?.columns ?? [];
  throw new DiagnosticError('deck', [asked], readings, { rows, roles });
}

/** An answer may lead to another question. Its place on each menu adds up to its rank. */
function answersTo(
  { answers, subject }: Question,
  { options, rank, rows }: Candidate,
): Candidate[] {
  return answers.map((answer, at) => ({
    options: { ...options, ...answer },
    rank: rank + at,
    rows: subject.rows ?? rows,
  }));
}

/** Where one column of a guess can't be printed, the rest of it is still the best guess. */
function withoutItsColumn({ diagnostics }: DiagnosticError, refused: Candidate): Candidate[] {
  const { options } = refused;
  const cure = diagnostics[0]?.fixes.find(({ key }) => key === 'columns')?.value;
  if (!options.columns || typeof cure !== 'object') return [];
  return [{ ...refused, options: { ...options, ...checkTableOptions({ columns: cure }) } }];
}

/** A worse reading must not hide that a better one needs only a cell to be mended. */
function stopHint({ options, error }: Candidate & { error: DiagnosticError }): Message | undefined {
  const { row, line = row } = error.diagnostics[0]?.place ?? {};
  const flags = settingsOf(options).flatMap((one) => [one, ' ']);
  return line === undefined
    ? undefined
    : msg`${flags}would keep more, and says what to mend in ${row ? 'row' : 'line'} ${line}`;
}

function textShown({ text, picture }: Cell): string {
  return text || (picture ? '(picture)' : '');
}

/** Adds to an error the reading that would get round it, if that works. */
export async function offerReading(
  error: DiagnosticError,
  attempt: Attempt,
  options: TableOptions,
): Promise<DiagnosticError> {
  const result = await outcomeOf(attempt(options));
  if (result instanceof Error || error.kind !== 'deck') return error;
  const place = { source: error.diagnostics[0]?.place?.source };
  const hint = 'add that to skip the rest';
  const offer = errorAt('ambiguous', place, 'its letters can be read alone', hint);
  return new DiagnosticError('deck', [...error.diagnostics, offer], [readingOf(options, result)]);
}

function outcomeOf<Result>(attempt: Promise<Result>) {
  return attempt.catch((error: unknown) => (error instanceof Question ? error : refusalOf(error)));
}

function settingsOf(options: TableOptions): Required<Setting>[] {
  return TABLE_OPTIONS.flatMap((key) => {
    const value = options[key];
    return value === undefined ? [] : { key, value };
  });
}

function readingOf(options: TableOptions, deck: CheckedDeck): Reading {
  return { options: settingsOf(options), total: totalCount(deck), letters: listLetters(deck) };
}
