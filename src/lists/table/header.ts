// Whether the first row is a header.
import { areDistinct, isMostly } from '../../base/arrays.js';
import { usageError } from '../../base/diagnostics.js';
import { hintIn, meaningOf } from '../headings.js';
import { skipsStrays, type TableOptions } from '../options.js';
import { ROWS_SAMPLED, columnAt, isNumber, loneText, noting, rowsQuoted } from '../parse/grid.js';
import type { Cell, Grid, Row } from '../parse/grid.js';
import { isSentence } from '../parse/separator.js';

/** Only `sure` and `none` are taken without asking. */
export type HeaderSigns = 'sure' | 'likely' | 'possible' | 'none';

export const ROWS_SEARCHED = 10;
const MOST_TITLES = 3;
const NAMES_ITEMS = /letter|word|front|pieces|pupil|name|title|language|example|rule|picture/i;
/** Ways to be written: one letter, capitals, a capital first, small letters, and a script with no case. */
const STYLES = [/^\P{N}\p{M}*$/u, /^\p{Lu}{3}/u, /^\p{Lu}/u, /^\p{Ll}/u, /^\p{Lo}/u];

/** Among these, "front" and "back" are one more pair. */
const OPPOSITES = `up down, in out, left right, top bottom, over under, hot cold, big small, big little, old new,
  old young, day night, yes no, on off, wet dry, fast slow, high low, near far, open closed, open shut, happy sad,
  good bad, long short, tall short, hard soft, light dark, heavy light, full empty, first last, push pull,
  before after, inside outside, above below, black white, loud quiet, clean dirty, early late, start finish`;

function areOpposites({ cells }: Row): boolean {
  const [one, other] = cells.map(({ text }) => text.toLowerCase());
  return OPPOSITES.split(/,\s+/).some((pair) =>
    [`${one} ${other}`, `${other} ${one}`].includes(pair),
  );
}

/** Drops the titles above a header that is named or sure. */
export function fromHeader(grid: Grid, given: TableOptions): Grid {
  const { rows } = grid;
  const header = given.header ?? grid.header ?? sureHeader(grid, given)?.number;
  if (typeof header !== 'number') return { ...grid, header };
  const at = rows.findIndex(({ number }) => number === header);
  const hint = `name a row from ${rows[0]?.number} to ${rows.at(-1)?.number}, or write none`;
  if (at < 0 && given.header)
    throw usageError('usage', { option: 'header' }, `row ${header} is empty`, hint);
  if (at < 0) return { ...grid, header: 'none' };
  const titles = at > 0 && `the title in ${rowsQuoted(rows.slice(0, at))}`;
  return noting({ ...grid, header, rows: rows.slice(at) }, titles);
}

function sureHeader(grid: Grid, given: TableOptions): Row | undefined {
  const top = grid.rows.slice(0, ROWS_SEARCHED);
  const first = Math.max(top.map(loneText).indexOf(undefined), 0);
  // Below the first row of several cells, heading words in small letters are words to learn.
  const isNamed = ({ cells }: Row) =>
    cells.filter(({ text }) => /^\p{Lu}/u.test(text) && meaningOf(text)).length > 1 &&
    !cells.some(({ text }) => isSentence(text));
  const at = top.findIndex(
    (row, one) => (one === first || isNamed(row)) && signsInText(grid, one) === 'sure',
  );
  const reason = `${rowsQuoted(top.slice(0, at))} could be a title, or something to print`;
  const areTitles = at <= Math.min(first, MOST_TITLES) || skipsStrays(grid, given, reason);
  return areTitles ? top[at] : undefined;
}

export function headerSigns(grid: Grid): HeaderSigns {
  if (grid.header !== undefined) return grid.header === 'none' ? 'none' : 'sure';
  const signs = signsInText(grid, 0);
  const [row, next] = grid.rows;
  return signs !== 'sure' && row?.isBold && next && !next.isBold ? 'likely' : signs;
}

