// The likely ways to give a table's columns their roles. The first keeps the most of what is written.
import { areDistinct, isMostly, sumOf } from '../../base/arrays.js';
import { traitOf } from '../headings.js';
import type { Role } from '../options.js';
import { EMPTY, isFilled, type Row } from '../parse/grid.js';
import { isListOfLetters } from './cells.js';
import {
  has,
  inOrder,
  isBookkeeping,
  isEastAsian,
  isProse,
  isScriptReading,
  type Column,
} from './columns.js';
import { isQuestion } from './quiz.js';
import { sidesOf, withRole, type Sharing } from './sides.js';

/** By `hint`, the likeliest first. */
// prettier-ignore
const FRONTS = [/firstName/, /pupil/, /letter|pieces/, /word/, /title/, /name/, /front/, /language|none|form/, /reading/, /./];
const OF_A_GAME = /rule|cost|stat|count|kind/;
const NAME = /^[\p{Lu}\p{Lo}]\S+( \p{Lu}\S+)?$/u;
/** A date, an email address, a school class or a sex. */
const PERSONAL = /^(\d+[-./]\d+[-./]\d+|\S+@\S+|\d{1,2} ?\p{L}{1,3}\d?|[男女남여])$/u;
const FULL_NAME = /^\p{Lu}[\p{L}'-]+( \p{Lu}[\p{L}'-]+){1,3}$/u;

export function sharingsOf(used: readonly Column[], body: readonly Row[]): Sharing[] {
  const own = ownRoles(used);
  const free = used.filter((one) => !own.has(one));
  const worded = free.filter((one) => one.holds !== 'numbers' || /back|front/.test(one.hint));
  const texts = worded.filter((one) => !isBookkeeping(one));
  const front =
    frontAmong(texts, body) ?? worded.find(({ holds }) => holds !== 'labels') ?? used[0];
  if (!front) return [];

  const others = free.filter((one) => one !== front);
  const said = texts.filter((one) => one !== front);
  const numbers = others.filter((one) => !worded.includes(one) && !isBookkeeping(one));
  const alone = withRole(own, 'letter', front);
  const bags = bagsOf(alone, front, numbers);
  const isGame = isOfAGame(front, used);
  const { back, isQuiz, two, one } = sidesOf(front, others, alone, isGame);
  const hasBack = said.some(({ hint }) => /back|language/.test(hint));

  // Nothing about a child is printed, unless it may be no class list.
  const more = front.heading ? undefined : restOfName(front, said, used);
  if (more) return [withRole(alone, 'letter', ...more), two, alone, ...bags];
  if (!hasBack && (/firstName|pupil/.test(front.hint) || (front.hint === 'name' && !isGame))) {
    const names = new Map([...alone].filter(([, role]) => /letter|count|picture/.test(role)));
    const rivals = inOrder(said, FRONTS.slice(0, 2)).map((each) =>
      withRole(new Map(), 'letter', each),
    );
    return [names, ...(front.hint === 'name' ? [two, one] : []), ...rivals, ...bags];
  }

  const areTiles = /letters|numbers/.test(front.holds) && !isEastAsian(front);
  if (areTiles ? numbers[0] : numbers[1] && !said[0] && !front.heading) {
    const paired = withRole(alone, 'back', numbers[0]);
    const isNumbered = numbers.every(({ cells }) =>
      cells.every(({ text }, at) => text === String(at + 1)),
    );
    return isNumbered ? [alone, paired, ...bags] : [...bags, alone, paired];
  }

  const isOneSided = isGame
    ? /name|title|pieces|none/.test(front.hint)
    : front.hint === 'title' && used.some(isProse);
  const whole = isOneSided && !hasBack ? [one, two] : [two];
  const last = back?.hint === 'back' ? back : others.findLast((each) => two.get(each) === 'back');
  const fewer = [last, back].map((each) => withRole(alone, 'back', each));
  if (back && !isQuiz) {
    const rest = [front, ...others.filter((each) => each !== back)];
    fewer.push(sidesOf(back, rest, withRole(own, 'letter', back)).two);
  }
  return said[0] ? [...whole, ...fewer, one, alone, ...bags] : [...whole, ...bags, ...fewer, alone];
}

