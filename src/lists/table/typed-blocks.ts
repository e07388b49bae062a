// Where each card starts in a typed quiz or glossary, which gives it several lines.
import { least } from 'd3-array';
import { isMostly, sumOf } from '../../base/arrays.js';
import { namesAnAnswer } from '../headings.js';
import { loneText, type Row } from '../parse/grid.js';
import { areAlternating, areEven, blocksOf, usualHeight } from './runs.js';

export const NUMBERED = /^(?:(?:\p{L}{1,9} ?|\()?\d{1,3} ?[.):] *|Q(?:uestion)? ?\d*(?:[.:] *|$))/u;
export const BULLET = /^[-*•] +/;
export const LABELLED = /^([\p{L} ]{1,20}?) ?[:：] *(\S.*)$/su;
export const PHONETIC = /^[/[].*[/\]]$/;
/** After any bullet: a letter, or a box to tick. */
const CHOICE = /^(\*? ?\(?[a-fа-г][.)] ?\S|\[[ x]\] )/i;
const ASKS = /[?？؟]$/;

export interface Line {
  readonly row: Row;
  readonly text: string;
  /** No tab or bar parts it. */
  readonly isWhole: boolean;
  readonly isAfterGap: boolean;
}

type Sign = (line: Line, at: number, all: readonly Line[]) => unknown;

const SIGNS: readonly Sign[] = [
  ({ text }) => ASKS.test(text),
  ({ text, row }) => (NUMBERED.test(text) || row.isBold) && /^(?!\d:).{25}/.test(text),
  (_, at, all) => PHONETIC.test(all[at + 1]?.text ?? ''),
  ({ isWhole }, at, all) =>
    isWhole && all[at + 1]?.isWhole === false && all[at + 2]?.isWhole !== false,
];
/** These also part a list of words into its topics, so they count only for pairs and for questions. */
const WEAK_SIGNS: readonly Sign[] = [
  ({ text }, at, all) => !BULLET.test(text) && BULLET.test(all[at + 1]?.text ?? ''),
  ({ row }) => row.isBold,
  ({ isAfterGap, text }, at, all) =>
    (isAfterGap || at === 0) && !BULLET.test(text) && !all[at + 1]?.isAfterGap,
];

/** A title is a block of one line. If it `isSaid` to have blocks, any sign will do. */
export function blocksIn(lines: readonly Line[], isSaid: boolean): Line[][] | undefined {
  const blocks =
    byChoices(lines, isSaid) ?? bySigns(SIGNS, lines, true) ?? bySigns(WEAK_SIGNS, lines, isSaid);
  if (blocks) return blocks;
  const areLone = isMostly(lines, ({ row, text }) => loneText(row) && !NUMBERED.test(text));
  return areLone && areAlternating(lines.map(({ text }) => text))
    ? blocksOf(lines, (_, at) => (lines.length - at) % 2 === 0)
    : undefined;
}

export function answerIn(text = ''): string | undefined {
  const [, label = '', said] = LABELLED.exec(text) ?? [];
  return namesAnAnswer(label) ? said : undefined;
}

export function isChoice(line: Line | undefined): boolean {
  return CHOICE.test(line?.text.replace(BULLET, '') ?? '');
}

/** A question starts after the choices or the answer of the last. */
function byChoices(lines: readonly Line[], isSaid: boolean): Line[][] | undefined {
  const blocks = blocksOf(lines, (line, at) => {
    const { text, isAfterGap } = line;
    const [last, isOverChoices] = [lines[at - 1], isChoice(lines[at + 1])];
    if (isChoice(line) || answerIn(text)) return false;
    if (NUMBERED.test(text) && (ASKS.test(text) || !/^\d/.test(text) || isOverChoices)) return true;
    // Such as "Explanation: …".
    const isRemark = LABELLED.test(text) && !ASKS.test(text) && !isOverChoices;
    if (answerIn(last?.text) ?? isChoice(last)) return !isRemark;
    return isOverChoices && (isAfterGap || LABELLED.test(last?.text ?? '') || at < 3);
  });
  const hasAnswer = (block: Line[]) => block.some(({ text }) => answerIn(text));
  const whole = blocks.filter(
    (block) => !isChoice(block[0]) && (block.filter(isChoice).length > 1 || hasAnswer(block)),
  );
  // Words may be lettered under their topics, too.
  const areAsked = whole.some(
    (block) => hasAnswer(block) || block.some(({ text }) => ASKS.test(text)),
  );
  if (whole.length < 2 || !(areAsked || isSaid || areEven(whole, 3))) return undefined;
  const [first = [], ...rest] = blocks;
  return first === whole[0] ? blocks : [...first.map((title) => [title]), ...rest];
}

/** By whichever sign leaves the fewest lines in blocks of an odd height. */
function bySigns(
  signs: readonly Sign[],
  lines: readonly Line[],
  isSure: boolean,
): Line[][] | undefined {
  const found = signs.flatMap((sign) => {
    const start = lines.findIndex(sign);
    const blocks = blocksOf(lines.slice(start), (line, at) => sign(line, start + at, lines));
    const areAsked = isMostly(blocks, ([top]) => ASKS.test(top.text));
    const height = isSure || areAsked ? usualHeight(blocks) : 2;
    if (start < 0 || !areEven(blocks, 3, height)) return [];
    const before = lines.slice(0, start);
    const areTitles = start % height !== 0 || height === 2;
    const all = [...(areTitles ? before.map((title) => [title]) : [before]), ...blocks];
    const parted = all.flatMap((block) => inBlocksOf(height, block));
    return { parted, odd: sumOf(parted, ({ length }) => (length === height ? 0 : length)) };
  });
  return least(found, ({ odd }) => odd)?.parted;
}

/** One that is twice as long has a question that lacks the sign, and one line too many is a title. */
function inBlocksOf(height: number, block: Line[]): Line[][] {
  const spare = block.length % height;
  const isEven = spare === 0 || (spare === 1 && block.at(-1)?.isAfterGap);
  return isEven ? blocksOf(block, (_, at) => at % height === 0) : [block];
}
