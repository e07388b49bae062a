// The keys of the deck format as fields to fill in, and what is typed in them as values.
import { stringify } from 'yaml';
import * as z from 'zod';
import { usageError } from '../../base/diagnostics.js';
import { PAPERS } from '../../base/lengths.js';
import { memoize } from '../../base/memoize.js';
import { splitOn } from '../../base/text.js';
import { settingsSchema } from '../../engine/schema.js';
import { dataOf } from '../../lists/parse/tree.js';
import { parseTree } from '../../lists/parse/yaml.js';
import { NAMED_SIZES } from '../../pieces/cards/sizes.js';
import { SUITS } from '../../pieces/cards/suits.js';
import { listKeys } from '../../settings/keys.js';
import { isRecord, type Override } from '../../settings/overrides.js';
import { STOCKS } from '../../settings/stock.js';
import { ALPHABET_CODES } from '../../words/alphabets.js';
import type { Field } from '../messages.js';
import { hasLanguage } from './world.js';

export const KEYS = listKeys(settingsSchema.shape)
  .map((key) => ({ ...key, name: key.path.join('.') }))
  .filter(({ name }) => !['$schema', 'version'].includes(name));

/** The names that a text field knows, beside whatever else it takes. */
const knownNames = (): Record<string, readonly string[]> => ({
  alphabet: ALPHABET_CODES,
  language: ['en', ...ALPHABET_CODES.filter(hasLanguage)],
  'cards.size': [...Object.keys(NAMED_SIZES), 'page'],
  'cards.suits': SUITS,
  'print.paper': Object.keys(PAPERS),
  'print.stock': Object.keys(STOCKS),
});

/** Their items may hold commas or spaces, so each has a line of its own. */
const IN_LINES = ['players', 'board.squares'];

const fieldOf = memoize(({ name, schema }: (typeof KEYS)[number]): Field => {
  const form = z.toJSONSchema(schema, { io: 'input' });
  const kind = kindOf(form);
  const fallback = schema instanceof z.ZodDefault ? schema.def.defaultValue : form.default;
  return {
    name,
    kind,
    choices: form.enum?.map(String) ?? knownNames()[name] ?? [],
    least: form.minimum,
    most: form.maximum,
    fallback: textOf(fallback, kind, name) ?? '',
  };
});

function kindOf({ type, enum: choices, anyOf = [] }: z.core.JSONSchema.JSONSchema): Field['kind'] {
  if (choices) return 'choice';
  if (type === 'boolean') return 'switch';
  if (type === 'integer') return 'number';
  // A key with several forms is typed in its first, unless that is a number.
  const [first] = anyOf.filter((form) => form.type !== 'integer');
  return type === 'string' || (first && first.type !== 'object') ? 'text' : 'yaml';
}

function textOf(value: unknown, kind: Field['kind'], name: string): string | undefined {
  if (value === undefined) return undefined;
  if (isRecord(value) && Object.keys(value).length === 0) return '';
  if (kind === 'yaml' || isRecord(value)) return stringify(value, { lineWidth: 0 }).trim();
  if (Array.isArray(value)) return value.join(IN_LINES.includes(name) ? '\n' : ', ');
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return kind === 'choice' ? text.toLowerCase() : text;
}

export function writtenAt(settings: unknown, path: readonly string[]): unknown {
  return path.reduce((value, step) => (isRecord(value) ? value[step] : undefined), settings);
}

export function fieldsOf(settings: Record<string, unknown>): Field[] {
  return KEYS.map((key) => {
    const field = fieldOf(key);
    return { ...field, written: textOf(writtenAt(settings, key.path), field.kind, key.name) };
  });
}

/** Each is blamed by its key, which is how the page finds its control. */
export function overridesOf(settings: Readonly<Record<string, string>>): Override[] {
  return Object.entries(settings).map(([name, typed]) => {
    const key = KEYS.find((known) => known.name === name);
    if (!key)
      throw usageError('not-allowed', name, 'is not a setting', 'it may need a newer letterdeck');
    return { path: key.path, value: valueOf(typed, fieldOf(key)), source: name };
  });
}

function valueOf(typed: string, { kind, name }: Field): unknown {
  if (typed.trim() === '') return undefined;
  if (kind === 'switch' && /^(true|false)$/.test(typed)) return typed === 'true';
  if (kind === 'yaml') return dataOf(parseTree(typed, { source: name }));
  return IN_LINES.includes(name) && typed.includes('\n') ? splitOn(/\n/, typed) : typed;
}
