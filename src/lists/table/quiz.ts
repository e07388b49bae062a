// A quiz: which columns are its choices, and which is its answer.
import { max } from 'd3-array';
import { isMostly } from '../../base/arrays.js';
import { errorAt, type Diagnostic } from '../../base/diagnostics.js';
import { quote } from '../../base/format.js';
import { splitOn } from '../../base/text.js';
import type { LetterRow } from '../contents.js';
import { namesAQuestion, namesAnAnswer } from '../headings.js';
import type { Row } from '../parse/grid.js';
import { has, type Column } from './columns.js';

/** Such as B, b), 2 or "Option 2". */
const KEY = /^(?:\p{L}{3,12}[ _]?(?=\d|\b)|\()?([a-f0-6])[.)]?$/iu;
const LETTERS = 'abcdef';
/** Before a choice. */
const MARK = /^\(?([a-f])[.)] +/i;
/** After one of a series of headings, such as "Answer 1" or "option_b". */
const NUMBER = /[\s_.-]*(\d|[A-F]|(?<=^|[\s_.-])[a-f])$/;

const RIGHT =
  /^\[x\] |^\*(?![ *])(?=[^*]*$)|(?<=^[^*]*)\*$| ?[✓✔✅]\ufe0f?| ?\((correct\w?|right|true|wahr|richtig|vrai)\)$/i;
const WRONG = /^\[ \] | ?[✗✘❌]| ?\((incorrect\w?|wrong|false|falsch|faux)\)$/i;
/** In so many, a quiz that counts from 0 would have an answer of 0. */
const ENOUGH_ROWS = 25;

interface Quiz {
  readonly choices: readonly Column[];
  readonly answer?: Column;
  /** Choices that lack the answer, and would mislead on the front. */
  readonly wrong: readonly Column[];
}

export function isQuestion(column: Column): boolean {
  return namesAQuestion(column.heading) || has(column, /[?？؟]$/);
}

export function quizIn(question: Column, others: readonly Column[]): Quiz | undefined {
  const named = namedChoices(question, others);
  const unknown = others.filter((one) => /none|label/.test(one.hint) && !named.includes(one));
  const after = unknown.filter((one) => one.at > question.at && isMostly(one.texts, Boolean));
  const pool = named.length > 0 || !isQuestion(question) ? named : after;
  const headed = others.filter(
    (one) => namesAnAnswer(one.heading) && !named.includes(one) && !/wrong|example/.test(one.hint),
  );
  const beside = (answer: Column, row: number) =>
    pool.flatMap((one) => (one === answer ? [] : choicesIn(one.texts[row] ?? '')));
  const isAmong = (answer: Column) =>
    isMostly(
      [...answer.texts.keys()].filter((row) => beside(answer, row).length > 0),
      (row) => isOneOf(answer.texts[row] ?? '', beside(answer, row)),
    );
  const isKey = (answer: Column) => beside(answer, 0).length > 1 && has(answer, KEY);
  const [answer] = [headed, unknown.toReversed()].flatMap(
    (some) => some.find(isAmong) ?? some.find(isKey) ?? [],
  );
  if (answer) return { choices: pool.filter((one) => one !== answer), answer, wrong: [] };
  if (headed[0]) return named[0] && { choices: [], answer: headed[0], wrong: named };
  return named[0] || pool[2] ? { choices: pool, wrong: [] } : undefined;
}

/** Those that their headings give away. */
function namedChoices(question: Column, others: readonly Column[]): Column[] {
  const stemOf = ({ heading }: Column) => heading.replace(NUMBER, '');
  const isInSeries = (one: Column) =>
    one.heading !== stemOf(one) &&
    others.some((other) => other !== one && stemOf(other) === stemOf(one));
  const areAnswers = (one: Column) =>
    namesAnAnswer(one.heading)
      ? isInSeries(one) || has(one, /\n.*\n/)
      : isInSeries(one) && stemOf(one) === '';
  return others.filter((one) => one.hint === 'choice' || (isQuestion(question) && areAnswers(one)));
}

function isOneOf(answer: string, choices: readonly string[]): boolean {
  const bare = (text: string) => text.replace(MARK, '').toLowerCase();
  const all = choices.length === 1 ? splitOn(/,/, choices.join()) : choices;
  return answer !== '' && all.some((choice) => bare(choice) === bare(answer));
}

