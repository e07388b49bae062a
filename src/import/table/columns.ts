// Which column holds what: every way to share out the three roles, each with its odds.
import { refuse } from '../../base/findings.js';
import { areDistinct, most } from '../../base/shares.js';
import { quote, series } from '../../base/wording.js';
import { Question, SURE, contenders, type Proposal } from '../choose.js';
import { traitOf } from '../headings.js';
import type { Role, TableOptions } from '../options.js';
import { EMPTY, filled, isNumber, textsOf, widthOf, type Grid, type Row } from '../parse/grid.js';
import { columnOf, letterOdds, numberOdds, type Column } from './column-odds.js';
import { isSentence } from './faces.js';
import type { Parts } from './header.js';
import { offersFrom, withoutTraitsAsFaces } from './traits.js';

/** Enough to weigh a column, and few enough to weigh 200 quickly. */
const ROWS_WEIGHED = 100;
/** For each role, only this many of the likeliest columns are tried. */
const RIVALS = 4;

export function columnsOf({ header, body }: Parts): Column[] {
  const rows = body.slice(0, ROWS_WEIGHED);
  return Array.from({ length: widthOf(body) }, (_, at) => {
    const cells = rows.map((row) => row.cells[at] ?? EMPTY);
    const isLate = filled(cells).length === 0;
    const all = isLate ? body.map((row) => row.cells[at] ?? EMPTY) : cells;
    return columnOf(at, header?.cells[at]?.text ?? '', all);
  });
}

export function nameOf({ heading, at }: Column): string {
  return heading === '' ? String(at + 1) : quote(heading);
}

/** Gives `columns`, or a `split` of `cells`, or asks. */
export function chooseColumns(
  columns: readonly Column[],
  { header, body }: Parts,
  grid: Grid,
  given: TableOptions,
): TableOptions {
  const left = withoutTraitsAsFaces(contenders(proposeRoles(columns, grid)), columns);
  const [best] = left;
  const place = header?.place ?? grid.place;
  if (!best) refuse(place, 'no column holds letters', 'add a column of letters or words');
  const whole = given.split ? [] : proposeNoColumns(columns, body, grid, left.length > 1);
  const ranked = contenders([
    ...left,
    ...whole.map((one) => ({ ...one, odds: one.odds * best.odds })),
  ]);
  const [first = best] = ranked;
  const reason = doubtAbout(columns, first, header !== undefined);
  if (ranked.length === 1 && (!reason || first.options.split)) return first.options;
  const unheaded = columns.some(({ holds }) => holds === 'numbers')
    ? 'no header says whether the numbers are counts or values'
    : 'no header says what the columns hold';
  throw new Question(
    { place, reason: header ? (reason ?? rivalryIn(columns, left)) : unheaded },
    offersFrom(ranked, columns, grid),
  );
}

function rivalryIn(columns: readonly Column[], proposals: readonly Proposal[]): string {
  for (const role of ['letter', 'count', 'value'] as const) {
    const rivals = columns.filter(({ at }) =>
      proposals.some(({ options }) => options.columns?.[at] === role),
    );
    if (rivals.length > 1) return `columns ${series(rivals.map(nameOf))} could each be the ${role}`;
  }
  return 'the header leaves it open what the columns hold';
}

function proposeRoles(columns: readonly Column[], { typed }: Grid): Proposal[] {
  const likeliest = (oddsOf: (column: Column) => number) =>
    columns
      .map((column) => ({ column, odds: oddsOf(column) }))
      .filter(({ odds }) => odds > 0)
      .toSorted((a, b) => b.odds - a.odds)
      .slice(0, RIVALS);
  const unused = { column: undefined, odds: 1 };
  return contenders(likeliest((column) => letterOdds(column, columns, typed))).flatMap((letter) => {
    const odds = columns.map((column) =>
      column === letter.column ? undefined : numberOdds(column, letter.column, columns),
    );
    const values = [...likeliest(({ at }) => odds[at]?.value ?? 0), unused];
    return [...likeliest(({ at }) => odds[at]?.count ?? 0), unused].flatMap((count) =>
      values.flatMap((value) => {
        if (count.column && count.column === value.column) return [];
        const roleOf = (column: Column): Role => {
          if (column === letter.column) return 'letter';
          return column === count.column ? 'count' : column === value.column ? 'value' : 'skip';
        };
        const options = { columns: columns.map(roleOf) };
        return { options, odds: letter.odds * count.odds * value.odds };
      }),
    );
  });
}

