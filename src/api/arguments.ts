// Checks the kinds of what a program passes, so that a slip is a usage error and never a TypeError.
import { DiagnosticError, usageError } from '../base/diagnostics.js';
import { didYouMean } from '../base/format.js';
import { isRecord } from '../base/objects.js';

const isText = (value: unknown) => typeof value === 'string';
const isTexts = (value: unknown) => Array.isArray(value) && Array.from(value).every(isText);
const isRow = (value: unknown) => isText(value) || typeof value === 'number';

const KINDS = {
  settings: [isRecord, "an object, such as { print: { paper: 'letter' } }"],
  columns: [isTexts, "a list, such as ['letter', 'count']"],
  header: [isRow, "a row's number, or 'none'"],
  split: [isText, "a name, such as 'commas'"],
  strays: [isText, "'skip', 'print' or 'blank'"],
  sheet: [isText, "a sheet's name"],
  encoding: [isText, "a name, such as 'windows-1250'"],
  fileName: [isText, "a name, such as 'letters.csv'"],
  pieces: [isTexts, "a list, such as ['tiles']"],
  only: [isTexts, "a list, such as ['N:hearts', 'Z']"],
  onNotice: [(value: unknown) => typeof value === 'function', 'a function'],
} as const;

/** Gives those of `names` that are set, and refuses any other. */
export function checkOptions<
  Options extends object,
  Name extends keyof Options & keyof typeof KINDS,
>(options: Options | undefined, ...names: Name[]): Partial<Pick<Options, Name>> {
  if (options !== undefined && !isRecord(options))
    throw wrongKind('options', options, 'an object, or nothing');
  for (const [name, value] of Object.entries(options ?? {}))
    if (value !== undefined && !names.some((known) => known === name))
      throw usageError('unknown-name', name, 'is not an option here', didYouMean(name, names));
  const given: Partial<Pick<Options, Name>> = {};
  for (const name of names) {
    const value = options?.[name];
    const [isRight, expected] = KINDS[name];
    if (isRight(value)) given[name] = value;
    else if (value !== undefined) throw wrongKind(name, value, expected);
  }
  return given;
}

/** Text, bytes in any wrapping, or data. */
export function checkSource(source: unknown): string | Uint8Array | object {
  if (ArrayBuffer.isView(source))
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (typeof source === 'string' || Array.isArray(source)) return source;
  if (
    isRecord(source) &&
    !(source instanceof URL || source instanceof Promise || source instanceof Blob)
  )
    return source;
  throw wrongKind('source', source, "a file's text or bytes, or an object with letters");
}

export function wrongKind(name: string, value: unknown, expected: string): DiagnosticError {
  if (value === undefined) return usageError('missing', name, 'is missing', `pass ${expected}`);
  const object = Array.isArray(value) ? 'a list of anything but text' : 'that kind of object';
  const kind = value === null ? 'null' : typeof value === 'object' ? object : `a ${typeof value}`;
  return usageError('not-allowed', name, `can't be ${kind}`, `pass ${expected}`);
}
