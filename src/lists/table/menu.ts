// The fixed menu of ways to read a table, in the order that its shape suggests.
import { isMostly, sumOf } from '../../base/arrays.js';
import { formatList } from '../../base/format.js';
import { LIMITS } from '../../base/limits.js';
import { isNumberedLabel, traitOf } from '../headings.js';
import { Question, ROLES, trimRoles, type Role, type TableOptions } from '../options.js';
import { ROWS_SAMPLED, isNumber, rowsQuoted, textsOf, type Grid } from '../parse/grid.js';
import { isSentence } from '../parse/separator.js';
import { isListOfLetters } from './cells.js';
import { isEastAsian, readsTheBack, type Column } from './columns.js';
import type { HeaderSigns } from './header.js';

type Assignment = Partial<Record<Role, Column>>;

/** By the words in a heading, the likeliest first. `none` has no known word, and `code` isn't words. */
const FRONTS = [/firstName/, /pupil/, /letter|pieces/, /word|front/, /name/, /language|none/];
const BACKS = [/back/, /language/, /word|front|letter/, /none/, /example/, /name|number|code/, /^/];

export function menuFor(grid: Grid, columns: readonly Column[], signs: HeaderSigns): Question {
  const [first, second] = grid.rows;
  const used = columns.filter(({ holds }) => holds !== 'nothing');
  const [best = {}, ...others] = assignmentsOf(used).map((sharing): TableOptions => {
    const roles = columns.map((one) => ROLES.find((role) => sharing[role] === one) ?? 'skip');
    return { columns: trimRoles(roles) };
  });
  // The first row may be a header that nothing gives away, or only look like one.
  const header = signs === 'likely' ? first?.number : signs === 'possible' ? 'none' : undefined;
  const mayFlip = signs !== 'sure' && !grid.header && second && !first?.cells.some(isNumber);
  const flipped: TableOptions = { ...best, header: signs === 'likely' ? 'none' : first?.number };
  const [leading, trailing] = withoutColumns(grid, used, signs);
  const rivals = columns[2] ? [...others.splice(0, 1), ...trailing] : trailing.slice(0, 1);
  if (mayFlip) rivals.splice(columns[2] ? rivals.length : 0, 0, flipped);
  const answers = [...leading, best, ...rivals, ...others];
  const headed = (one: TableOptions): TableOptions =>
    header && one.split !== 'lines' ? { header, ...one } : one;
  return new Question(grid, reasonFor(grid, used, signs), answers.map(headed));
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
  const isGrid = used.length > 2 && (isRagged || isOnly('letters'));
  const header = signs === 'likely' && !areLists ? ({ header: 'none' } as const) : {};
  const fits = separator !== 'label' && lines.flat().length < LIMITS.rows;
  const menu = rows.length === 1 || areLists || isGrid ? likely : unlikely;
  if (fits && (kinds.size === 1 || !kinds.has('numbers'))) menu.push({ ...header, split: 'cells' });
  return [likely, unlikely] as const;
}

