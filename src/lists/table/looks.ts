// Choosing a look says what a list is, and so where the columns under some more headings go.
import { areDistinct } from '../../base/arrays.js';
import { splitOn } from '../../base/text.js';
import { mayRepeat } from '../../base/traits.js';
import type { LetterRow } from '../contents.js';
import type { Role } from '../options.js';
import { isNumber } from '../parse/grid.js';
import { inOrder, isBookkeeping, type Column } from './columns.js';
import { isQuestion, quizIn } from './quiz.js';
import { ownRoles } from './sharing.js';

interface Placing {
  readonly front?: Column;
  readonly roleOf: (column: Column) => Role | undefined;
}

const TOPIC = /^(topic|subject|theme)s?$/i;
/** The comma of 1,000 parts nothing. */
const BETWEEN_CLUES = /[;、，،]|(?<!\d),|,(?!\d)/;

const headed = (used: readonly Column[], ...order: RegExp[]) =>
  inOrder(
    used.filter(({ meaning }) => meaning),
    order,
  )[0];

const PLACINGS: Readonly<Record<string, ((used: readonly Column[]) => Placing) | undefined>> = {
  game(used) {
    const has = (meaning: RegExp) => headed(used, meaning) !== undefined;
    const roleOf = ({ meaning, cells }: Column) => {
      if (meaning === 'cost' && !has(/value/) && cells.every(isNumber)) return 'value';
      if (meaning === 'kind' && !has(/group|category/)) return 'group';
      return /cost|stat|kind|rule|example|front|clue/.test(meaning ?? '') ? 'caption' : undefined;
    };
    return { front: headed(used, /title/, /^name/, /word|pieces/), roleOf };
  },
  quiz(used) {
    const front = used.find(isQuestion);
    const {
      choices = [],
      answer,
      wrong = [],
    } = (front &&
      quizIn(
        front,
        used.filter((one) => one !== front),
      )) ??
    {};
    const roleOf = (column: Column) => {
      if (choices.includes(column)) return 'caption';
      if (column === answer || (column.meaning === 'back' && !answer)) return 'back';
      if (TOPIC.test(column.heading) && !headed(used, /group|category/)) return 'group';
      return column.meaning === 'example' || /^why\??$/i.test(column.heading)
        ? 'backCaption'
        : undefined;
    };
    return { front: wrong[0] ? undefined : front, roleOf };
  },
  clues: (used) => ({
    front:
      headed(used, /word/, /title|front|^name|pieces/) ??
      used.find(({ holds }) => holds === 'words'),
    roleOf: (column) =>
      column.holds === 'words' && !isBookkeeping(column) && column.meaning !== 'back'
        ? 'caption'
        : undefined,
  }),
};

/** Gives nothing unless that settles every column. */
export function rolesInLook(
  look: string | undefined,
  columns: readonly Column[],
): Role[] | undefined {
  const used = columns.filter(({ holds }) => holds !== 'nothing');
  const { front, roleOf } = PLACINGS[look ?? '']?.(used) ?? {};
  if (!front || !roleOf) return undefined;
  const own = ownRoles(used);
  const roles = columns.flatMap((column): Role | never[] => {
    if (column === front) return 'letter';
    if (!used.includes(column)) return 'skip';
    const isNumbering = column.texts.every((text, at) => text === String(at + 1));
    const isAside = /aside|section/.test(column.meaning ?? '') || (column.at === 0 && isNumbering);
    return own.get(column) ?? roleOf(column) ?? (isAside ? 'skip' : []);
  });
  return roles.length === columns.length && areDistinct(roles.filter((role) => !mayRepeat(role)))
    ? roles
    : undefined;
}

/** Clues that are listed in one cell get a line each. Those that have lines or columns keep their commas. */
export function inLook(look: string | undefined, rows: LetterRow[]): LetterRow[] {
  if (look !== 'clues') return rows;
  const isListed = ({ caption = '', columns = [] }: LetterRow) =>
    !caption.includes('\n') && columns.filter((role) => role === 'caption').length < 2;
  return rows.map((row) => ({
    ...row,
    caption:
      row.caption && isListed(row) ? splitOn(BETWEEN_CLUES, row.caption).join('\n') : row.caption,
  }));
}
