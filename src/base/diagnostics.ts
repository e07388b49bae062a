// Whatever there is to tell a user, as data. Each host puts it into words in its own way.
import { didYouMean, quote } from './format.js';
import type { ListedFace } from './traits.js';

/** The keys and list positions that lead to a value in a deck. */
export type KeyPath = readonly PropertyKey[];

/** Where something is written. It has those fields that its source can give. */
export interface Place {
  /** A file, or the name that a host gave to a value from outside one. */
  readonly source?: string;
  readonly line?: number;
  readonly column?: number;
  readonly sheet?: string;
  readonly row?: number;
  readonly path?: KeyPath;
  /** An option of the run, such as `only`. */
  readonly option?: string;
}

/** Finds the place of the value at `path`, or of its key. */
export type Locate = (path: KeyPath, part?: 'key') => Place;

/** A deck's key, such as `cards.size`, or an option, such as `columns`; and a value to give it. */
export interface Setting {
  readonly key: string;
  readonly value?: string | number | readonly string[];
}

/** Text whose settings are left as data: the terminal shows one as a flag, and the page as a button. */
export type Message = string | Setting | readonly (string | Setting)[];

/** Hosts that have no commands leave out a hint that is one. */
export type Hint = Message | { readonly command: string; readonly does: string };

/** With these codes, the place is the subject of the message, as in "Title is empty". */
// prettier-ignore
export const PREDICATES = ['missing', 'empty', 'not-allowed', 'repeated', 'conflict', 'overridden',
  'unused', 'bad-file'] as const;

// prettier-ignore
export type Code =
  | (typeof PREDICATES)[number]
  | 'usage' | 'invalid' | 'unknown-name' | 'over-limit' | 'too-many-pieces' | 'internal'
  | 'not-found' | 'file-type' | 'encoding' | 'syntax' | 'ambiguous' | 'left-out' | 'merged'
  | 'no-letters' | 'no-value' | 'no-ink' | 'assumed' | 'untranslated' | 'example'
  | 'colour' | 'picture' | 'font' | 'no-glyph' | 'sounds' | 'alike'
  | 'no-room' | 'clipped' | 'small-type' | 'blurred' | 'saves-paper' | 'test-print' | 'parting' | 'game-length' | 'refeed' | 'paper' | 'start';

export interface Diagnostic {
  /** An error stops the run. `info` is advice on printing the sheets. */
  readonly severity: 'error' | 'warning' | 'info';
  readonly code: Code;
  readonly place?: Place;
  readonly message: Message;
  readonly hints: readonly Hint[];
  /** The settings that would mend it: those that it names, and any that is itself wrong. */
  readonly fixes: readonly Setting[];
}

/** One way to read a file that could be meant in several, and what it really gives. */
export interface Reading {
  readonly options: readonly Required<Setting>[];
  readonly total: number;
  readonly letters: readonly ListedFace[];
}

/** The top of the table that the first reading is of, and the role that it gives each column. */
export interface TableStart {
  readonly rows: readonly (readonly string[])[];
  readonly roles: readonly string[];
}

/** Ends a run. Its `kind` is the `code` of the public `LetterdeckError`. */
export class DiagnosticError extends Error {
  constructor(
    readonly kind: 'deck' | 'fit' | 'file' | 'usage',
    readonly diagnostics: readonly Diagnostic[],
    /** For one that is `ambiguous`: what to choose from, the likeliest first. */
    readonly readings: readonly Reading[] = [],
    readonly table: TableStart = { rows: [], roles: [] },
  ) {
    super(diagnostics.map(({ code }) => code).join());
  }
}

/** What was caught, if it is a refusal. Anything else is thrown on. */
export function refusalOf(error: unknown): DiagnosticError {
  if (error instanceof DiagnosticError) return error;
  throw error;
}

export function setting(key: string, value?: Setting['value']): Setting {
  return { key, value };
}

/** msg`make ${setting('print.margin')} smaller` */
export function msg(texts: TemplateStringsArray, ...inserts: (Message | number)[]): Message {
  return texts.flatMap((text, at) => {
    const insert = inserts[at] ?? [];
    return [text, typeof insert === 'number' ? String(insert) : insert].flat();
  });
}

/** Joins one or more cures, any of which will do. */
export function anyOf(cures: readonly Message[]): Message {
  return cures.reduce((all, cure) => msg`${all}, or ${cure}`);
}

export function isCommand(hint: Hint): hint is Exclude<Hint, Message> {
  return typeof hint === 'object' && 'command' in hint;
}

type Parts = [code: Code, place: Place | undefined, message: Message, ...(Hint | undefined)[]];

function diagnostic(severity: Diagnostic['severity'], ...parts: Parts): Diagnostic {
  const [code, place, message, ...given] = parts;
  const hints = given.filter((hint) => hint !== undefined);
  const texts = [message, ...hints].flatMap((one) => (isCommand(one) ? [] : one));
  const fixes = texts.filter((part) => typeof part !== 'string');
  return { severity, code, place, message, hints, fixes };
}

export const errorAt = (...parts: Parts) => diagnostic('error', ...parts);
export const warningAt = (...parts: Parts) => diagnostic('warning', ...parts);
export const info = (code: Code, message: Message) => diagnostic('info', code, undefined, message);

export function deckError(...parts: Parts): DiagnosticError {
  return new DiagnosticError('deck', [errorAt(...parts)]);
}

export function fitError(message: Message, hint: Message, code: Code = 'no-room'): DiagnosticError {
  return new DiagnosticError('fit', [errorAt(code, undefined, message, hint)]);
}

/** `what` may be the host's own name for what was given wrongly. */
export function usageError(code: Code, what: string | Place, message: Message, ...hints: Hint[]) {
  const place = typeof what === 'string' ? { source: what } : what;
  return new DiagnosticError('usage', [errorAt(code, place, message, ...hints)]);
}

/** The one of `names` that is written, in any case. */
export function checkChoice<Name extends string>(
  names: readonly Name[],
  written: string,
  option: string,
) {
  const name = names.find((known) => known === written.toLowerCase());
  if (name) return name;
  const hint = didYouMean(written, names);
  throw usageError('not-allowed', { option }, `can't be ${quote(written)}`, hint);
}

export function fileError(code: Code, file: string, message: string, hint?: string) {
  return new DiagnosticError('file', [errorAt(code, { source: file }, message, hint)]);
}

/** What reading a deck turns up, gathered so that one run reports all of it. */
export class Diagnostics {
  readonly errors: Diagnostic[] = [];
  readonly warnings: Diagnostic[] = [];

  error(...parts: Parts): void {
    this.errors.push(errorAt(...parts));
  }

  warn(...parts: Parts): void {
    this.warnings.push(warningAt(...parts));
  }
}

/** Leaves out those that say the same as an earlier one. */
export function dedupe(all: readonly Diagnostic[]): Diagnostic[] {
  const keyed = all.map((one) => [JSON.stringify([one.place, one.message]), one] as const);
  return [...new Map(keyed).values()];
}

export function childPlace(place: Place, key: PropertyKey): Place {
  return { ...place, path: [...(place.path ?? []), key] };
}
