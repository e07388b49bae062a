// The fixed menu of ways to read a table, in the order that its shape suggests.
import { isMostly } from '../../base/arrays.js';
import { formatList, quote } from '../../base/format.js';
import { LIMITS } from '../../base/limits.js';
import { isNumberedLabel } from '../headings.js';
import { Question, trimRoles, type Role, type TableOptions } from '../options.js';
import { ROWS_SAMPLED, isNumber, rowsQuoted, textsOf, type Grid, type Row } from '../parse/grid.js';
import { isSentence } from '../parse/separator.js';
import { IN_BLOCKS } from './blocks.js';
import { isAmount } from './cells.js';
import type { Column } from './columns.js';
import type { HeaderSigns } from './header.js';
import { areEven, blocksOf, followsGap } from './runs.js';
import { sharingsOf } from './sharing.js';

/** Such a heading doesn't say which side its column goes on. */
const UNPLACED = /number|example|rule|reading|clue|choice|wrong|cost|stat|form/;

export function menuFor(
  grid: Grid,
  columns: readonly Column[],
  used: readonly Column[],
  body: readonly Row[],
  signs: HeaderSigns,
  inLook?: Role[],
): Question {
  const [first, second] = grid.rows;
  const shared = sharingsOf(used, body).map((sharing) =>
    columns.map((one) => sharing.get(one) ?? 'skip'),
  );
  const ways = [...(inLook ? [inLook] : []), ...shared].map(trimRoles);
  const distinct = new Map(ways.map((roles) => [roles.join(), { columns: roles }]));
  const [best = {}, ...others]: TableOptions[] = [...distinct.values()];
  // The first row may be a header that nothing gives away, or only look like one.
  const header = signs === 'likely' ? first?.number : signs === 'possible' ? 'none' : undefined;
  const mayFlip = signs !== 'sure' && !grid.header && second && !first?.cells.some(isNumber);
  const flipped: TableOptions = { ...best, header: signs === 'likely' ? 'none' : first?.number };
  const [leading, trailing] = withoutColumns(grid, used, signs);
  const rivals = columns[2] ? [...others.splice(0, 1), ...trailing] : trailing.slice(0, 1);
  if (mayFlip) rivals.splice(columns[2] ? rivals.length : 0, 0, flipped);
  const answers = [...(inLook ? [best, ...leading] : [...leading, best]), ...rivals, ...others];
  const headed = (one: TableOptions): TableOptions =>
    header && one.split !== 'lines' ? { header, ...one } : one;
  return new Question(grid, reasonFor(body, used, signs), answers.map(headed));
}

/** That it is no table at all, but a line or a cell for each item: where likely, and where not. */
function withoutColumns({ rows, separator }: Grid, used: readonly Column[], signs: HeaderSigns) {
  const [likely, unlikely]: [TableOptions[], TableOptions[]] = [[], []];
  // "Week 1" and "Week 2" may each head a list, and "Words" a whole grid.
  const isOverAll = used.length > 2 && used.every(({ heading }, at) => !heading === at > 0);
  const areLists = isOverAll || used.every(({ heading }) => isNumberedLabel(heading));
  if (signs === 'sure' && !areLists) return [likely, unlikely] as const;
  const lines = rows.slice(0, ROWS_SAMPLED).map(({ cells }) => textsOf(cells));
  const kinds = new Set(used.map(({ holds }) => holds));
  const isOnly = (kind: string) => [...kinds].join() === kind;
  const isProse = isMostly(lines, (line) => isSentence(line.join()) && !isSentence(line[0] ?? ''));
  const isText = separator === 'comma' ? isProse : separator === 'space' && !kinds.has('letters');
  const areLines = isText || isMostly(lines, ({ length }) => length === 1);
  if (separator && (areLines || separator !== 'plain' || isOnly('numbers')))
    (areLines ? likely : unlikely).push({ split: 'lines' });
  const isRagged = separator === 'comma' && lines.some(({ length }) => length !== used.length);
  const areCards = used.every(({ cells }) =>
    isMostly(cells, ({ text, picture }) => text && picture),
  );
  const isGrid = areCards || (used.length > 2 && (isRagged || isOnly('letters')));
  const header = signs === 'likely' && !areLists ? ({ header: 'none' } as const) : {};
  const fits = separator !== 'label' && lines.flat().length < LIMITS.rows;
  const menu = rows.length === 1 || areLists || isGrid ? likely : unlikely;
  if (fits && (kinds.size === 1 || !kinds.has('numbers'))) menu.push({ ...header, split: 'cells' });
  return [likely, unlikely] as const;
}

function reasonFor(body: readonly Row[], used: readonly Column[], signs: HeaderSigns): string {
  const figures = used.filter(({ holds }) => holds === 'numbers');
  if (signs !== 'sure' && used[0]?.holds === 'letters' && figures.length > 0) {
    const cells = figures
      .slice(0, 2)
      .flatMap(({ at }) => body.flatMap((row) => row.cells[at] ?? []));
    const odd = cells.find((cell) => cell.text && !isAmount(cell));
    return odd
      ? `${quote(odd.text)} stands among numbers, and no header says what they are`
      : 'no header says whether the numbers are counts or values';
  }
  const blocks = blocksOf(body, (_, at) => followsGap(body, at));
  if (signs !== 'sure')
    return `no known header says what the columns hold${areEven(blocks, 2) ? `; ${IN_BLOCKS}` : ''}`;
  const unheaded = used.filter(
    ({ heading, holds, at }) => !heading && at > 0 && holds !== 'pictures',
  );
  const spilt = body.filter(({ cells }) => unheaded.some(({ at }) => cells[at]?.text));
  if (spilt[0]) return `a cell of ${rowsQuoted(spilt)} has no heading (a comma needs quotes)`;
  const unknown = used.filter(({ meaning = 'number' }) => UNPLACED.test(meaning));
  const names = (unknown.length > 0 ? unknown : used).map(({ name }) => name);
  return `the header doesn't say what to do with column ${formatList(names)}`;
}
