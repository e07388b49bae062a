// Answers a reader's question by really reading the file in each way on its menu.
import { Refusal, type Finding, type Reading } from '../base/findings.js';
import { phrase, type Setting } from '../base/phrase.js';
import type { Casing } from '../deck/common-keys.js';
import { listLetters, countsIn, type Deck } from '../deck/deck.js';
import { TABLE_OPTIONS, type TableOptions } from '../import/options.js';
import { Question } from '../import/question.js';

const MOST_SHOWN = 4;
const MOST_TRIED = 12;
const ROWS_SHOWN = 4;
const WAYS = ['one way', 'two ways', 'three ways', 'four ways'];

export type Attempt<Result> = (options: TableOptions) => Promise<Result>;
type Failure = { options: TableOptions; refusal: Refusal; isFirst: boolean };

/** Gives what `attempt` gives, or refuses with the readings to choose from. `verify` may refuse one. */
export async function readOrAsk<Result extends { deck: Deck & Casing }>(
  attempt: Attempt<Result>,
  given: TableOptions,
  verify?: (result: Result) => Promise<unknown>,
): Promise<Result> {
  const question = await outcomeOf(attempt(given));
  if (question instanceof Refusal) throw question;
  if (!(question instanceof Question)) return question;

  const waiting = answersTo(question, given, 0);
  const found = new Map<string, { reading: Reading; result: Result }>();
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
    if (result instanceof Refusal) failed.push({ options, refusal: result, isFirst: tried === 0 });
    else {
      const reading = readingOf(options, result.deck);
      const key = JSON.stringify(reading.letters);
      if (!found.has(key)) found.set(key, { reading, result });
    }
    tried++;
  }

  const [first, second] = found.values();
  if (!first && failed[0]) throw failed[0].refusal;
  // Where every answer gives the same letters there is nothing to ask, unless columns were picked.
  const isSame = !second && failed.length + waiting.length === 0;
  const hasPicked =
    first?.reading.options.some(({ setting }) => setting === 'columns') && !given.columns;
  if (first && isSame && !hasPicked) return first.result;
  const asked = {
    place: subject.place,
    message: second
      ? phrase`this can be read in ${WAYS[found.size - 1] ?? ''}, as ${question.reason}`
      : phrase`this may not be read as you mean it, as ${question.reason}`,
    hint: second ? 'add the one that you mean' : 'add that if it is right, or mend the file',
  };
  const readings = [...found.values()].map(({ reading }) => reading);
  const rows = subject.rows?.slice(0, ROWS_SHOWN).map(({ cells }) => cells.map(({ text }) => text));
  throw new Refusal('deck', [...unprintable(failed), asked], readings, rows);
}

/** An answer may lead to another question. Its place on each menu adds up to its rank. */
function answersTo({ answers }: Question, options: TableOptions, rank: number) {
  return answers.map((answer, at) => ({ options: { ...options, ...answer }, rank: rank + at }));
}

/** What stops a reading may be the very thing to mend, so a worse one must not hide it. */
function unprintable(failed: readonly Failure[]): Finding[] {
  const seen = new Set<string>();
  return failed.slice(0, MOST_SHOWN).flatMap(({ options, refusal, isFirst }) => {
    const flags = settingsOf(options).flatMap((one) => [' ', one]);
    return refusal.faults.slice(0, isFirst ? undefined : 1).flatMap(({ place, message, hint }) => {
      const key = JSON.stringify([place?.row, place?.line, message]);
      if (seen.has(key)) return [];
      seen.add(key);
      return { place, message: phrase`${message}, if it is read with${flags}`, hint };
    });
  });
}

/** Adds to a refusal the reading that would get round it, if that works. */
export async function offering(
  refusal: Refusal,
  attempt: Attempt<{ deck: Deck & Casing }>,
  options: TableOptions,
): Promise<Refusal> {
  const result = await outcomeOf(attempt(options));
  if (result instanceof Error || refusal.code !== 'deck') return refusal;
  const place = { source: refusal.faults[0]?.place?.source };
  const offer = {
    place,
    message: 'its letters can be read alone',
    hint: 'add that to skip the rest',
  };
  return new Refusal('deck', [...refusal.faults, offer], [readingOf(options, result.deck)]);
}

async function outcomeOf<Result>(attempt: Promise<Result>) {
  try {
    return await attempt;
  } catch (error) {
    if (error instanceof Refusal || error instanceof Question) return error;
    throw error;
  }
}

function settingsOf(options: TableOptions): Required<Setting>[] {
  return TABLE_OPTIONS.flatMap((setting) => {
    const value = options[setting];
    return value === undefined ? [] : { setting, value };
  });
}

function readingOf(options: TableOptions, deck: Deck & Casing): Reading {
  return { options: settingsOf(options), total: countsIn(deck), letters: listLetters(deck) };
}