/** A register may have an Ability or a Health too, so beside a name one short column doesn't show it. */
function isOfAGame(front: Column, used: readonly Column[]): boolean {
  const signs = used.filter(({ hint }) => OF_A_GAME.test(hint));
  if (front.hint !== 'name') return signs.length > 0;
  const isPlain =
    signs.length > 1 ||
    signs.some((one) => /cost|count/.test(one.hint) || (one.hint === 'rule' && has(one, / |\.$/)));
  return isPlain && !used.some((one) => has(one, PERSONAL) && one.hint !== 'cost');
}

/** Gives nothing unless a list with no header looks like a register, and then any other column of names. */
function restOfName(front: Column, said: readonly Column[], all: readonly Column[]) {
  const rest = said.filter(
    (one) => one.hint !== 'label' && !has(one, PERSONAL) && isMostly(one.texts, Boolean),
  );
  const hasRecords = all.some((one) => one !== front && has(one, PERSONAL));
  if (!rest[0]) return has(front, FULL_NAME) || (hasRecords && has(front, NAME)) ? rest : undefined;
  return hasRecords &&
    !rest[1] &&
    [front, ...rest].every((one) => has(one, NAME) && !isEastAsian(one))
    ? rest
    : undefined;
}

/** Those that a heading or the cells give, whichever column is the front. */
export function ownRoles(used: readonly Column[]): Sharing {
  const roles = new Map<Column, Role>();
  for (const column of used) {
    const { meaning, holds, at, cells } = column;
    const isNumeric = meaning === 'count' || meaning === 'value';
    const isPictures = holds === 'pictures' && !meaning && (at > 0 || !cells[0]?.text);
    const role = isNumeric ? meaning : isPictures ? 'picture' : traitOf(meaning);
    if (!role || role === 'back' || meaning === 'reading' || has(column, /:\/\//)) continue;
    if (![...roles.values()].includes(role)) roles.set(column, role);
    else if (isPictures) roles.set(column, 'backPicture');
  }
  return roles;
}

/** Of the likeliest few, the first that no row lacks. A reading may stand in for a word's characters. */
function frontAmong(texts: readonly Column[], body: readonly Row[]): Column | undefined {
  const isFull = (front: Column) => {
    const hasStandIns = isEastAsian(front) && isMostly(front.texts, Boolean);
    const any = [front, ...(hasStandIns ? texts.filter(isScriptReading) : [])];
    return body.every(({ cells }) => any.some(({ at }) => isFilled(cells[at] ?? EMPTY)));
  };
  const likely = [...new Set([...texts.filter(isQuestion), ...inOrder(texts, FRONTS)])];
  return likely.slice(0, 4).find((one) => one.hint !== 'label' && isFull(one)) ?? likely[0];
}

/** Letters beside numbers are a bag of tiles, with counts or values. */
function bagsOf(alone: Sharing, letters: Column, [first, second]: readonly Column[]): Sharing[] {
  if (!first) return [];
  const open = (['count', 'value'] as const).filter((role) => ![...alone.values()].includes(role));
  const other = open.length > 1 ? second : undefined;
  const bags = open.map((role, at) =>
    withRole(withRole(alone, open[1 - at] ?? role, other), role, first),
  );
  // A bag has many vowels, which are worth little. Listed by value or tile by tile, it has no counts.
  const isListed =
    letters.cells.some(({ text }) => isListOfLetters(text)) || !areDistinct(letters.texts);
  const isValue = other ? ofVowels(other, letters) > ofVowels(first, letters) : isListed;
  return isValue ? bags.toReversed() : bags;
}

function ofVowels({ texts }: Column, letters: Column): number {
  const vowels = texts.filter((_, at) => /^[aeioаеиоαεο]$/i.test(letters.texts[at] ?? ''));
  return sumOf(vowels, (text) => Number(text) || 0);
}
