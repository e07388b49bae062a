// Answers a reader's question by really reading the file in each way on its menu.
import { DiagnosticError, errorAt, msg } from '../base/diagnostics.js';
import type { Diagnostic, Reading, Setting } from '../base/diagnostics.js';
import { listLetters, totalCount } from '../deck/deck.js';
import { Question, TABLE_OPTIONS, type TableOptions } from '../lists/options.js';
import type { CheckedDeck } from './schema.js';

const MOST_SHOWN = 4;
const MOST_TRIED = 12;
const ROWS_SHOWN = 4;
const HOW_MANY = ['one way', 'two ways', 'three ways', 'four ways'];

export type Attempt = (options: TableOptions) => Promise<CheckedDeck>;
type Failure = { options: TableOptions; error: DiagnosticError; isFirst: boolean };

/** Gives what `attempt` gives, or refuses with the readings to choose from. `verify` may refuse one. */
export async function readOrAsk<Read extends CheckedDeck>(
  attempt: (options: TableOptions) => Promise<Read>,
  given: TableOptions,
  verify?: (deck: CheckedDeck) => Promise<void>,
): Promise<Read> {
  const question = await outcomeOf(attempt(given));
  if (question instanceof DiagnosticError) throw question;
  if (!(question instanceof Question)) return question;

  const waiting = answersTo(question, given, 0);
  const found = new Map<string, { reading: Reading; result: Read }>();
  const failed: Failure[] = [];
  let { subject } = question;
  for (let tried = 0; tried < MOST_TRIED && found.size < MOST_SHOWN;) {
    const next = waiting.shift();
    if (!next) break;
    const { options, rank } = next;
    const result = await outcomeOf(
      attempt(options).then(async (one) => (await verify?.(one), one)),
    );
    if (result instanceof Question) {
      subject = { ...result.subject, ...subject };
      waiting.unshift(...answersTo(result, options, rank));
      waiting.sort((a, b) => a.rank - b.rank);
      continue;
    }
    if (result instanceof DiagnosticError)
      failed.push({ options, error: result, isFirst: tried === 0 });
    else {
      const reading = readingOf(options, result);
      const key = JSON.stringify(reading.letters);
      if (!found.has(key)) found.set(key, { reading, result });
    }
    tried++;
  }

  const [first, second] = found.values();
  if (!first && failed[0]) throw failed[0].error;
  // Where every answer gives the same letters there is nothing to ask, unless columns were picked.
  const isSame = !second && failed.length + waiting.length === 0;
  const hasPicked = first?.reading.options.some(({ key }) => key === 'columns') && !given.columns;
  if (first && isSame && !hasPicked) return first.result;
  const message = second
    ? msg`this can be read in ${HOW_MANY[found.size - 1] ?? ''}, as ${question.reason}`
    : msg`this may not be read as you mean it, as ${question.reason}`;
  const hint = second ? 'add the one that you mean' : 'add that if it is right, or mend the file';
  const asked = errorAt('ambiguous', subject.place, message, hint);
  const readings = [...found.values()].map(({ reading }) => reading);
  const rows = subject.rows?.slice(0, ROWS_SHOWN).map(({ cells }) => cells.map(({ text }) => text));
  throw new DiagnosticError('deck', [...failedReadingErrors(failed), asked], readings, rows);
}

/** An answer may lead to another question. Its place on each menu adds up to its rank. */
function answersTo({ answers }: Question, options: TableOptions, rank: number) {
  return answers.map((answer, at) => ({ options: { ...options, ...answer }, rank: rank + at }));
}

/** What stops a reading may be the very thing to mend, so a worse one must not hide it. */
function failedReadingErrors(failed: readonly Failure[]): Diagnostic[] {
  const seen = new Set<string>();
  return failed.slice(0, MOST_SHOWN).flatMap(({ options, error, isFirst }) => {
    const flags = settingsOf(options).flatMap((one) => [' ', one]);
    return error.diagnostics.slice(0, isFirst ? undefined : 1).flatMap((one) => {
      const key = JSON.stringify([one.place?.row, one.place?.line, one.message]);
      if (seen.has(key)) return [];
      seen.add(key);
      return { ...one, message: msg`${one.message}, if it is read with${flags}` };
    });
  });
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

async function outcomeOf<Result>(attempt: Promise<Result>) {
  try {
    return await attempt;
  } catch (error) {
    if (error instanceof DiagnosticError || error instanceof Question) return error;
    throw error;
  }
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