/** Single letters beside numbers are a bag, and words beside words are fronts and backs. */
function assignmentsOf(used: readonly Column[]): Assignment[] {
  const known: Assignment = {};
  for (const column of used.toReversed()) {
    const { meaning, holds, heading, at } = column;
    const role = meaning === 'count' || meaning === 'value' ? meaning : traitOf(meaning);
    if (role && role !== 'back') known[role] = column;
    else if (holds === 'pictures' && !heading && at > 0) known.picture = column;
  }
  const free = used.filter((column) => !Object.values(known).includes(column));
  const isText = (one: Column) => !/numbers|labels/.test(one.holds) || /back|front/.test(one.hint);
  const texts = free.filter(isText);
  const inOrder = (order: RegExp[]) =>
    order.flatMap((hint) => texts.filter((one) => hint.test(one.hint)));
  const letter = inOrder(FRONTS)[0] ?? texts[0] ?? free[0] ?? used[0];
  const backs = [...new Set(inOrder(BACKS))].filter((one) => one !== letter);
  const figures = free.filter((one) => one.holds === 'numbers' && one !== letter);
  const [number, second] = figures.filter(({ hint }) => !/aside|section|back/.test(hint));
  const alone = { ...known, letter };
  const { count = number, value = number } = known;
  const other = known.count || known.value ? undefined : second;
  const bags = [{ ...alone, count, value: other ?? known.value }];
  bags.push({ ...alone, value, count: other ?? known.count });
  const paired = { letter, back: number };

  if (/name|pupil/i.test(letter?.hint ?? '') && backs[0]?.hint !== 'back') {
    // Nothing about a child goes on a back, unless it may be no class list.
    const pairs = letter?.hint === 'name' ? backs.map((back) => ({ letter, back })) : [];
    const names = inOrder(FRONTS.slice(0, 2)).map((one) => ({ letter: one }));
    return [{ letter, count: known.count }, ...pairs, ...names, ...bags];
  }
  if (number && letter && /letters|numbers/.test(letter.holds)) {
    // A bag has many vowels, which are worth little, and lists its letters by their value.
    const isListed = letter.cells.some(({ text }) => isListOfLetters(text));
    if (other ? ofVowels(other, letter) > ofVowels(number, letter) : isListed) bags.reverse();
    const isNumbering = !second && number.cells.every(({ text }, at) => text === String(at + 1));
    return isNumbering ? [alone, paired, ...bags] : [...bags, alone, paired];
  }
  const [back, ...otherBacks] = letter?.holds === 'sums' && number ? [number, ...backs] : backs;
  return [
    ...withReading(alone, backs),
    { ...alone, back },
    ...((known.picture ?? known.colour ?? known.count ?? known.value) ? [{ letter, back }] : []),
    ...otherBacks.slice(0, 2).map((one) => ({ ...alone, back: one })),
    ...(back ? [{ letter: back, back: letter }, alone] : []),
    ...(number && !other ? [number.at ? paired : { letter: number, back: letter }] : []),
    ...(number ? bags : []),
  ];
}

/** Chinese and Japanese come with how they are read, which goes under them. */
function withReading(alone: Assignment, backs: readonly Column[]): Assignment[] {
  const { letter, caption } = alone;
  const [first, second] = backs;
  if (readsTheBack(letter, first, caption))
    return [
      { ...alone, letter: first, back: letter },
      { ...alone, back: first, caption: undefined },
    ];
  if (caption || !second || !isEastAsian(letter) || !/none|example/.test(second.hint)) return [];
  const isInOrder = first?.hint === 'none' && !isEastAsian(second);
  return [{ ...alone, back: isInOrder ? second : first, caption: isInOrder ? first : second }];
}

function ofVowels({ cells }: Column, letters: Column): number {
  const vowels = cells.filter((_, at) => /^[aeioаеиоαεο]$/i.test(letters.cells[at]?.text ?? ''));
  return sumOf(vowels, ({ text }) => Number(text) || 0);
}

function reasonFor({ rows }: Grid, used: readonly Column[], signs: HeaderSigns): string {
  const isBag = used[0]?.holds === 'letters' && used.some(({ holds }) => holds === 'numbers');
  if (signs !== 'sure' && isBag) return 'no header says whether the numbers are counts or values';
  if (signs !== 'sure') return 'no known header says what the columns hold';
  const unheaded = used.filter(({ heading }) => !heading);
  const spilt = rows.filter(({ cells }) => unheaded.some(({ at }) => cells[at]?.text));
  if (spilt[0]) return `a cell of ${rowsQuoted(spilt)} has no heading (a comma needs quotes)`;
  const [front, back] = used.filter(({ meaning }) => meaning !== 'caption' && meaning !== 'aside');
  const reading = used.find((one) => readsTheBack(front, back, one));
  if (reading) return `column ${reading.name} would give the answer away on the front`;
  const unknown = used.filter(({ meaning = 'number' }) => /number|example/.test(meaning));
  const names = (unknown.length > 0 ? unknown : used).map(({ name }) => name);
  return `the header doesn't say what to do with column ${formatList(names)}`;
}
