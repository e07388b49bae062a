// A quiz as it is typed: a question, then any choices and its answer, a line each.
import { fractionOf, isMostly } from '../../base/arrays.js';
import { cleanLines } from '../../base/text.js';
import { namesAQuestion } from '../headings.js';
import { textsOf, type Grid, type Row } from '../parse/grid.js';
import { followsGap, type Cards } from './runs.js';
import {
  BULLET,
  LABELLED,
  NUMBERED,
  PHONETIC,
  answerIn,
  blocksIn,
  isChoice,
  type Line,
} from './typed-blocks.js';

/** A line of the key at its end. */
const KEYED = /^(?:• |\d{1,3} ?[-.):]? *)([a-f])[.)]?$/i;
const BARE_KEY = /^[a-f1-6]$/i;
/** No line that can be printed is nearly so long. */
const LONGEST = 3_000;

export function typedQuiz({ rows }: Grid, isSaid: boolean): Cards | undefined {
  const isWhole = ({ cells, line }: Row) => line !== undefined || textsOf(cells).length < 2;
  if (fractionOf(rows, isWhole) < 1 / 3) return undefined;
  const lines = rows.map((row, at) => {
    const whole = row.line === undefined ? textsOf(row.cells).join(' | ') : cleanLines(row.line);
    const text = whole.slice(0, LONGEST).replace(/^([a-f])[.)]? \|/i, '$1)');
    return { row, text, isWhole: isWhole(row), isAfterGap: followsGap(rows, at) };
  });
  const end = lines.findLastIndex(({ text }) => !KEYED.test(text)) + 1;
  const keys = lines
    .splice(end < lines.length - 1 ? end : lines.length)
    .map(({ text }) => KEYED.exec(text)?.[1]);
  if (keys[0] && /^[\p{L} ]{1,20}:?$/u.test(lines.at(-1)?.text ?? '')) lines.pop();

  const blocks = blocksIn(lines, isSaid);
  const asked = blocks?.filter(({ length }) => length > 1) ?? [];
  if (!blocks || (keys[0] && keys.length !== asked.length)) return undefined;
  const isKey = (line: Line | undefined) => BARE_KEY.test(line?.text ?? '');
  const endInKeys = isMostly(
    asked,
    (block) => block[3] && isKey(block.at(-1)) && !isKey(block.at(-2)),
  );
  const cards = blocks.flatMap((block) => {
    const key = endInKeys && isKey(block.at(-1)) ? block.pop()?.text : keys[asked.indexOf(block)];
    return cardOf(block, key);
  });
  return {
    headings: ['Question', 'Choices', 'Answer', 'Explanation'],
    roles: ['letter', 'caption', 'back', 'backCaption'],
    rows: cards,
  };
}

function cardOf(block: readonly Line[], key: string | undefined): Row[] {
  const lines = block.filter(({ text }, at) => at > 0 || text.replace(NUMBERED, '') || !block[1]);
  const texts = lines.map(({ text }) => text.replace(BULLET, ''));
  const first = Math.max(lines.findIndex(isChoice), 1);
  const isPair = lines.length === 2 && lines[1]?.isWhole && !isChoice(lines[1]);
  const found = texts.findIndex((text, at) => at >= first && answerIn(text));
  const end = found >= 0 ? found : PHONETIC.test(texts[1] ?? '') ? 2 : isPair ? 1 : texts.length;
  const bold = texts.slice(first, end).filter((_, at) => lines[first + at]?.row.isBold);
  const [answer = key ?? (bold.length === 1 ? bold[0] : ''), ...remarks] = texts.slice(end);
  const question = texts.slice(0, first).join('\n').replace(NUMBERED, '');
  const [, label = '', asked = question] = LABELLED.exec(question) ?? [];
  const picture = block.flatMap(({ row }) => row.cells).find((cell) => cell.picture)?.picture;
  const cells = [
    { text: namesAQuestion(label) && !label.includes(' ') ? asked : question, picture },
    { text: texts.slice(first, end).join('\n') },
    { text: answerIn(answer) ?? answer ?? '' },
    { text: remarks.join('\n') },
  ];
  return block[0] ? [{ ...block[0].row, cells, isBold: false }] : [];
}
