// The likely ways to give a table's columns their roles. The first keeps the most of what is written.
import { isMostly, sumOf } from '../../base/arrays.js';
import { traitOf } from '../headings.js';
import type { Role } from '../options.js';
import { EMPTY, isFilled, isNumber, type Row } from '../parse/grid.js';
import { isSentence } from '../parse/separator.js';
import { isListOfLetters } from './cells.js';
import { has, isEastAsian, isScriptReading, roleOfReading, type Column } from './columns.js';
import { isQuestion, quizIn, type Quiz } from './quiz.js';

/** Any column that it doesn't name is skipped. */
export type Sharing = ReadonlyMap<Column | undefined, Role>;

/** By `hint`, the likeliest first. */
// prettier-ignore
const FRONTS = [/firstName/, /pupil/, /letter|pieces/, /word/, /title|name/, /front/, /language|none|form/, /reading/, /./];
const BACKS = [/back/, /language/, /word|front|letter/, /none|form/, /rule/, /example/, /./];
/** What only keeps the list in order, or is for a program. */
const BOOKKEEPING = /aside|section|code|flag|wrong|picture/;
const OF_A_GAME = /rule|cost|stat|count/;

export function sharingsOf(used: readonly Column[], body: readonly Row[]): Sharing[] {
  const own = ownRoles(used);
  const free = used.filter((one) => !own.has(one));
  const worded = free.filter((one) => one.holds !== 'numbers' || /back|front/.test(one.hint));
  const texts = worded.filter(({ hint }) => !BOOKKEEPING.test(hint));
  const isFull = (front: Column) => {
    const standIns = [
      front,
      ...(isEastAsian(front) && isMostly(front.texts, Boolean)
        ? texts.filter(isScriptReading)
        : []),
    ];
    return body.every(({ cells }) => standIns.some(({ at }) => isFilled(cells[at] ?? EMPTY)));
  };
  const fronts = [
    ...texts.filter(isQuestion),
    ...inOrder(texts, FRONTS),
    ...worded.filter(({ holds }) => holds !== 'labels'),
    ...used,
  ];
  const front =
    fronts.slice(0, 4).find((one) => texts.includes(one) && isFull(one) && one.hint !== 'label') ??
    fronts[0];
  if (!front) return [];
  own.delete(front);

  const others = free.filter((one) => one !== front);
  const numbers = others.filter((one) => !worded.includes(one) && !BOOKKEEPING.test(one.hint));
  const alone = withRoles(own, [front], 'letter');
  const bags = bagsOf(alone, front, numbers);
  const isBag = texts.length === 1 && numbers.length > 1 && !front.heading;
  if (isBag || (numbers[0] && /letters|numbers/.test(front.holds) && !isEastAsian(front))) {
    const paired = withRoles(alone, numbers.slice(0, 1), 'back');
    const isNumbered = numbers.length === 1 && numbers.every(countsUp);
    return isNumbered ? [alone, paired, ...bags] : [...bags, alone, paired];
  }

  const { back, ...sides } = sidesOf(front, others, own);
  const turned =
    back && !sides.isQuiz
      ? [sidesOf(back, [front, ...others.filter((one) => one !== back)], own).both]
      : [];
  const backs = others.filter((one) => sides.both.get(one) === 'back');
  const briefs = [back?.hint === 'back' ? back : backs.at(-1), back].map((one) =>
    withRoles(alone, [one], 'back'),
  );
  const isGame = used.some(({ hint }) => OF_A_GAME.test(hint) || hint === 'kind');
  const hasBack = texts.some((one) => one !== front && /back|language/.test(one.hint));
  if (/name|pupil/i.test(front.hint) && !hasBack && !(isGame && front.hint === 'name')) {
    // Nothing about a child is printed, unless it may be no class list.
    const names = inOrder(texts, FRONTS.slice(0, 2)).map((one) =>
      withRoles(new Map(), [one], 'letter'),
    );
    const counted = new Map([...alone].filter(([, role]) => role === 'count' || role === 'letter'));
    return [counted, ...(front.hint === 'name' ? [sides.both, sides.one] : []), ...names, ...bags];
  }
  const isOneSided = !hasBack && isGame && /name|title|pieces|none/.test(front.hint);
  const whole = isOneSided ? [sides.one, sides.both] : [sides.both];
  const fewer = [...briefs, ...turned, sides.one, alone];
  return texts.length > 1 ? [...whole, ...fewer, ...bags] : [...whole, ...bags, ...fewer];
}

