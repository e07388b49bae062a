// Finds a place on the card for every column that has something to say, once the front is chosen.
import { isMostly } from '../../base/arrays.js';
import type { Role } from '../options.js';
import { isNumber } from '../parse/grid.js';
import {
  has,
  inOrder,
  isBookkeeping,
  isEastAsian,
  isProse,
  isScriptReading,
  roleOfReading,
  type Column,
} from './columns.js';
import { quizIn } from './quiz.js';

/** Any column that it doesn't name is skipped. */
export type Sharing = ReadonlyMap<Column, Role>;

/** By `hint`, the likeliest first. */
const BACKS = [/back/, /language/, /word|front|letter/, /none|form/, /rule/, /example/, /./];
/** Short text under such a heading is one more line of the back. */
const PEERS = /back|language|word|none|form/;

export function withRole(
  sharing: Sharing,
  role: Role,
  ...columns: (Column | undefined)[]
): Sharing {
  return new Map([...sharing, ...columns.flatMap((one) => (one ? [[one, role] as const] : []))]);
}

/** `own` has the roles that are settled, the front's among them. It gives a card of two sides, and a card of one. */
export function sidesOf(front: Column, others: readonly Column[], own: Sharing, isGame = false) {
  const quiz = quizIn(front, others);
  const { choices = [], wrong = [] } = quiz ?? {};
  const rest = others.filter((one) => !choices.includes(one) && !wrong.includes(one));
  const said = rest.filter((one) => !isBookkeeping(one) && !saysNothingMore(one, front));
  const readings = readingsIn(said, front);
  const words = said.filter(
    (one) => !readings.includes(one) && !/clue|label|kind/.test(one.hint) && !isFigures(one),
  );
  const back = quiz ? quiz.answer : (inOrder(words, BACKS)[0] ?? lesserBack(front, said, rest));
  const cost = said.find((one) => one.hint === 'cost' && one.cells.every(isNumber));
  const value = [...own.values()].includes('value') ? undefined : cost;

  const onOne = (one: Column): Role => (isFigures(one) && !one.heading ? 'skip' : 'caption');
  // A game's card that has a back still has its rules in front.
  const areInFront = isGame && /name|title/.test(front.hint) && back?.hint === 'back';
  const onTwo = (one: Column): Role => {
    if (one.hint === 'clue' || areInFront) return onOne(one);
    if (readings.includes(one)) {
      const isOfExample =
        one !== readings[0] && said.some(({ hint, at }) => hint === 'example' && at < one.at);
      return (!isOfExample && roleOfReading(one, front, back)) || 'backCaption';
    }
    // With no heading, nobody could tell what it is.
    if (isFigures(one) || (!back && !one.heading)) return one.heading ? 'field' : 'skip';
    const isPeer = !quiz && words.includes(one) && PEERS.test(one.hint);
    return isPeer && one.holds !== 'letters' && !isProse(one) ? 'back' : 'backCaption';
  };
  const kept = [...wrong, ...rest.filter(({ hint }) => hint === 'wrong')];
  const settled = withRole(withRole(own, 'field', ...kept), 'caption', ...choices);
  const placed = (roleOf: (one: Column) => Role) =>
    withRole(
      new Map([...settled, ...said.map((one) => [one, roleOf(one)] as const)]),
      'value',
      value,
    );
  return {
    back,
    isQuiz: quiz !== undefined,
    two: withRole(placed(onTwo), 'back', back),
    one: placed(onOne),
  };
}

function isFigures({ holds, hint }: Column): boolean {
  return holds === 'numbers' && hint !== 'back';
}

/** It numbers the rows, is the same in all of them, or is the front again. */
function saysNothingMore(column: Column, front: Column): boolean {
  const isNumbering = isFigures(column) && column.at < front.at && /none|number/.test(column.hint);
  const isConstant =
    column.hint === 'label' && column.cells.length > 9 && new Set(column.texts).size === 1;
  return (
    isNumbering ||
    isConstant ||
    isMostly(column.texts, (text, at) => text && text === front.texts[at])
  );
}

/** A number, or such as "der" or "true". One letter beside a name is the child's sex. */
function lesserBack(front: Column, said: readonly Column[], all: readonly Column[]) {
  const areNames = has(front, /^\p{Lu}.*[^.?!]$/u);
  const isLabel = ({ hint, holds }: Column) =>
    /label|flag/.test(hint) && holds !== 'numbers' && !(areNames && holds === 'letters');
  return said.find((one) => isFigures(one) && /none|number/.test(one.hint)) ?? all.find(isLabel);
}

/** Chinese and Japanese come with how they are read, even where no heading says so. */
function readingsIn(said: readonly Column[], front: Column): Column[] {
  const unknown = said.filter((one) => one.hint === 'none' && !isFigures(one) && !isProse(one));
  const hasHan = [front, ...said].some((one) => has(one, /\p{sc=Han}/u));
  const found = [
    ...said.filter(({ hint }) => hint === 'reading'),
    ...(hasHan && said.length > 1 ? unknown.filter(isScriptReading) : []),
  ];
  return found.length === 0 && isEastAsian(front) && unknown[1] ? unknown.slice(0, 1) : found;
}
