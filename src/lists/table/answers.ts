// A quiz's answers in words, where some are written as the letter or the number of a choice.
import { max } from 'd3-array';
import { errorAt, type Diagnostic, type Place } from '../../base/diagnostics.js';
import { quote } from '../../base/format.js';
import { namesAnAnswer } from '../headings.js';
import type { Row } from '../parse/grid.js';
import { has, type Column } from './columns.js';
import { KEY, MARK, NUMBER, choicesIn, isOneOf, isQuestion, namedChoices } from './quiz.js';

const LETTERS = 'abcdef';
/** In so many, a quiz that counts from 0 would have an answer of 0. */
const ENOUGH_ROWS = 25;

interface Answer {
  readonly place: Place;
  readonly written: string;
  /** The letter or the digit that it could be. */
  readonly key: string;
  readonly choices: readonly string[];
  /** It is the words of one of them. */
  readonly isWord: boolean;
}

/** With their column, and the first `doubt` about one. Gives nothing if they stand as they are. */
export function answersByKey(
  body: readonly Row[],
  columns: readonly Column[],
  front: Column | undefined,
  back: Column | undefined,
) {
  const question = columns.find(isQuestion) ?? front;
  const answer = columns.findLast((one) => namesAnAnswer(one.heading) && has(one, KEY)) ?? back;
  if (!question || !answer) return undefined;
  const named = choiceColumns(columns, question, answer);
  if (named.length === 0) return undefined;
  const rows = body.map(({ cells, place }): Answer => {
    const [written = '', ...texts] = [answer, ...named].map(({ at }) => cells[at]?.text ?? '');
    const choices = texts.length > 1 ? texts : choicesIn(texts.join());
    const isWord = isOneOf(written, choices);
    // "Vitamin C" has the form of "Option C".
    const key = isWord && written.length > 3 ? '' : (KEY.exec(written)?.[1]?.toLowerCase() ?? '');
    return { place, written, key, choices, isWord };
  });
  const given = rows.filter(({ written, choices }) => written && choices.some(Boolean));
  const first = given.some(({ key }) => key === '0') ? 0 : 1;
  const placeOf = (key: string) => (/\d/.test(key) ? Number(key) - first : LETTERS.indexOf(key));
  // Beside any other kind of answer, a number is the answer itself.
  const areNumbered = given.every(
    ({ key, choices }) => /\d/.test(key) && placeOf(key) < choices.length,
  );
  const keys = areNumbered ? given : lettered(given);
  const keyed = new Set(keys.some(({ isWord }) => !isWord) ? keys : []);
  const hasWords = given.some((row) => row.isWord && !keyed.has(row));

  const texts = rows.map((row) => {
    const { written, key, choices, isWord } = row;
    const marked = choices.filter((one) => MARK.test(one));
    if (keyed.has(row)) return (marked[1] ? marked : choices)[placeOf(key)] || written;
    // The E of "E. coli" is no mark, as the choice has it too.
    const isMarked = isWord && !marked[1] && !marked.some((one) => isOneOf(written, [one]));
    return isMarked ? written.replace(MARK, '') : written;
  });
  const doubt =
    areNumbered && keyed.size > 0
      ? doubtOfCounting(given, named)
      : rows.flatMap((row, at) => (keyed.has(row) && doubtOf(row, texts[at], hasWords)) || [])[0];
  const isChanged = texts.some((text, at) => text !== rows[at]?.written);
  return isChanged || doubt ? { at: answer.at, texts, doubt } : undefined;
}

/** In the order of their letters. */
function choiceColumns(columns: readonly Column[], question: Column, answer: Column): Column[] {
  const others = columns.filter((one) => one !== question && one !== answer);
  const named = namedChoices(question, others);
  const markOf = ({ heading }: Column) => NUMBER.exec(heading)?.[1]?.toLowerCase() ?? '';
  if (named[0])
    return named.every(markOf)
      ? named.toSorted((a, b) => markOf(a).localeCompare(markOf(b)))
      : named;
  // With no headings, they are the columns up to the key, if its letters go just that far.
  const between = others.filter(({ at }) => at > question.at && at < answer.at);
  const last = max(answer.cells, ({ text }) => text.toLowerCase());
  return between[1] && last === LETTERS[between.length - 1] && isQuestion(question) ? between : [];
}

/** A longer form, such as "Option B", counts only where most answers are letters. */
function lettered(given: readonly Answer[]): Answer[] {
  const all = given.filter(({ key }) => /[a-f]/.test(key));
  return all.length * 2 > given.length ? all : all.filter(({ written }) => written.length < 4);
}

/** `text` is the choice that it has the letter of. */
function doubtOf(
  { place, written, key, choices, isWord }: Answer,
  text = '',
  hasWords: boolean,
): Diagnostic | undefined {
  if (text === written && !isWord)
    return errorAt(
      'invalid',
      place,
      `there is no choice ${quote(written)}`,
      'write the answer in words',
    );
  // Among answers in words, D may be short for "Vitamin D".
  const isLike = (one: string) => isOneOf(written, [one]) || one.endsWith(` ${written}`);
  const other = choices.findIndex(isLike);
  if (!hasWords || other < 0 || isLike(text)) return undefined;
  const forms = [`${key}) ${text}`, `${LETTERS.charAt(other)}) ${choices[other]}`];
  const message = `the answer ${quote(written)} could be a choice's letter, or its words`;
  return errorAt('invalid', place, message, `write ${forms.map(quote).join(' or ')}`);
}

function doubtOfCounting(given: readonly Answer[], named: readonly Column[]) {
  const most = String(max(given, ({ choices }) => choices.length));
  const isSure =
    given.some(({ key }) => key === '0' || key === most) ||
    named[0]?.heading.endsWith('1') ||
    given[0]?.choices[0]?.match(/^1[.):] /) ||
    given.length >= ENOUGH_ROWS;
  const message = "the answers' numbers could count the choices from 0 or from 1";
  const hint = 'write each answer in words, as its choice has it, or as a letter from A';
  return isSure ? undefined : errorAt('invalid', given[0]?.place, message, hint);
}
