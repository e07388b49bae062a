// A quiz: which columns are its choices, and which is its answer.
import { isMostly } from '../../base/arrays.js';
import { splitOn } from '../../base/text.js';
import { namesAQuestion, namesAnAnswer } from '../headings.js';
import { has, type Column } from './columns.js';

/** Such as B, b), 2 or "Option 2". */
const KEY = /^(?:\p{L}{3,12}[ _]?(?=\d|\b)|\()?([a-f0-6])[.)]?$/iu;
const LETTERS = 'abcdef';

export interface Quiz {
  readonly choices: readonly Column[];
  readonly answer?: Column;
  readonly wrong: readonly Column[];
}

export function isQuestion(column: Column): boolean {
  return namesAQuestion(column.heading) || has(column, /[?？؟]$/);
}

/** `others` are the columns that aren't the question, and have no role yet. */
export function quizIn(question: Column, others: readonly Column[]): Quiz | undefined {
  const stemOf = ({ heading }: Column) =>
    heading.replace(/[\s_.-]*(\d|(?<![a-z]{3}[^A-D])[a-fA-F])$/, '');
  const inSeries = (one: Column) =>
    one.heading !== stemOf(one) &&
    others.some((other) => other !== one && stemOf(other) === stemOf(one));
  const isAsked = isQuestion(question);
  const named = others.filter(
    (one) =>
      (one.hint === 'choice' && one.meaning !== 'back') ||
      (isAsked && inSeries(one) && (stemOf(one) === '' || namesAnAnswer(one.heading))) ||
      (isAsked && namesAnAnswer(one.heading) && has(one, /\n.*\n/)),
  );
  const unnamed = others.filter(({ hint }) => /none|label/.test(hint) && isAsked);
  const pool = named.length > 0 ? named : unnamed;
  const rest = others.filter((one) => !named.includes(one) && one.hint !== 'wrong');
  const headed = rest.filter(({ heading, hint }) => namesAnAnswer(heading) && hint !== 'example');
  const linesBeside = (answer: Column, row: number) =>
    pool.flatMap((one) => (one === answer ? [] : choicesIn(one.texts[row] ?? '')));
  const isAmong = (answer: Column) =>
    isMostly(answer.texts, (text, row) => linesBeside(answer, row).some(isLike(text)));
  const isKey = (answer: Column) => linesBeside(answer, 0).length > 1 && has(answer, KEY);
  const unknown = rest.filter(({ hint }) => /none|label/.test(hint)).toReversed();
  const answer = [headed, unknown].flatMap(
    (some) => some.find(isAmong) ?? some.find(isKey) ?? [],
  )[0];
  const choices = pool.filter(
    (one) => one !== answer && (named.length > 0 || !has(one, KEY) || !answer || isAmong(answer)),
  );
  if (answer) return { choices, answer, wrong: [] };
  // Beside an answer that they don't have, they are the wrong ones, and would mislead.
  if (headed[0] && named.length > 0) return { choices: [], answer: headed[0], wrong: named };
  return named.length > 0 || (unnamed.length > 2 && !headed[0])
    ? { choices, wrong: [] }
    : undefined;
}

function isLike(answer: string): (choice: string) => boolean {
  const bare = (text: string) => text.toLowerCase().replace(/^[a-f][.)] +/, '');
  return (choice) => bare(choice) === bare(answer);
}

/** One cell may hold them all, on lines, between bars, or as a program writes a list. */
export function choicesIn(text: string): string[] {
  const listed = /^\[\s*['"].*\]$/s.test(text) && [...text.matchAll(/'([^']*)'|"([^"]*)"/g)];
  if (listed) return listed.map(([, single, double]) => single ?? double ?? '');
  return splitOn(/\n|\|/, text);
}

/** Gives each row's answer in words, where all of them name a choice by its letter or its number. */
export function answersByKey(rows: readonly { caption?: string; back?: string }[]) {
  const quiz = rows.map(({ caption = '', back = '' }) => ({
    choices: caption.split('\n'),
    back,
    key: KEY.exec(back)?.[1]?.toLowerCase() ?? '',
  }));
  const areKeys = isMostly(quiz, ({ key }) => key);
  if (!areKeys || isMostly(quiz, ({ choices, back }) => choices.some(isLike(back))))
    return undefined;
  const isFromZero = quiz.some(({ key }) => key === '0');
  const isFromOne = quiz.some(({ key, choices }) => Number(key) === choices.length);
  return quiz.map(({ choices, key, back }) => {
    if (/[a-f]/.test(key)) {
      const choice = choices.length > 1 && choices[LETTERS.indexOf(key)];
      return choice ? `${key.toUpperCase()}) ${choice.replace(/^[a-f][.)] +/i, '')}` : back;
    }
    return (key && isFromZero !== isFromOne && choices[Number(key) - Number(isFromOne)]) || back;
  });
}
