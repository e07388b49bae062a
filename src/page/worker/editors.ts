// For a key that holds more than a line: the editor that suits it, and what that makes as the key's value.
import type * as z from 'zod';
import { usageError } from '../../base/diagnostics.js';
import { capitalised, quote } from '../../base/format.js';
import { isRecord, valueAt } from '../../base/objects.js';
import { cleanText } from '../../base/text.js';
import { FIXED_WORDS, PIECES, type DeckKey } from '../../engine/index.js';
import { MAP_KEY, VARIANTS, englishOf, isTyped } from '../field.js';
import type { Editor, EntryInput, ListEditor } from '../field.js';

export type Form = z.core.JSONSchema.JSONSchema;

export function editorOf({ widget, entry }: DeckKey, form: Form): Editor | undefined {
  if (widget === 'rules') return { kind: 'rules' };
  if (widget === 'words') {
    const words = Object.entries(FIXED_WORDS).map(([key, english]) => {
      const owner = PIECES.find(({ name, words: own = {} }) => name === key || key in own);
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
    const own: Form = typeof form === 'object' ? form : {};
    const fallback = typeof own.default === 'string' ? own.default : undefined;
    return {
      name,
      label: capitalised(name),
      choices: own.enum?.map(String) ?? [],
      fallback,
      isRequired: !fallback && required.includes(name),
      longest: own.maxLength,
    };
  });
}

/** What an editor made, as the deck format has it. Data of another shape is the schema's to refuse. */
export function editedValue(data: unknown, editor: Editor, source: string): unknown {
  // A passage that has been emptied goes, with whatever it would say instead or besides.
  if (editor.kind === 'rules') return withoutBlanks(data, ['with', ...Object.keys(VARIANTS)]);
  if (editor.kind === 'words') {
    const filled = withoutBlanks(data);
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

/** Gives `undefined` where nothing is left but `extras`. */
function withoutBlanks(data: unknown, extras: readonly string[] = []): unknown {
  if (typeof data === 'string') return cleanText(data) === '' ? undefined : data;
  if (Array.isArray(data)) {
    const items = data
      .map((item) => withoutBlanks(item, extras))
      .filter((item) => item !== undefined);
    return items.length > 0 ? items : undefined;
  }
  if (!isRecord(data)) return data;
  const members = Object.entries(data)
    .map(([name, value]) => [name, withoutBlanks(value, extras)] as const)
    .filter(([, value]) => value !== undefined);
  return members.some(([name]) => !extras.includes(name)) ? Object.fromEntries(members) : undefined;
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
