// A quiz: which columns are its choices, and which is its answer.
import { isMostly } from '../../base/arrays.js';
import { splitOn } from '../../base/text.js';
import type { LetterRow } from '../contents.js';
import { namesAQuestion, namesAnAnswer } from '../headings.js';
import { has, type Column } from './columns.js';

/** Such as B, b), 2 or "Option 2". */
export const KEY = /^(?:\p{L}{3,12}[ _]?(?=\d|\b)|\()?([a-f0-6])[.)]?$/iu;
/** Before a choice. */
export const MARK = /^\(?([a-f])[.)] +/i;
/** After one of a series of headings, such as "Answer 1" or "option_b". */
export const NUMBER = /[\s_.-]*(\d|[A-F]|(?<=^|[\s_.-])[a-f])$/;

const RIGHT =
  /^\[x\] |^\*(?![ *])(?=[^*]*$)|(?<=^[^*]*)\*$| ?[✓✔✅]\ufe0f?| ?\((correct\w?|right|true|wahr|richtig|vrai)\)$/i;
const WRONG = /^\[ \] | ?[✗✘❌]| ?\((incorrect\w?|wrong|false|falsch|faux)\)$/i;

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
  // Open questions may stand among those that have choices, and answers in words among letters.
  const isKey = (answer: Column) =>
    isMostly(
      [...answer.texts.keys()].filter((row) => beside(answer, row).length > 1),
      (row) =>
        KEY.test(answer.texts[row] ?? '') || isOneOf(answer.texts[row] ?? '', beside(answer, row)),
    );
  const [answer] = [headed, unknown.toReversed()].flatMap(
    (some) => some.find(isAmong) ?? some.find(isKey) ?? [],
  );
  if (answer) return { choices: pool.filter((one) => one !== answer), answer, wrong: [] };
  if (headed[0]) return named[0] && { choices: [], answer: headed[0], wrong: named };
  return named[0] || pool[2] ? { choices: pool, wrong: [] } : undefined;
}

/** Those that their headings give away. */
export function namedChoices(question: Column, others: readonly Column[]): Column[] {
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

export function isOneOf(answer: string, choices: readonly string[]): boolean {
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
