// The keys of the deck format as fields to fill in, and what is typed in them as values.
import * as z from 'zod';
import { refusalOf, usageError, type Diagnostic } from '../../base/diagnostics.js';
import { memoize } from '../../base/memoize.js';
import { isRecord, withValueAt, type Data } from '../../base/objects.js';
import { cleanText, splitOn } from '../../base/text.js';
import { namesApart } from '../../base/namesakes.js';
import { ALPHABET_CODES, KEYS, PIECES } from '../../engine/index.js';
import type { DeckKey, ResolvedPatch } from '../../engine/index.js';
import { textOf, type Field } from '../field.js';
import type { Job } from '../messages.js';
import { patchedAt } from '../model/deck.js';
import { productOf } from '../model/products.js';
import { hasTables } from '../model/sums.js';
import { editedValue, editorOf } from './editors.js';
import { hasLanguage } from './world.js';

// prettier-ignore
const PANELS = ['letters', 'first', 'paper', 'look', 'Games', 'Letters', ...PIECES.map(({ label }) => label), 'Cutting', 'Printer', 'Wording'];
const KINDS: Readonly<Record<string, Field['kind']>> = { boolean: 'switch', integer: 'number' };

export const fieldOf = memoize((key: DeckKey): Field => {
  const { name, path, schema, label = name, help, widget, valueLabels, multipliesCounts } = key;
  const form = z.toJSONSchema(schema, { io: 'input' });
  const fallback = schema instanceof z.ZodDefault ? schema.def.defaultValue : form.default;
  const choices = name === 'language' ? ['en', ...ALPHABET_CODES.filter(hasLanguage)] : key.choices;
  return {
    name,
    label,
    help,
    widget,
    valueLabels,
    multipliesCounts,
    kind: form.enum ? 'choice' : (KINDS[String(form.type)] ?? 'text'),
    panel: key.panel ?? PIECES.find((piece) => piece.name === path[0])?.label,
    choices: form.enum?.map(String) ?? choices ?? [],
    least: form.minimum,
    most: form.maximum,
    fallback: isRecord(fallback) ? '' : textOf(fallback),
    editor: editorOf(key, form.anyOf?.find(({ type }) => type === 'array') ?? form),
  };
});

/** In the order that they are shown in. */
export function fieldsOf(keys: ResolvedPatch['keys']): Field[] {
  const fields = KEYS.filter(({ label }) => label).map((key) => {
    const field = fieldOf(key);
    const rank = 2 * PANELS.indexOf(field.panel ?? '') + (key.isFirst ? 0 : 1);
    return { ...field, rank, written: keys.get(key.name)?.written };
  });
  return fields.toSorted((a, b) => a.rank - b.rank);
}

/** A job's patch as the engine takes it. What is only half filled in is a fault, and is left out. */
export function patchFrom(job: Job) {
  const { pieces, sampleKey } = productOf(job);
  const errors: Diagnostic[] = [];
  let settings: Data = { pieces };
  let printer: Data = {};
  for (const key of KEYS) {
    const [typed, usual] = [patchedAt(job, key.name), job.printer[key.name]];
    if (usual?.trim()) printer = withValueAt(printer, key.path, usual);
    if (typed === undefined) continue;
    try {
      const value = valueOf(typed, fieldOf(key));
      const standsIn = key.name === 'name' || (key.name === sampleKey && !job.opened && typed);
      settings = withValueAt(settings, key.path, value ?? (standsIn ? undefined : null));
    } catch (error) {
      errors.push(...refusalOf(error).diagnostics);
    }
  }
  const pupils = (job.names ?? [])
    .map(({ letter, back = '' }) => ({ name: cleanText(letter), surname: cleanText(back) }))
    .filter(({ name }) => name);
  if (pupils.length > 0) settings = { ...settings, players: namesApart(pupils) };
  return { settings, printer, errors };
}

function valueOf(typed: unknown, { kind, name, editor, widget }: Field): unknown {
  if (typeof typed !== 'string') return editor ? editedValue(typed, editor, name) : typed;
  if (widget === 'sums' && (typed.trim() === '' || hasTables(typed)))
    throw usageError(
      'no-letters',
      name,
      'there are none yet',
      typed.trim() ? 'tick at least one table' : 'choose or type some',
    );
  if (typed.trim() === '') return undefined;
  if (kind === 'switch' && /^(true|false)$/.test(typed)) return typed === 'true';
  return widget === 'lines' && typed.includes('\n') ? splitOn(/\n/, typed) : typed;
}
