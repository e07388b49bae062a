// A quiz as it is typed: a question, then any choices and its answer, a line each.
import { greatest } from 'd3-array';
import { fractionOf, isMostly } from '../../base/arrays.js';
import { cleanLines } from '../../base/text.js';
import { namesAQuestion, namesAnAnswer } from '../headings.js';
import { loneText, textsOf, type Grid, type Row } from '../parse/grid.js';
import { areAlternating, areEven, blocksOf, followsGap, usualHeight, type Cards } from './runs.js';

const NUMBERED = /^(?:(?:\p{L}{1,9} ?)?\d{1,3} ?[.):] *|Q(?:uestion)? ?\d*(?:[.:] *|$))/u;
const BULLET = /^[-*•] +/;
/** After any bullet: a letter, or a box to tick. */
const CHOICE = /^(\*? ?\(?[a-fа-г][.)] ?\S|\[[ x]\] )/i;
const LABELLED = /^([\p{L} ]{1,20}?) ?[:：] *(\S.*)$/su;
/** A line of the key at its end. */
const KEYED = /^(?:• |\d{1,3} ?[-.):]? *)([a-f])[.)]?$/i;
const ASKS = /[?？؟]$/;
interface Line {
  readonly row: Row;
  readonly text: string;
  readonly isWhole: boolean;
  readonly isAfterGap: boolean;
}

/** Pairs of lines with a gap between count too, and if it `isSaid` to have blocks, so do longer ones. */
export function typedQuiz({ rows }: Grid, isSaid: boolean): Cards | undefined {
  const isWhole = ({ cells, line }: Row) => line !== undefined || textsOf(cells).length < 2;
  if (fractionOf(rows, isWhole) < 1 / 3) return undefined;
  const lines = rows.map((row, at) => {
    const whole = row.line === undefined ? textsOf(row.cells).join(' | ') : cleanLines(row.line);
    const text = whole.slice(0, 3_000).replace(/^([a-f])[.)]? \|/i, '$1)');
    return { row, text, isWhole: isWhole(row), isAfterGap: followsGap(rows, at) };
  });
  const end = lines.findLastIndex(({ text }) => !KEYED.test(text)) + 1;
  const keys =
    end < lines.length - 1 ? lines.splice(end).map(({ text }) => KEYED.exec(text)?.[1]) : [];
  if (keys[0] && /^[\p{L} ]{1,20}:?$/u.test(lines.at(-1)?.text ?? '')) lines.pop();

  const blocks = questionsIn(lines, isSaid);
  const asked = blocks?.filter(({ length }) => length > 1) ?? [];
  if (!blocks || (keys[0] && keys.length !== asked.length)) return undefined;
  const cards = blocks.flatMap((block) => cardOf(block, keys[asked.indexOf(block)]));
  return { headings: ['Question', 'Choices', 'Answer', 'Explanation'], rows: cards };
}

function answerIn(text = ''): string | undefined {
  const [, label = '', said] = LABELLED.exec(text) ?? [];
  return namesAnAnswer(label) ? said : undefined;
}

function isChoice(line: Line | undefined): boolean {
  return CHOICE.test(line?.text.replace(BULLET, '') ?? '');
}

/** A question starts after the choices or the answer of the last. Failing those, any sign will do that gives even blocks. */
function questionsIn(lines: readonly Line[], isSaid: boolean): Line[][] | undefined {
  const areLettered = lines.some(isChoice);
  const isStart = (line: Line, at: number) => {
    const { text, isAfterGap } = line;
    if (isChoice(line) || answerIn(text)) return false;
    if (NUMBERED.test(text) && (ASKS.test(text) || !/^\d/.test(text) || isChoice(lines[at + 1])))
      return true;
    // Such as "Explanation: …".
    const isRemark = LABELLED.test(text) && !ASKS.test(text) && !isChoice(lines[at + 1]);
    const last = lines[at - 1];
    if (answerIn(last?.text) ?? isChoice(last)) return !isRemark;
    return (
      areLettered &&
      isChoice(lines[at + 1]) &&
      (isAfterGap || LABELLED.test(last?.text ?? '') || at === 1)
    );
  };
  const sure = blocksOf(lines, isStart);
  const isComplete = (block: Line[]) =>
    !isChoice(block[0]) &&
    (block.filter(isChoice).length > 1 || block.some(({ text }) => answerIn(text)));
  const whole = sure.filter(isComplete);
  // Words may be lettered under their topics, too.
  const areAsked = whole.some((block) =>
    block.some(({ text }) => /[?？؟]/.test(text) || answerIn(text)),
  );
  if (whole.length > 1 && (areAsked || isSaid || areEven(whole, 3))) return sure;

  const signs: ((line: Line, at: number) => unknown)[] = [
    ({ text }) => ASKS.test(text),
    ({ text, row }) => (NUMBERED.test(text) || row.isBold) && text.length > 25,
    ({ isWhole }, at) =>
      isWhole && lines[at + 1]?.isWhole === false && lines[at + 2]?.isWhole !== false,
    ({ text }, at) => !BULLET.test(text) && BULLET.test(lines[at + 1]?.text ?? ''),
    ({ row }) => row.isBold,
    (line, at) => line.isAfterGap && !lines[at + 1]?.isAfterGap,
  ];
  const found = signs.flatMap((sign, kind) => {
    const blocks = blocksOf(lines, sign);
    // Bullets, bold and gaps also part a list of words into its topics.
    const mayBeTopics =
      kind > 2 && !isSaid && !isMostly(blocks, ([top]) => ASKS.test(top?.text ?? ''));
    return areEven(blocks, 3, mayBeTopics ? 2 : undefined) ? [blocks] : [];
  });
  const areSingle = isMostly(lines, ({ row }) => loneText(row));
  if (found.length === 0 && areSingle && areAlternating(lines.map(({ text }) => text)))
    return blocksOf(lines, (_, at) => (lines.length - at) % 2 === 0);
  const best = greatest(found, (blocks) => {
    const height = usualHeight(blocks);
    return blocks.filter(({ length }) => length === height).length - blocks.length / 100;
  });
  // One that is twice as long has a question that lacks the sign.
  const height = usualHeight(best ?? []);
  return best?.flatMap((block) =>
    block.length % height === 0 ? blocksOf(block, (_, at) => at % height === 0) : [block],
  );
}

function cardOf(block: readonly Line[], key: string | undefined): Row[] {
  const lines = block.filter(({ text }, at) => at > 0 || text.replace(NUMBERED, '') || !block[1]);
  const texts = lines.map(({ text }) => text.replace(BULLET, ''));
  const first = Math.max(lines.findIndex(isChoice), 1);
  const isPair = lines.length === 2 && lines[1]?.isWhole && !isChoice(lines[1]);
  const found = texts.findIndex((text, at) => at >= first && answerIn(text));
  const end = found >= 0 ? found : isPair ? 1 : texts.length;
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
