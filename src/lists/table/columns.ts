// What each column is like, and the roles that a known header gives them.
import { areDistinct, isMostly } from '../../base/arrays.js';
import { isEmoji } from '../../base/emoji.js';
import { quote } from '../../base/format.js';
import { fullWidthCount } from '../../base/text.js';
import {
  hintIn,
  isNumberedLabel,
  meaningOf,
  namesAReading,
  namesSounds,
  traitOf,
  type Meaning,
} from '../headings.js';
import type { Role } from '../options.js';
import { ROWS_SAMPLED, columnAt, isNumber, textsOf } from '../parse/grid.js';
import type { Cell, Grid, Row } from '../parse/grid.js';
import { isListOfLetters, numberIn } from './cells.js';

export type Column = ReturnType<typeof columnsOf>[number];

/** The first of these that a table has is its front. */
const FRONTS = ['letter', 'pieces', 'word', 'front', 'language', 'name', 'example'] as const;
const FOR_A_CLASS = ['picture', 'backPicture', 'colour', 'group', 'count', 'sounds'] as const;
const LETTER = /^(.\p{M}*|[[(]..[\])]|\p{Lu}{2}|[Bb]lanks?)$/u;
/** A sound, an address, an ID, how a word is said, or its part of speech. */
const CODE =
  /^\[.*\]$|^\/.*\/$|[@ːˈəɪʊʃ]|:\/\/|^[a-z_-]*\d[\w-]*$|^(true|false|n|v|adj|noun|verb)\.?$/i;

/** Such as sh-i-p or sh i p, but not the one sound a-e. */
const PARTED = /^(?![aeiou]-e$).*[^-–\s.,·|/][-–\s.,·|/]/;

export function columnsOf(header: Row | undefined, body: readonly Row[]) {
  const lone = header && textsOf(header.cells).length === 1 ? 0 : undefined;
  return (body[0]?.cells ?? []).map((_, at) => {
    const early = columnAt(body.slice(0, ROWS_SAMPLED), at);
    const cells = early.length > 0 ? early : columnAt(body, at).slice(0, ROWS_SAMPLED);
    const heading = header?.cells[at]?.text ?? '';
    const areSounds =
      namesSounds(heading) && at !== lone && isMostly(cells, ({ text }) => PARTED.test(text));
    const meaning = areSounds ? 'sounds' : meaningOf(heading);
    const holds = contentsOf(cells);
    const repeats = new Set(textsOf(cells)).size * 2 <= cells.length;
    const isCode = repeats || (holds !== 'sums' && isMostly(cells, ({ text }) => CODE.test(text)));
    const hint = meaning ?? hintIn(heading) ?? (isCode ? 'code' : 'none');
    const name = heading ? quote(heading) : String(at + 1);
    return { at, heading, name, meaning, hint, cells, holds };
  });
}

function contentsOf(cells: readonly Cell[]) {
  const are = (test: (text: string) => boolean) => isMostly(cells, ({ text }) => test(text));
  if (cells.length === 0) return 'nothing';
  if (isMostly(cells, (cell) => isNumber(cell) || numberIn(cell) !== cell.text)) return 'numbers';
  if (are((text) => isEmoji(text) || /\.(jpe?g|png|webp|svg)$/i.test(text))) return 'pictures';
  if (are((text) => LETTER.test(text) || isListOfLetters(text))) return 'letters';
  if (are(isNumberedLabel)) return 'labels';
  return are((text) => /\p{N}/u.test(text) && !/\p{L}{3}/u.test(text)) ? 'sums' : 'words';
}

export function isEastAsian(column: Column | undefined): boolean {
  return isMostly(column?.cells ?? [], ({ text }) => fullWidthCount(text) > 0);
}

/** A caption goes under the front, where the pinyin of the back would give the answer away. */
export function readsTheBack(front?: Column, back?: Column, caption?: Column): boolean {
  return namesAReading(caption?.heading ?? '') && isEastAsian(back) && !isEastAsian(front);
}

/** Gives nothing unless every column's role is certain. */
export function certainRoles(columns: readonly Column[], grid: Grid): Role[] | undefined {
  const used = columns.filter(({ holds, meaning }) => holds !== 'nothing' || meaning === 'count');
  // A note of Anki's with two fields is a front and a back.
  if (grid.origin === 'anki' && !columns[2] && used[1]?.heading === '') return ['letter', 'back'];
  // A dash or a colon may be part of a cell.
  if (grid.separator === 'label') return undefined;
  // Numbers under "Tiles" or "Student" are no front.
  const fit = used.filter((one) => one.holds !== 'numbers' || !/pieces|pupil/.test(one.hint));
  const headed = (meaning: Meaning) => fit.filter((one) => one.meaning === meaning);
  const has = (meaning: Meaning) => headed(meaning).length > 0;
  const pupils = has('firstName') ? headed('firstName') : has('back') ? [] : headed('pupil');
  const alone = used.length === 1 && !has('picture') && !has('count') ? used : [];
  const [front] = [...pupils, ...FRONTS.flatMap(headed), ...alone];
  const hasBack = has('back') || headed('language').some((one) => one !== front);

  const roleOf = (column: Column): Role | undefined => {
    const { meaning } = column;
    if (column === front) return 'letter';
    if (!used.includes(column) || meaning === 'aside' || meaning === 'section') return 'skip';
    if (pupils.length === 1) return FOR_A_CLASS.find((role) => role === meaning) ?? 'skip';
    if (meaning === 'example') return hasBack ? 'skip' : undefined;
    // A score beside a name is a child's mark.
    if (meaning === 'count' || (meaning === 'value' && front?.meaning !== 'name')) return meaning;
    if (meaning === 'word' && has('letter') && has('picture')) return 'caption';
    return meaning === 'language' ? 'back' : traitOf(meaning);
  };
  const roles = columns.flatMap((column) => roleOf(column) ?? []);
  const inRole = (role: Role) => columns[roles.indexOf(role)];
  if (readsTheBack(inRole('letter'), inRole('back'), inRole('caption'))) return undefined;
  const isWhole = roles.length === columns.length && (front ?? has('picture'));
  return isWhole && areDistinct(roles.filter((role) => role !== 'skip')) ? roles : undefined;
}