function signsInText({ rows, separator }: Grid, start: number): HeaderSigns {
  const [row, ...body] = rows.slice(start, ROWS_SAMPLED);
  const headAt = (cell: Cell, at: number) => (cell.text ? headOf(cell, columnAt(body, at)) : []);
  const heads = row?.cells.flatMap(headAt) ?? [];
  const known = heads.filter(({ meaning }) => meaning);
  const some = (sign: keyof (typeof heads)[number]) => heads.some((head) => head[sign]);
  if (some('isFigure')) return known.length > 2 ? 'sure' : 'none';
  if (known.length === 0 && heads[0]?.isAmongLetters) return 'none';
  const [only] = heads;
  if (only && heads.length === 1) {
    const standsOut = only.isUnlike || only.isPupils || only.isOverNames || only.isOverPhrases;
    const isPlain = only.meaning === 'word' && !only.isRhyme;
    if (isPlain || (standsOut && NAMES_ITEMS.test(only.meaning ?? ''))) return 'sure';
    if (only.isOverFigures || (only.hint && only.isPhrase)) return 'likely';
    return only.meaning ? (standsOut || only.isCaseless ? 'likely' : 'possible') : 'none';
  }
  // "word, mot" is a word and its translation, and "English, Anglais" may be one of several.
  const meanings = known.map(({ meaning }) => meaning ?? '');
  const isPair = heads.length === 2 && meanings[0] !== 'language' && !areDistinct(meanings);
  const isWord = heads.length === 2 && /^(?!word|back|lang)\w+$/.test(meanings.join());
  if (heads.length === 2 && known.length === 2 && !some('isUnlike') && body.some(areOpposites))
    return 'possible';
  const isItem = isPair || some('isAmongItsKind') || (isWord && !some('isOverNames'));
  if (isItem && !some('isUnlike')) return 'possible';
  const isClassList = some('isPupils') && (heads.length > 2 || !some('isLong'));
  const overFigures = heads.filter(({ isOverFigures }) => isOverFigures).length;
  const hasItems = some('isUnlike') || NAMES_ITEMS.test(meanings.join());
  // Any long row of common words has a few that are headings.
  const areEnough = known.length + overFigures > Math.max(1, heads.length / (body[0] ? 4 : 1.1));
  if (isClassList || (hasItems && areEnough && !/comma|label/.test(separator ?? ''))) return 'sure';
  const areCapitals = heads.every(({ isCapital }) => isCapital) && some('isUnlike');
  const hinted = heads.filter(({ hint }) => hint).length;
  const standsOut = body[0] && (areCapitals || known.length > 0 || hinted * 2 > heads.length);
  if (overFigures > 0 || (standsOut && !some('isLong'))) return 'likely';
  return known.length > 0 ? 'possible' : 'none';
}

/** What a cell says, and how it differs from those below it. */
function headOf(cell: Cell, below: readonly Cell[]) {
  const text = cell.text.slice(0, 100);
  const styleOf = (one: Cell) => STYLES.findIndex((style) => style.test(one.text));
  const meaning = text.length > 1 || /[#№]/.test(text) ? meaningOf(text) : undefined;
  const words = text.split(/[ _]/).length;
  // As in a spelling list: word, work, worm.
  const [start, end] = [text.slice(0, 3), text.slice(-3)];
  const isOver = (pattern: RegExp) => isMostly(below, (one) => pattern.test(one.text));
  const isPerson = /pupil|name/.test(meaning ?? '');
  const kin = isPerson ? /pupil|aside|section/ : meaning === 'language' && /language/;
  const isAmongItsKind = kin && below.some((one) => kin.test(meaningOf(one.text) ?? ''));
  const isOverNames = isPerson && !isAmongItsKind && isOver(/^\p{Lu}/u);
  const isFigure = (one: Cell) => isNumber(one) || (text.length > 3 && styleOf(one) === 0);
  return {
    meaning,
    isAmongItsKind,
    isOverNames,
    hint: text.length > 1 && hintIn(text),
    isFigure: isNumber(cell),
    isAmongLetters: styleOf(cell) === 0 && isMostly(below, (one) => styleOf(one) === 0),
    isCaseless: /^\p{Lo}/u.test(text),
    isCapital: /^\p{Lu}/u.test(text),
    isRhyme: isMostly(below, (one) => one.text.startsWith(start) || one.text.endsWith(end)),
    isLong: words > 3 || (!meaning && /[!?]$/.test(text)),
    isOverPhrases: /example|rule/.test(meaning ?? '') && isOver(/ /),
    isPhrase: words > 1 && !isOver(/ /),
    isPupils: meaning === 'firstName' || (meaning === 'pupil' && (words > 1 || text === 'Pupil')),
    isUnlike: isMostly(below, (one) => styleOf(one) !== styleOf(cell)),
    isOverFigures:
      /\p{L}{3}/u.test(text) && !/\d|^blanks?$/i.test(text) && isMostly(below, isFigure),
  };
}
