// What a user can say about how to read a file. Each question that a file raises has one answer here.
import { areDistinct } from '../base/arrays.js';
import { msg, setting, usageError, type Diagnostics, type Place } from '../base/diagnostics.js';
import { didYouMean, quote } from '../base/format.js';
import { TRAITS } from '../base/traits.js';
import { meaningOf, traitOf } from './headings.js';

export const ROLES = ['letter', 'count', 'value', ...TRAITS, 'skip'] as const;
const SPLITS = ['none', 'commas', 'spaces', 'cells', 'lines'] as const;
const STRAYS = ['skip', 'print', 'blank'] as const;

export type Role = (typeof ROLES)[number];
export type Strays = (typeof STRAYS)[number];

export interface TableOptions {
  readonly encoding?: string;
  readonly sheet?: string;
  /** The row that holds the headings. */
  readonly header?: number | 'none';
  readonly columns?: readonly Role[];
  readonly split?: (typeof SPLITS)[number];
  /** What becomes of titles, notes, totals and markup, where the file doesn't say. */
  readonly strays?: (typeof STRAYS)[number];
}

export const TABLE_OPTIONS = ['encoding', 'sheet', 'header', 'columns', 'split', 'strays'] as const;

type Named = Partial<Record<'encoding' | 'sheet' | 'split' | 'strays', string>>;
type WrittenOptions = Named & { header?: string | number; columns?: readonly string[] };

/** Those that aren't given are left out. */
export function checkTableOptions(written: WrittenOptions): TableOptions {
  const { encoding, sheet, header, columns, split, strays } = written;
  return {
    ...(encoding !== undefined && { encoding: encodingLabel(encoding) }),
    ...(sheet !== undefined && { sheet }),
    ...(header !== undefined && { header: checkHeader(String(header)) }),
    ...(columns && { columns: checkRoles(columns) }),
    ...(split !== undefined && { split: oneOf(SPLITS, split, 'split') }),
    ...(strays !== undefined && { strays: oneOf(STRAYS, strays, 'strays') }),
  };
}

/** Columns after the last one named are skipped anyway. */
export function trimRoles(roles: readonly Role[]): Role[] {
  const last = roles.findLastIndex((role) => role !== 'skip');
  return roles.slice(0, Math.max(last, 1) + 1);
}

/** No option is ignored in silence. `names` are those that this kind of file can't use. */
export function warnOfUnused(
  names: string[],
  given: TableOptions,
  file: Place,
  diagnostics: Diagnostics,
) {
  for (const name of names.filter((one) => one in given))
    diagnostics.warn('unused', file, msg`has no use for ${setting(name)}`);
}

function encodingLabel(encoding: string): string {
  const label = encoding.trim().replace(/^(?:win(?:dows)?|cp)?[- ]?(125\d)$/i, 'windows-$1');
  return label.replace(/^mac[- ]?(os)?[- ]?roman$/i, 'macintosh').replace(/^utf16/i, 'utf-16');
}

function checkHeader(written: string): number | 'none' {
  if (written.toLowerCase() === 'none') return 'none';
  if (/^[1-9]\d*$/.test(written)) return Number(written);
  const hint = 'write the number of the row that holds the headings, or none';
  throw usageError('not-allowed', { option: 'header' }, `can't be ${quote(written)}`, hint);
}

function checkRoles(written: readonly string[]): Role[] {
  const place = { option: 'columns' };
  const roles = written.map((name) => {
    const meaning = meaningOf(name);
    const meant = traitOf(meaning) ?? meaning?.replace(/word|front/, 'letter');
    const role = ROLES.find((known) => known === meant || known === name.trim().toLowerCase());
    if (role) return role;
    throw usageError(
      'unknown-name',
      place,
      `${quote(name)} is not a kind of column`,
      didYouMean(name, ROLES),
    );
  });
  const used = roles.filter((role) => role !== 'skip');
  if ((used.includes('letter') || used.includes('picture')) && areDistinct(used)) return roles;
  const message = 'needs one letter or picture, and at most one of each kind';
  throw usageError('usage', place, message, 'write such as letter,back or letter,count,value');
}

function oneOf<Name extends string>(names: readonly Name[], written: string, option: string): Name {
  const name = names.find((known) => known === written.toLowerCase());
  if (name) return name;
  throw usageError(
    'not-allowed',
    { option },
    `can't be ${quote(written)}`,
    didYouMean(written, names),
  );
}
