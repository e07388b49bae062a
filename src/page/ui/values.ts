// What a key's control shows, and what a remedy does.
import { computed } from '@preact/signals';
import type { Setting } from '../../base/diagnostics.js';
import { job, printer, setKey, setup } from '../browser/live.js';
import { textOf, type Field } from '../field.js';
import { PRINTER_KEYS, patchedAt } from '../model/deck.js';

export const dataOf = ({ name, written }: Field) => patchedAt(job.value, name) ?? written;

export function valueOf(field: Field): string {
  const { name, kind, widget, fallback } = field;
  const data = dataOf(field);
  const text = textOf(data ?? fallback, widget);
  if (PRINTER_KEYS.includes(name) && !(data && text)) return printer.value[name] ?? fallback;
  return kind === 'choice' ? text.toLowerCase() : text;
}

export function applyFix({ key, value = [] }: Setting): void {
  if (key === 'pieces') setKey(key, [value].flat().map(String));
  else setKey(key, key === 'groups' ? undefined : String(value));
}

export const findsPictures = computed(() => {
  const field = setup.value?.fields.find(({ name }) => name === 'findPictures');
  return field !== undefined && valueOf(field) === 'true';
});
