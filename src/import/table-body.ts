// Sorts the rows under a header into letters, and the totals and notes that people add to them.
import type { Findings } from '../base/findings.js';
import { looksNumeric, parseNumber } from '../base/numbers.js';
import { characterCount } from '../base/text.js';
import { figure } from '../base/wording.js';
import { isTotalLabel, type Role } from './column-names.js';
import type { LetterRow } from './contents.js';
import { filled, quoteRow, type Row } from './row.js';

export function letterRows(
  body: readonly Row[],
  header: Row | undefined,
  roles: readonly Role[],
  findings: Findings,
): LetterRow[] {
  const fieldsOf = ({ place, cells }: Row): LetterRow => {
    const cell = (role: Role) => cells[roles.indexOf(role)];
    return {
      place,
      letter: String(cell('letter') ?? ''),
      count: cell('count'),
      value: cell('value'),
    };
  };
  const hasNumbers = roles.includes('count') || roles.includes('value');
  const lastFull = body.findLastIndex(({ cells }) => filled(cells).length > 1);
  // Among letters a long text stands out; among sight words, "total" may be one more of them.
  const shortFaces = body.filter((row) => characterCount(fieldsOf(row).letter) < 4);
  const isOfLetters = hasNumbers && shortFaces.length * 2 >= body.length;

  const rows: LetterRow[] = [];
  let sum = 0;
  for (const [at, source] of body.entries()) {
    const { place, cells } = source;
    const row = fieldsOf(source);
    const count = parseNumber(row.count ?? '');
    const isSum = count === sum && rows.length > 1;
    const isTotal = row.letter
      ? isTotalLabel(row.letter) &&
        (isSum || (isOfLetters && at >= lastFull && row.letter.length > 3))
      : cells.some((cell) => isTotalLabel(String(cell)));
    const isFootnote =
      isOfLetters && lastFull >= 0 && at > lastFull && String(filled(cells)[0]).includes(' ');
    const hasNoFigures = ![row.count, row.value].some(
      (cell) => cell !== undefined && looksNumeric(cell),
    );

    if (hasNumbers && cells.every((cell, column) => cell === header?.cells[column])) {
      findings.note(place, 'skipped a repeat of the header');
    } else if (isTotal && rows.length > 0) {
      const differs = typeof count === 'number' && count !== sum;
      findings.note(
        place,
        `skipped the total row${differs ? `, though the counts add up to ${figure(sum)}` : ''}`,
      );
    } else if (isFootnote || (hasNoFigures && (!row.letter || (at === 0 && isUnitsRow(source))))) {
      findings.note(place, `skipped the note ${quoteRow(source)}`);
    } else if (!row.letter && isSum && at >= lastFull && parseNumber(row.value ?? '') !== 0) {
      findings.fault(
        place,
        'a row with no letter could be blanks or a total',
        'write "blank" or "total" in it',
      );
    } else {
      if (!row.letter) findings.note(place, 'took the empty letter for a blank');
      if (typeof count === 'number') sum += count;
      rows.push(row);
    }
  }
  return rows;
}

/** Such as "(each), (pts)" under the header. */
function isUnitsRow({ cells }: Row): boolean {
  return (
    filled(cells).length > 1 && filled(cells).every((cell) => /^[([].*[)\]]$/.test(String(cell)))
  );
}