/** That it is no table at all: every cell is a face, or every line. Odds are beside the best roles. */
function proposeNoColumns(
  columns: readonly Column[],
  body: readonly Row[],
  { typed }: Grid,
  hasRivals: boolean,
): Proposal[] {
  // One heading over three columns of words is a list's heading.
  const isOverList =
    columns.length > 2 &&
    columns.every(({ heading, holds }, at) => holds === 'text' && (heading === '') === at > 0);
  const isHeaded =
    !isOverList &&
    columns.some(({ meaning, heading }) => (meaning && meaning !== 'index') || traitOf(heading));
  const used = columns.filter(({ holds }) => holds === 'text' || holds === 'numbers');
  if (isHeaded || used.length < 2) return [];
  const cells = used.flatMap((column) => filled(column.cells));
  const texts = used.filter(({ holds }) => holds === 'text');
  const lines = body.slice(0, ROWS_WEIGHED).map((row) => textsOf(row.cells));
  const areSentences = typed === 'prose' && most(lines, (line) => isSentence(line.join(', ')));

  const isOneKind = texts.length === used.length || texts.length === 0;
  const isRow =
    body.length === 1 &&
    columns.every(({ heading }) => !heading) &&
    !cells.some(isNumber) &&
    typed !== 'labels' &&
    !areSentences;
  const areLetters =
    texts.length > 2 &&
    cells.every(({ kind }) => kind === 'single') &&
    areDistinct(cells.map(({ text }) => text.toLowerCase()));
  const isRagged = new Set(lines.map(({ length }) => length)).size > 1;
  const asCells =
    (used.length > 2 || isRagged) && areDistinct(cells.map(({ text }) => text)) ? 3 : 0.2;
  const mayBeCells = (hasRivals || isOverList) && typed !== 'labels' && isOneKind;

  const first = filled(columns[0]?.cells ?? []).map(({ text }) => text);
  const isSums = most(lines, (line) => /\d ?[-+×x÷*] ?\d/.test(line.join(' ')));
  const isOneName = first.length > 1 && new Set(first).size === 1;
  let asLines = 0;
  if (areSentences || isSums || isOneName) asLines = 10;
  else if (texts.length > 1) asLines = 0.4;
  else if (typed === 'lines') asLines = 0.05;
  return [
    { options: { split: 'cells' }, odds: isRow || areLetters ? SURE : mayBeCells ? asCells : 0 },
    { options: { split: 'lines' }, odds: typed && (hasRivals || isSums) ? asLines : 0 },
  ];
}

/** Why the likeliest roles can't be taken without asking, even if they have no rival. */
function doubtAbout(
  columns: readonly Column[],
  { options: { columns: roles = [] } }: Proposal,
  hasHeader: boolean,
): string | undefined {
  const letters = columns[roles.indexOf('letter')];
  if (!letters) return undefined;
  const named = columns.find(({ meaning }) => meaning === 'letter' || meaning === 'word');
  if (letters.holds === 'numbers' && letters !== named)
    return named
      ? `column ${nameOf(named)} is empty`
      : 'nothing says which column holds the letters';
  const guessed = columns.filter(
    (one) => one !== letters && numberOdds(one, letters, columns).isGuess,
  );
  const words = guessed.find(({ holds }) => holds === 'text');
  if (words) return `column ${nameOf(words)} holds no numbers`;
  if (guessed.length > 0)
    return `no column is known to be the count, and ${series(guessed.map(nameOf))} ${guessed.length > 1 ? 'are' : 'is'} full of numbers`;
  // An unquoted decimal comma spills 2,5 into a column with no heading.
  const next = roles.includes('value') ? columns[roles.indexOf('value') + 1] : undefined;
  return hasHeader && next?.heading === '' && next.holds === 'numbers'
    ? `column ${nameOf(next)} has no heading, and could be the values' decimals`
    : undefined;
}
