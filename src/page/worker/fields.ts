// The keys of the deck format as fields to fill in, and what is typed in them as values.
import { stringify } from 'yaml';
import * as z from 'zod';
import { DiagnosticError, usageError } from '../../base/diagnostics.js';
import { memoize } from '../../base/memoize.js';
import { isRecord, valueAt } from '../../base/objects.js';
import { splitOn } from '../../base/text.js';
import { ALPHABET_CODES, KEYS, PIECES } from '../../engine/index.js';
import type { DeckKey, Override } from '../../engine/index.js';
import { parseYaml } from '../../engine/yaml.js';
import { isAutomaticMenu, type Field } from '../field.js';
import type { Settings } from '../model/deck.js';
import { editedValue, editorOf, type Form } from './editors.js';
import { hasLanguage } from './world.js';

/** Their items may hold commas or spaces, so each has a line of its own. */
const isInLines = (widget: Field['widget']) => widget === 'players' || widget === 'lines';

const PANELS = [
  'letters',
  'paper',
  'look',
  'Letters',
  ...PIECES.map(({ label }) => label),
  'Cutting',
  'Printer',
  'Wording',
];

const fieldOf = memoize((key: DeckKey): Field => {
  const { name, path, schema, label = name, help, widget, valueLabels } = key;
  const form = z.toJSONSchema(schema, { io: 'input' });
  const kind = kindOf(form);
  const editor = editorOf(key, form.anyOf?.find(({ type }) => type === 'array') ?? form);
  const fallback = schema instanceof z.ZodDefault ? schema.def.defaultValue : form.default;
  const choices = name === 'language' ? ['en', ...ALPHABET_CODES.filter(hasLanguage)] : key.choices;
  return {
    name,
    label,
    help,
    widget,
    valueLabels,
    kind,
    panel: key.panel ?? PIECES.find((piece) => piece.name === path[0])?.label,
    choices: form.enum?.map(String) ?? choices ?? [],
    least: form.minimum,
    most: form.maximum,
    fallback: textOf(fallback, { kind, widget, editor }) ?? '',
    editor,
  };
});

function kindOf({ type, enum: choices, anyOf = [] }: Form): Field['kind'] {
  if (choices) return 'choice';
  if (type === 'boolean') return 'switch';
  if (type === 'integer') return 'number';
  // A key with several forms is typed in its first, unless that is a number.
  const [first] = anyOf.filter((form) => form.type !== 'integer');
  return type === 'string' || (first && first.type !== 'object') ? 'text' : 'yaml';
}

function textOf(
  value: unknown,
  { kind, widget, editor }: Pick<Field, 'kind' | 'widget' | 'editor'>,
): string | undefined {
  if (value === undefined) return undefined;
  if (editor) return JSON.stringify(value);
  if (isRecord(value) && Object.keys(value).length === 0) return '';
  if (kind === 'yaml' || isRecord(value)) return stringify(value, { lineWidth: 0 }).trim();
  if (Array.isArray(value)) return value.join(isInLines(widget) ? '\n' : ', ');
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return kind === 'choice' ? text.toLowerCase() : text;
}

/** `settings` are the deck's own, and `typed` the person's, by key name. */
export function fieldsOf(settings: Record<string, unknown>, typed: Settings): Field[] {
  // A language that an alphabet brought is the automatic one, and no choice of the file's.
  const isBrought = typed['alphabet']?.trim() || settings['language'] === settings['alphabet'];
  const own = isBrought ? { ...settings, language: undefined } : settings;
  const fields = KEYS.filter(({ label }) => label).map((key) => {
    const field = fieldOf(key);
    const rank = 2 * PANELS.indexOf(field.panel ?? '') + (key.isFirst ? 0 : 1);
    const parsed = field.editor && parsedFrom(typed[key.name], key.name);
    return { ...field, rank, parsed, written: textOf(valueAt(own, key.path), field) };
  });
  return fields.toSorted((a, b) => a.rank - b.rank);
}

function parsedFrom(text: string | undefined, name: string): Field['parsed'] {
  if (!text?.trim()) return undefined;
  try {
    return { text, data: parseYaml(text, name) };
  } catch (error) {
    // Printing reports it.
    if (error instanceof DiagnosticError) return undefined;
    throw error;
  }
}

/** Each is blamed by its key, which is how the page finds its control. */
export function overridesOf(settings: readonly [name: string, typed: string][]): Override[] {
  return settings.flatMap(([name, typed]) => {
    const key = KEYS.find((known) => known.name === name);
    if (!key || !fieldOf(key).panel)
      throw usageError('not-allowed', name, 'is not a setting', 'it may need a newer letterdeck');
    // Stored decks and links may have Automatic as an empty choice.
    if (typed === '' && isAutomaticMenu(fieldOf(key))) return [];
    return { path: key.path, value: valueOf(typed, fieldOf(key)), source: name };
  });
}

function valueOf(typed: string, { kind, name, editor, widget }: Field): unknown {
  if (typed.trim() === '') return undefined;
  if (kind === 'switch' && /^(true|false)$/.test(typed)) return typed === 'true';
  if (editor) return editedValue(parseYaml(typed, name), editor, name);
  if (kind === 'yaml') return parseYaml(typed, name);
  return isInLines(widget) && typed.includes('\n') ? splitOn(/\n/, typed) : typed;
}
