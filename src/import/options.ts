// What a user can say about how to read a file. Each question that a file raises has one answer here.
import { misuse, type Findings } from '../base/findings.js';
import { phrase, setting } from '../base/phrase.js';
import type { Place } from '../base/place.js';
import { areDistinct } from '../base/shares.js';
import { TRAITS } from '../base/traits.js';
import { didYouMean, quote } from '../base/wording.js';
import { meaningOf, traitOf } from './headings.js';

const ROLES = ['letter', 'count', 'value', ...TRAITS, 'skip'] as const;
const SPLITS = ['none', 'commas', 'spaces', 'cells', 'lines'] as const;

export type Role = (typeof ROLES)[number];
export type Split = (typeof SPLITS)[number];

export interface TableOptions {
  readonly encoding?: string;
  readonly sheet?: string;
  /** The row that holds the headings. */
  readonly header?: number | 'none';
  readonly columns?: readonly Role[];
  readonly split?: Split;
}

export const TABLE_OPTIONS = ['encoding', 'sheet', 'header', 'columns', 'split'] as const;

interface WrittenOptions {
  readonly encoding?: string;
  readonly sheet?: string;
  readonly header?: string | number;
  readonly columns?: readonly string[];
  readonly split?: string;
}

/** Those that aren't given are left out. */
export function checkTableOptions(written: WrittenOptions): TableOptions {
  const { encoding, sheet, header, columns, split } = written;
  return {
    ...(encoding !== undefined && { encoding: checkEncoding(encoding) }),
    ...(sheet !== undefined && { sheet }),
    ...(header !== undefined && { header: checkHeader(String(header)) }),
    ...(columns && { columns: checkRoles(columns) }),
    ...(split !== undefined && { split: checkSplit(split) }),
  };
}

/** No option is ignored in silence. `names` are those that this kind of file can't use. */
export function noteUnused(
  names: readonly (keyof TableOptions)[],
  given: TableOptions,
  file: Place,
  findings: Findings,
): void {
  for (const name of names.filter((one) => given[one] !== undefined))
    findings.note(file, phrase`has no use for ${setting(name)}`);
}

function checkEncoding(written: string): string {
  const label = written
    .trim()
    .replace(/^(?:win(?:dows)?|cp)?[- ]?(125\d)$/i, 'windows-$1')
    .replace(/^mac[- ]?(os)?[- ]?roman$/i, 'macintosh')
    .replace(/^utf-?16/i, 'utf-16');
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw misuse(
      { option: 'encoding' },
      `${quote(written)} is not a known encoding`,
      'write such as utf-8, windows-1250 or mac-roman',
    );
  }
}

function checkHeader(written: string): number | 'none' {
  if (written.toLowerCase() === 'none') return 'none';
  if (/^[1-9]\d*$/.test(written)) return Number(written);
  throw misuse(
    { option: 'header' },
    `can't be ${quote(written)}`,
    'write the number of the row that holds the headings, or none',
  );
}

function checkRoles(written: readonly string[]): Role[] {
  const place = { option: 'columns' };
  const roles = written.map((name) => {
    const isFront = name.trim().toLowerCase() === 'front';
    const meaning =
      traitOf(name) ?? (isFront ? 'letter' : meaningOf(name)?.replace('word', 'letter'));
    const role = ROLES.find((known) => known === meaning || known === name.trim().toLowerCase());
    if (!role)
      throw misuse(place, `${quote(name)} is not a kind of column`, didYouMean(name, ROLES));
    return role;
  });
  const used = roles.filter((role) => role !== 'skip');
  if (!used.includes('letter') || !areDistinct(used)) {
    throw misuse(
      place,
      'needs one letter, and at most one of each other kind',
      'write such as letter,count,value',
    );
  }
  return roles;
}

function checkSplit(written: string): Split {
  const split = SPLITS.find((known) => known === written.toLowerCase());
  if (split) return split;
  throw misuse({ option: 'split' }, `can't be ${quote(written)}`, didYouMean(written, SPLITS));
}