/** Those that a heading or the cells give, whichever column is the front. */
function ownRoles(used: readonly Column[]): Map<Column | undefined, Role> {
  const roles = new Map<Column | undefined, Role>();
  for (const column of used) {
    const { meaning, holds, at, cells } = column;
    const isNumeric = meaning === 'count' || meaning === 'value';
    const isPictures = holds === 'pictures' && !meaning && (at > 0 || !cells[0]?.text);
    const role = isNumeric ? meaning : isPictures ? 'picture' : traitOf(meaning);
    const isTaken = [...roles.values()].includes(role ?? 'skip');
    if (!role || role === 'back' || meaning === 'reading' || has(column, /:\/\//)) continue;
    if (isTaken && isPictures) roles.set(column, 'backPicture');
    else if (!isTaken) roles.set(column, role);
  }
  return roles;
}

/** Every column that has something to say, on both sides of a card, or on one. */
function sidesOf(front: Column, others: readonly Column[], own: Sharing) {
  const quiz = quizIn(front, others);
  const { choices = [], wrong = [] }: Partial<Quiz> = quiz ?? {};
  const rest = others.filter((one) => !choices.includes(one) && !wrong.includes(one));
  const isCopy = (one: Column) =>
    isMostly(one.texts, (text, at) => text && text === front.texts[at]);
  const said = rest.filter(
    (one) => !BOOKKEEPING.test(one.hint) && !isRowNumbers(one, front) && !isCopy(one),
  );
  const isNumeric = (one: Column) => one.holds === 'numbers' && one.hint !== 'back';
  const readings = readingsIn(said, front);
  const words = said.filter(
    (one) => !readings.includes(one) && !/clue|label|kind/.test(one.hint) && !isNumeric(one),
  );
  const figure = said.find((one) => isNumeric(one) && /none|number/.test(one.hint));
  // Such as "der" or "true". One letter beside a name is the child's sex.
  const isChild = has(front, /^\p{Lu}/u) && !has(front, /[.?!]$/);
  const label = rest.find(
    (one) =>
      /label|flag/.test(one.hint) && !isNumeric(one) && !(isChild && one.holds === 'letters'),
  );
  const back = quiz ? quiz.answer : (inOrder(words, BACKS)[0] ?? figure ?? label);
  const hasValue = [...own.values()].includes('value');
  const cost = hasValue
    ? undefined
    : said.find((one) => one.hint === 'cost' && one.cells.every(isNumber));

  const behind = (one: Column): Role => {
    if (one.hint === 'clue') return 'caption';
    if (readings.includes(one)) return roleOfReading(one, front, back) ?? 'backCaption';
    // With no heading, nobody could tell what it is.
    if (isNumeric(one) || (!back && !one.heading)) return one.heading ? 'field' : 'skip';
    const isPeer = !quiz && words.includes(one) && /back|language|word|none|form/.test(one.hint);
    return isPeer && one.holds !== 'letters' && isShort(one) ? 'back' : 'backCaption';
  };
  const kept = rest.filter(({ hint, heading }) => heading && hint === 'wrong');
  const base = withRoles(withRoles(own, [...kept, ...wrong], 'field'), choices, 'caption');
  const sharing = (roleOf: (one: Column) => Role, last: Sharing): Sharing =>
    new Map([
      ...base,
      ...said.map((one) => [one, roleOf(one)] as const),
      ...last,
      [front, 'letter'],
    ]);
  const valued = withRoles(new Map(), [cost], 'value');
  return {
    back,
    isQuiz: quiz !== undefined,
    both: sharing(behind, withRoles(valued, [back], 'back')),
    one: sharing((one) => (isNumeric(one) && !one.heading ? 'skip' : 'caption'), valued),
  };
}

/** Chinese and Japanese come with how they are read, even where no heading says so. */
function readingsIn(said: readonly Column[], front: Column): Column[] {
  const unknown = said.filter(
    (one) => one.hint === 'none' && one.holds !== 'numbers' && isShort(one),
  );
  const hasHan = [front, ...said].some((one) => has(one, /\p{sc=Han}/u));
  const named = said.filter(({ hint }) => hint === 'reading');
  const seen = hasHan && said.length > 1 ? unknown.filter(isScriptReading) : [];
  const isNext = isEastAsian(front) && unknown.length > 1 && named.length + seen.length === 0;
  return isNext ? unknown.slice(0, 1) : [...named, ...seen];
}

/** Single letters beside numbers are a bag, with counts or values. */
function bagsOf(alone: Sharing, letters: Column, [first, second]: readonly Column[]): Sharing[] {
  if (!first) return [];
  const open = (['count', 'value'] as const).filter((role) => ![...alone.values()].includes(role));
  const other = open.length > 1 ? second : undefined;
  const bags = open.map((role, at) =>
    withRoles(withRoles(alone, [other], open[1 - at] ?? role), [first], role),
  );
  // A bag has many vowels, which are worth little. Listed by value or tile by tile, it has no counts.
  const isListed = letters.cells.some(({ text }) => isListOfLetters(text));
  const isByTile = new Set(letters.texts).size < letters.texts.length;
  const isValue = other
    ? ofVowels(other, letters) > ofVowels(first, letters)
    : isListed || isByTile;
  return isValue ? bags.toReversed() : bags;
}

function withRoles(
  sharing: Sharing,
  columns: readonly (Column | undefined)[],
  role: Role,
): Sharing {
  return new Map([...sharing, ...columns.flatMap((one) => (one ? [[one, role] as const] : []))]);
}

function inOrder(columns: readonly Column[], order: readonly RegExp[]): Column[] {
  return [...new Set(order.flatMap((hint) => columns.filter((one) => hint.test(one.hint))))];
}

function isShort({ cells }: Column): boolean {
  return !isMostly(
    cells,
    ({ text }) => text.length > 40 || isSentence(text) || text.endsWith('。'),
  );
}

function countsUp({ cells }: Column): boolean {
  return cells.every(({ text }, at) => text === String(at + 1));
}

function isRowNumbers(column: Column, front: Column): boolean {
  return column.holds === 'numbers' && column.at < front.at && /none|number/.test(column.hint);
}

function ofVowels({ texts }: Column, letters: Column): number {
  const vowels = texts.filter((_, at) => /^[aeioаеиоαεο]$/i.test(letters.texts[at] ?? ''));
  return sumOf(vowels, (text) => Number(text) || 0);
}
