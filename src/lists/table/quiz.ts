// A quiz: which columns are its choices, and which is its answer.
import { isMostly } from '../../base/arrays.js';
import { splitOn } from '../../base/text.js';
import { namesAQuestion, namesAnAnswer } from '../headings.js';
import type { Row } from '../parse/grid.js';
import { has, type Column } from './columns.js';

/** Such as B, b), 2 or "Option 2". */
const KEY = /^(?:\p{L}{3,12}[ _]?(?=\d|\b)|\()?([a-f0-6])[.)]?$/iu;
/** Before a choice. */
const MARK = /^\(?([a-f])[.)] +/i;
/** After one of a series of headings, such as "Answer 1" or "option_b". */
const NUMBER = /[\s_.-]*(\d|[A-F]|(?<=^|[\s_.-])[a-f])$/;

export interface Quiz {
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
  const pool = named.length > 0 || !isQuestion(question) ? named : unknown;
  const headed = others.filter(
    (one) => namesAnAnswer(one.heading) && !named.includes(one) && !/wrong|example/.test(one.hint),
  );
  const beside = (answer: Column, row: number) =>
    pool.flatMap((one) => (one === answer ? [] : choicesIn(one.texts[row] ?? '')));
  const isAmong = (answer: Column) =>
    isMostly(answer.texts, (text, row) => isOneOf(text, beside(answer, row)));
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

/** Each row's answer in words, where every one is the letter or the number of a choice. */
export function answersByKey(
  body: readonly Row[],
  columns: readonly Column[],
  question: Column,
  answer: Column,
): string[] | undefined {
  const named = namedChoices(
    question,
    columns.filter((one) => one !== question && one !== answer),
  );
  if (named.length === 0) return undefined;
  const rows = body.map(({ cells }) => {
    const [written = '', ...texts] = [answer, ...named].map(({ at }) => cells[at]?.text ?? '');
    const key = KEY.exec(written)?.[1]?.toLowerCase() ?? '';
    return { written, key, choices: texts.length > 1 ? texts : choicesIn(texts.join()) };
  });
  const areWords = isMostly(rows, ({ written, choices }) => isOneOf(written, choices));
  const isFromZero = rows.some(({ key }) => key === '0');
  const most = Math.max(...rows.map(({ choices }) => choices.length));
  const isFromOne = rows.some(({ key }) => key === String(most));
  const answers = rows.map(({ written, key, choices }) => {
    if (!/[a-f]/.test(key))
      return key && isFromZero !== isFromOne ? choices[Number(key) - Number(isFromOne)] : written;
    const marked = choices.filter((one) => MARK.test(one));
    const choice = (marked.length > 1 ? marked : choices)['abcdef'.indexOf(key)];
    return choice && `${key.toUpperCase()}) ${choice.replace(MARK, '')}`;
  });
  const areKeys =
    !areWords && rows.every(({ key, written }, at) => !written || (key && answers[at]));
  return areKeys ? answers.map((one) => one ?? '') : undefined;
}
