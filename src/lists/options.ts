// What a user can say about how to read a file, and the question that is asked where they haven't.
import { checkChoice, msg, setting, usageError } from '../base/diagnostics.js';
import type { Diagnostics, Message, Place } from '../base/diagnostics.js';
import { didYouMean, quote } from '../base/format.js';
import type { NameUse } from '../base/placeholders.js';
import { ROLES, mayRepeat } from '../base/traits.js';
import { meaningOf, traitOf } from './headings.js';
import type { Row } from './parse/grid.js';

const SPLITS = ['none', 'commas', 'spaces', 'cells', 'lines', 'blocks'] as const;
export const STRAYS = ['skip', 'print', 'blank'] as const;

export type Role = (typeof ROLES)[number];
// Not exported, so that the public types spell it out.
type Strays = (typeof STRAYS)[number];

export interface TableOptions {
  readonly encoding?: string;
  readonly sheet?: string;
  /** The row that holds the headings. */
  readonly header?: number | 'none';
  readonly columns?: readonly Role[];
  readonly split?: (typeof SPLITS)[number];
  /** What becomes of titles, notes, totals and markup, where the file doesn't say. */
  readonly strays?: Strays;
}

/** What a list is read for, where that says what its columns are. */
export interface Purpose {
  /** Those in a design of the person's own. */
  readonly names?: readonly NameUse[];
  readonly look?: string;
  /** It makes **this** bold, so the stars are no doubt of the reader's. */
  readonly hasEmphasis?: boolean;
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
    ...(split !== undefined && { split: checkChoice(SPLITS, split, 'split') }),
    ...(strays !== undefined && { strays: checkChoice(STRAYS, strays, 'strays') }),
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
    const named = (text?: string) => ROLES.find((known) => known === text);
    const role = named(name.trim().toLowerCase()) ?? named(meant);
    if (role) return role;
    const hint = didYouMean(name, ROLES);
    throw usageError('unknown-name', place, `${quote(name)} is not a kind of column`, hint);
  });
  const twice = roles.find((role, at) => !mayRepeat(role) && roles.indexOf(role) < at);
  if (!twice && (roles.includes('letter') || roles.includes('picture'))) return roles;
  const message = twice ? `can have only one ${twice}` : 'needs a letter or a picture';
  throw usageError('usage', place, message, 'write such as letter,back or letter,count,value');
}

interface Subject {
  readonly place: Place;
  /** To show beside the question. */
  readonly rows?: readonly Row[];
}

/** Stops a reading. Whoever catches it tries each answer, to show what it would give. */
export class Question extends Error {
  constructor(
    readonly subject: Subject,
    /** Follows "this can be read in two ways, as". */
    readonly reason: Message,
    /** In the order of the menu. */
    readonly answers: readonly TableOptions[],
  ) {
    super('a question');
  }
}

/** Whether to leave out what may be no part of the list. Only the person can say. */
export function skipsStrays(
  subject: Subject,
  { strays: said }: TableOptions,
  reason: Message,
  menu: readonly Strays[] = ['skip', 'print'],
): boolean {
  if (said) return said !== 'print';
  const answers = menu.map((strays) => ({ strays }));
  throw new Question(subject, reason, answers);
}
