// Answers a reader's question by really reading the file in each way that it proposes.
import { Refusal, type Reading } from '../base/findings.js';
import { onceFor } from '../base/once.js';
import type { Casing } from '../deck/common-keys.js';
import { listLetters, countsIn, type Deck } from '../deck/deck.js';
import { Question, type Proposal } from '../import/choose.js';
import { TABLE_OPTIONS, type TableOptions } from '../import/options.js';

const MOST_SHOWN = 4;
const MOST_TRIED = 16;
/** After the first two, a reading is shown only if it is at least this likely beside the first. */
const LEAST_ODDS = 1 / 30;
const WAYS = ['one way', 'two ways', 'three ways', 'four ways'];

export type Attempt<Result> = (options: TableOptions) => Promise<Result>;

/** Gives what `attempt` gives, or refuses with the readings to choose from. */
export async function readOrAsk<Result extends { deck: Deck & Casing }>(
  attempt: Attempt<Result>,
  given: TableOptions,
): Promise<Result> {
  const question = await outcomeOf(attempt, given);
  if (question instanceof Refusal) throw question;
  if (!(question instanceof Question)) return question;

  const waiting = answersTo(question, { options: given, odds: 1 });
  const found = new Map<string, { reading: Reading; result: Result; odds: number }>();
  const readings = () => [...found.values()].map(({ reading }) => reading);
  const refusals: Refusal[] = [];
  let worked = 0;
  for (
    let tried = 0;
    tried < MOST_TRIED && withOtherFaces(readings()).length < MOST_SHOWN;
    tried++
  ) {
    const next = waiting.shift();
    const [likeliest] = found.values();
    if (!next || (found.size > 1 && likeliest && next.odds < likeliest.odds * LEAST_ODDS)) break;
    const result = await outcomeOf(attempt, next.options);
    if (result instanceof Refusal) refusals.push(result);
    else if (result instanceof Question) {
      waiting.push(...answersTo(result, next));
      waiting.sort((a, b) => b.odds - a.odds);
    } else {
      worked++;
      const reading = readingOf(next.options, result.deck);
      const key = JSON.stringify(reading.letters);
      if (!found.has(key)) found.set(key, { reading, result, odds: next.odds });
    }
  }

  const [first, second] = found.values();
  if (!first && refusals[0]) throw refusals[0];
  // Where every answer gives the same letters, there is nothing to ask.
  if (first && !second && worked > 1 && refusals.length + waiting.length === 0) return first.result;
  const { place, reason } = question.doubt;
  const shown = toShow(readings());
  const message = second
    ? `this can be read in ${WAYS[shown.length - 1]}, as ${reason}`
    : `this may not be read as you mean it, as ${reason}`;
  const hint = second ? 'add the one that you mean' : 'add that if it is right, or mend the file';
  // What stops the other readings may be the very thing to mend.
  const obstacles = second ? [] : (refusals[0]?.faults ?? []);
  throw new Refusal('deck', [...obstacles, { place, message, hint }], shown);
}

/** One that only adds backs or pictures gives way to one with other faces. */
function toShow(readings: readonly Reading[]): Reading[] {
  const chosen = [...new Set([...withOtherFaces(readings), ...readings])].slice(0, MOST_SHOWN);
  return readings.filter((reading) => chosen.includes(reading));
}

const facesKey = onceFor(({ letters }: Reading) =>
  JSON.stringify(letters.map(({ letter, count, value }) => [letter, count, value])),
);

/** The first of each that differ in their letters, counts or values. */
function withOtherFaces(readings: readonly Reading[]): Reading[] {
  const keys = readings.map(facesKey);
  return readings.filter((_, at) => keys.indexOf(keys[at] ?? '') === at);
}

/** Adds to a refusal the reading that would get round it, if that works. */
export async function offering(
  refusal: Refusal,
  attempt: Attempt<{ deck: Deck & Casing }>,
  options: TableOptions,
): Promise<Refusal> {
  const result = await outcomeOf(attempt, options);
  if (result instanceof Error || refusal.code !== 'deck') return refusal;
  const place = { source: refusal.faults[0]?.place?.source };
  const offer = {
    place,
    message: 'its letters can be read alone',
    hint: 'add that to skip the rest',
  };
  return new Refusal('deck', [...refusal.faults, offer], [readingOf(options, result.deck)]);
}

async function outcomeOf<Result>(attempt: Attempt<Result>, options: TableOptions) {
  try {
    return await attempt(options);
  } catch (error) {
    if (error instanceof Refusal || error instanceof Question) return error;
    throw error;
  }
}

/** Each answer keeps the options, and takes on the odds, of the way that led to the question. */
function answersTo({ proposals }: Question, way: Proposal): Proposal[] {
  return proposals.map(({ options, odds }) => ({
    options: { ...way.options, ...options },
    odds: (way.odds * odds) / (proposals[0]?.odds ?? 1),
  }));
}

function readingOf(options: TableOptions, deck: Deck & Casing): Reading {
  return {
    options: TABLE_OPTIONS.flatMap((setting) => {
      const value = options[setting];
      return value === undefined ? [] : { setting, value };
    }),
    total: countsIn(deck),
    letters: listLetters(deck),
  };
}
