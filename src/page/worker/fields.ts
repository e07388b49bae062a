// The keys of the deck format as fields to fill in, and what is typed in them as values.
import { stringify } from 'yaml';
import * as z from 'zod';
import { DiagnosticError, usageError } from '../../base/diagnostics.js';
import { capitalised, quote } from '../../base/format.js';
import { memoize } from '../../base/memoize.js';
import { isRecord, valueAt } from '../../base/objects.js';
import { cleanText, splitOn } from '../../base/text.js';
import { ALPHABET_CODES, FIXED_WORDS, KEYS, PIECES, calibrate } from '../../engine/index.js';
import type { DeckKey, Override } from '../../engine/index.js';
import { parseYaml } from '../../engine/yaml.js';
import { MAP_KEY, englishOf, isAutomaticMenu, isTyped } from '../field.js';
import type { Editor, EntryInput, Field, ListEditor } from '../field.js';
import { hasLanguage } from './world.js';

type Form = z.core.JSONSchema.JSONSchema;

/** Their items may hold commas or spaces, so each has a line of its own. */
const IN_LINES = ['players', 'board.squares'];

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
  const editor = editorOf(key, form);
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
    fallback: textOf(fallback, { kind, name, editor }) ?? '',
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

function editorOf({ widget, entry }: DeckKey, form: Form): Editor | undefined {
  if (widget === 'rules') return { kind: 'rules' };
  if (widget === 'words') {
    const words = Object.entries(FIXED_WORDS).map(([key, english]) => {
      const owner = [...PIECES, calibrate].find(
        ({ name, words: own = {} }) => name === key || key in own,
      );
      return { key, english, group: owner?.label ?? 'Any sheet' };
    });
    return { kind: 'words', words };
  }
  if (!entry) return undefined;
  if (form.type === 'array') {
    const canBeNone = !form.minItems;
    return { kind: 'list', entry, inputs: inputsOf(form.items), most: form.maxItems, canBeNone };
  }
  const mapKey = { name: MAP_KEY, label: capitalised(entry), choices: [], isRequired: true };
  return { kind: 'map', entry, inputs: [mapKey, ...inputsOf(form.additionalProperties)] };
}

/** One for each key of an entry, which may also have a short form. */
function inputsOf(entry: Form['items']): EntryInput[] {
  const forms = typeof entry === 'object' && !Array.isArray(entry) ? (entry.anyOf ?? [entry]) : [];
  const { properties = {}, required = [] } = forms.find(({ type }) => type === 'object') ?? {};
  return Object.entries(properties).map(([name, form]) => {
    const choices = (typeof form === 'object' && form.enum?.map(String)) || [];
    const fallback =
      typeof form === 'object' && typeof form.default === 'string' ? form.default : choices[0];
    return {
      name,
      label: capitalised(name),
      choices,
      fallback,
      isRequired: !fallback && required.includes(name),
    };
  });
}

function textOf(
  value: unknown,
  field: Pick<Field, 'kind' | 'name' | 'editor'>,
): string | undefined {
  const { kind, name, editor } = field;
  if (value === undefined) return undefined;
  if (editor) return JSON.stringify(value);
  if (isRecord(value) && Object.keys(value).length === 0) return '';
  if (kind === 'yaml' || isRecord(value)) return stringify(value, { lineWidth: 0 }).trim();
  if (Array.isArray(value)) return value.join(IN_LINES.includes(name) ? '\n' : ', ');
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return kind === 'choice' ? text.toLowerCase() : text;
}

/** `settings` are the deck's own, and `typed` the person's, by key name. */
export function fieldsOf(
  settings: Record<string, unknown>,
  typed: Readonly<Record<string, string>> = {},
): Field[] {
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
    // An earlier release stored Automatic as an empty choice.
    if (typed === '' && isAutomaticMenu(fieldOf(key))) return [];
    return { path: key.path, value: valueOf(typed, fieldOf(key)), source: name };
  });
}

function valueOf(typed: string, { kind, name, editor }: Field): unknown {
  if (typed.trim() === '') return undefined;
  if (kind === 'switch' && /^(true|false)$/.test(typed)) return typed === 'true';
  if (editor) return editedValue(parseYaml(typed, name), editor, name);
  if (kind === 'yaml') return parseYaml(typed, name);
  return IN_LINES.includes(name) && typed.includes('\n') ? splitOn(/\n/, typed) : typed;
}

/** What an editor made, as the deck format has it. Data of another shape is the schema's to refuse. */
function editedValue(data: unknown, editor: Editor, source: string): unknown {
  const filled = withoutBlanks(data);
  if (editor.kind === 'rules') return withoutLoneVariants(filled);
  if (editor.kind === 'words') {
    for (const { key, english } of editor.words) {
      const forms = valueAt(filled, [key]);
      if (!isRecord(forms) || 'other' in forms) continue;
      const message = `${quote(englishOf(english))} also needs its words for other numbers`;
      throw usageError('invalid', source, message);
    }
    return filled;
  }
  if (!Array.isArray(data)) return data;
  const entries = data.flatMap((entry, at) => filledEntry(entry, at, editor, source));
  if (entries.length === 0) return data.length === 0 && editor.canBeNone ? [] : undefined;
  return editor.kind === 'map' && entries.every(isRecord) ? mapOf(entries, source) : entries;
}

/** Gives `undefined` where nothing is left. */
function withoutBlanks(data: unknown): unknown {
  if (typeof data === 'string') return cleanText(data) === '' ? undefined : data;
  if (Array.isArray(data)) {
    const items = data.map(withoutBlanks).filter((item) => item !== undefined);
    return items.length > 0 ? items : undefined;
  }
  if (!isRecord(data)) return data;
  const members = Object.entries(data)
    .map(([name, value]) => [name, withoutBlanks(value)] as const)
    .filter(([, value]) => value !== undefined);
  return members.length > 0 ? Object.fromEntries(members) : undefined;
}

/** A passage that has been emptied goes, with what it would say for letters from the right. */
function withoutLoneVariants(rules: unknown): unknown {
  const strip = (data: unknown): unknown => {
    if (Array.isArray(data)) return data.map(strip);
    if (!isRecord(data)) return data;
    if (Object.keys(data).join() === 'fromRight') return undefined;
    return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, strip(value)]));
  };
  return withoutBlanks(strip(rules));
}

/** None, until something is typed in it. */
function filledEntry(entry: unknown, at: number, editor: ListEditor, source: string): unknown[] {
  const filled = withoutBlanks(entry);
  if (!isRecord(filled)) return filled === undefined ? [] : [filled];
  const { inputs } = editor;
  const given = Object.keys(filled).map((key) => inputs.find(({ name }) => name === key));
  if (given.every((input) => input && !isTyped(input))) return [];
  const lacking = inputs.find(({ name, isRequired }) => isRequired && !(name in filled));
  if (!lacking || given.includes(undefined)) return [filled];
  const lack = lacking.name === MAP_KEY ? 'is still empty' : `needs a ${lacking.name}`;
  throw usageError('invalid', source, `${editor.entry} ${at + 1} ${lack}`);
}

function mapOf(entries: readonly Record<string, unknown>[], source: string): unknown {
  const map = new Map<string, unknown>();
  for (const { [MAP_KEY]: typed, ...value } of entries) {
    const key = cleanText(String(typed));
    if (map.has(key)) throw usageError('invalid', source, `${quote(key)} is given twice`);
    map.set(key, value);
  }
  return Object.fromEntries(map);
}