/** One cell may hold them all: on lines, between bars or semicolons, or as a program writes a list. */
export function choicesIn(text: string): string[] {
  const listed = /^\[\s*['"].*\]$/s.test(text) && [...text.matchAll(/'([^']*)'|"([^"]*)"/g)];
  if (listed) return listed.map(([, single, double]) => single ?? double ?? '');
  return splitOn([/\n/, /\|/].find((sign) => sign.test(text)) ?? /;/, text);
}

/** The answers in words, and their column, where some are the letter or the number of a choice. */
export function answersByKey(
  body: readonly Row[],
  columns: readonly Column[],
  front: Column | undefined,
  back: Column | undefined,
) {
  const question = columns.find(isQuestion) ?? front;
  const headed = columns.findLast((one) => namesAnAnswer(one.heading) && has(one, KEY));
  const answer = headed ?? back;
  const others = columns.filter((one) => one !== question && one !== answer);
  if (!question || !answer) return undefined;
  const named = namedChoices(question, others);
  // With no headings, they are the columns up to the key, if its letters go just that far.
  const between = others.filter(({ at }) => at > question.at && at < answer.at);
  const last = max(answer.cells, ({ text }) => text.toLowerCase());
  const areLettered = between[1] && last === LETTERS[between.length - 1] && isQuestion(question);
  if (named.length === 0 && areLettered) named.push(...between);
  if (named.length === 0) return undefined;
  // B is the choice that is headed so, wherever its column stands.
  const markOf = ({ heading }: Column) => NUMBER.exec(heading)?.[1]?.toLowerCase() ?? '';
  if (named.every(markOf)) named.sort((a, b) => markOf(a).localeCompare(markOf(b)));
  const rows = body.map(({ cells, place }) => {
    const [written = '', ...texts] = [answer, ...named].map(({ at }) => cells[at]?.text ?? '');
    const key = KEY.exec(written)?.[1]?.toLowerCase() ?? '';
    const choices = texts.length > 1 ? texts : choicesIn(texts.join());
    return { place, written, key, choices, isWord: isOneOf(written, choices) };
  });
  const given = rows.filter(({ written, choices }) => written && choices.some(Boolean));
  const byNumber = given.filter(({ key }) => /\d/.test(key));
  const byLetter = given.filter(({ key }) => /[a-f]/.test(key));
  const first = byNumber.some(({ key }) => key === '0') ? 0 : 1;
  // A number is as likely to be the answer itself, and "Vitamin C" is among answers in words.
  const areNumbered =
    given.every(({ key }) => key) &&
    byNumber.some(({ isWord }) => !isWord) &&
    byNumber.every(({ key, choices }) => Number(key) - first < choices.length);
  const lettered = byLetter.filter(
    ({ written }) => written.length < 4 || byLetter.length * 2 > given.length,
  );
  const keyed = new Set([
    ...(areNumbered ? byNumber : []),
    ...(lettered.some(({ isWord }) => !isWord) ? lettered : []),
  ]);
  const hasWords = given.some((row) => row.isWord && !keyed.has(row));

  let doubt: Diagnostic | undefined;
  const texts = rows.map((row) => {
    const { place, written, key, choices } = row;
    const marked = choices.filter((one) => MARK.test(one));
    const isMarked = MARK.test(written) && marked.length < 2;
    if (!keyed.has(row)) return row.isWord && isMarked ? written.replace(MARK, '') : written;
    const at = /\d/.test(key) ? Number(key) - first : LETTERS.indexOf(key);
    const text = (marked.length > 1 ? marked : choices)[at] || written;
    if (hasWords && row.isWord && !isOneOf(written, [text])) {
      const other = LETTERS.charAt(choices.findIndex((one) => isOneOf(written, [one])));
      const hint = `write ${quote(`${key}) ${text}`)} or ${quote(`${other}) ${written}`)}`;
      const message = `the answer ${quote(written)} could be a choice's letter, or its words`;
      doubt ??= errorAt('invalid', place, message, hint);
    }
    return text;
  });
  const most = Math.max(...rows.map(({ choices }) => choices.length));
  const isCounted =
    !areNumbered ||
    first === 0 ||
    byNumber.some(({ key }) => key === String(most)) ||
    named[0]?.heading.endsWith('1') ||
    rows[0]?.choices[0]?.match(/^1[.):] /) ||
    given.length >= ENOUGH_ROWS;
  if (!isCounted) {
    const message = "the answers' numbers could count the choices from 0 or from 1";
    const hint = 'write each answer in words, or as a letter from A';
    doubt ??= errorAt('invalid', byNumber[0]?.place, message, hint);
  }
  const isChanged = texts.some((text, at) => text !== rows[at]?.written);
  return isChanged || doubt ? { at: answer.at, texts, doubt } : undefined;
}

/** Where each row marks its right choice, the mark would give it away: that choice goes behind instead. */
export function withMarkedAnswers(rows: LetterRow[]): LetterRow[] {
  const choicesOf = ({ caption = '' }: LetterRow) => caption.slice(0, 5_000).split('\n');
  const isRight = (choice: string) => RIGHT.test(choice);
  const isMarked = (row: LetterRow) => !row.back && new Set(choicesOf(row).map(isRight)).size > 1;
  if (!isMostly(rows, isMarked)) return rows;
  const bare = (choice: string) => choice.replace(RIGHT, '').replace(WRONG, '').trim();
  return rows.map((row) => {
    const right = choicesOf(row).filter(isRight);
    const caption = row.caption?.split('\n').map(bare).join('\n');
    return { ...row, caption, back: row.back ?? (right.map(bare).join('\n') || undefined) };
  });
}
