// The roles that a known header gives its columns.
import { areDistinct } from '../../base/arrays.js';
import { traitOf, type Meaning } from '../headings.js';
import type { Role } from '../options.js';
import type { Grid } from '../parse/grid.js';
import { roleOfReading, type Column } from './columns.js';

/** The first of these that a table has is its front. */
// prettier-ignore
const FRONTS = ['letter', 'pieces', 'word', 'front', 'language', 'title', 'name', 'example', 'rule', 'clue'] as const;
const FOR_A_CLASS = ['picture', 'backPicture', 'colour', 'group', 'count', 'sounds'] as const;
/** Those that several columns may have with no doubt. Of two backs, one may be meant for the front. */
const SHARED = new Set<Role>(['skip', 'caption', 'backCaption']);

/** Gives nothing unless every column's role is certain. */
export function certainRoles(columns: readonly Column[], grid: Grid): Role[] | undefined {
  if (grid.roles) return [...grid.roles];
  const used = columns.filter(({ holds, meaning }) => holds !== 'nothing' || meaning === 'count');
  // A note of Anki's with two fields is a front and a back.
  if (grid.origin === 'anki' && !columns[2] && used[1]?.heading === '') return ['letter', 'back'];
  // A dash or a colon may be part of a cell.
  if (grid.separator === 'label') return undefined;
  const pictured = used.filter(
    ({ cells, meaning }) => !meaning && cells.every(({ text }) => !text),
  );
  const worded = used.filter((one) => !pictured.includes(one));
  // Numbers under "Tiles" or "Student" are no front.
  const fit = worded.filter((one) => one.holds !== 'numbers' || !/pieces|pupil/.test(one.hint));
  const headed = (meaning: Meaning) => fit.filter((one) => one.meaning === meaning);
  const has = (meaning: Meaning) => headed(meaning).length > 0;
  const pupils = has('firstName') ? headed('firstName') : has('back') ? [] : headed('pupil');
  const alone = worded.length === 1 && !has('picture') && !has('count') ? worded : [];
  const [front] = [...pupils, ...FRONTS.flatMap(headed), ...alone];
  const back = [...headed('back'), ...headed('language')].find((one) => one !== front);

  const roleOf = (column: Column): Role | undefined => {
    const { meaning } = column;
    if (column === front) return 'letter';
    if (!used.includes(column) || /aside|section|kind/.test(meaning ?? '')) return 'skip';
    if (pictured.includes(column)) return 'picture';
    if (pupils.length === 1) return FOR_A_CLASS.find((role) => role === meaning) ?? 'skip';
    if (meaning === 'reading') return front ? roleOfReading(column, front, back) : undefined;
    if (meaning === 'example' || meaning === 'rule') return back && 'backCaption';
    if (meaning === 'clue') return back && 'caption';
    // A score beside a name is a child's mark.
    if (meaning === 'count' || (meaning === 'value' && front?.meaning !== 'name')) return meaning;
    if (meaning === 'word' && has('letter') && has('picture')) return 'caption';
    return meaning === 'language' ? 'back' : traitOf(meaning);
  };
  const roles = columns.flatMap((column) => roleOf(column) ?? []);
  const isWhole = roles.length === columns.length && (front ?? roles.includes('picture'));
  return isWhole && areDistinct(roles.filter((role) => !SHARED.has(role))) ? roles : undefined;
}
