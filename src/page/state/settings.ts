// Setting a deck's keys.
import { signal } from '@preact/signals';
import type { Setting } from '../../base/diagnostics.js';
import { valueAt } from '../../base/objects.js';
import type { Field } from '../field.js';
import { PRINTER_KEYS, hasList, withKey } from '../model/deck.js';
import { settingsOf, withoutList } from '../model/list.js';
import { change, edit } from './changes.js';
import { deck } from './library.js';
import { startList } from './lists.js';
import { printer } from './printer.js';

export const lastSet = signal<string>();

export function valueOf({ name, written, fallback }: Field): string {
  const own = settingsOf(deck.value)[name] ?? written;
  return PRINTER_KEYS.includes(name) ? own || (printer.value[name] ?? fallback) : (own ?? fallback);
}

/** With no value, the deck's own comes back. */
export function setKey(name: string, value: string | undefined): void {
  lastSet.value = name;
  const shown = deck.value;
  if (PRINTER_KEYS.includes(name)) {
    // An opened file keeps its own until one is chosen here.
    const isWritten = valueAt(shown.opened, name.split('.')) !== undefined;
    const settings = withKey(shown.settings, name, isWritten ? '' : undefined);
    change({ ...shown, settings }, { printer: { name, value } });
  } else if (name === 'alphabet' && value) {
    const withAlphabet = (some = shown) => ({
      ...some,
      settings: { ...some.settings, alphabet: value },
    });
    if (hasList(shown)) startList(withAlphabet);
    else change(withAlphabet(withoutList(shown)));
  } else edit({ settings: withKey(shown.settings, name, value) });
}

/** Does what a diagnostic offers. */
export function applyFix({ key, value = [] }: Setting): void {
  if (key === 'pieces') edit({ pieces: [value].flat().map(String) });
  else if (key === 'groups') edit({ groups: undefined });
  else setKey(key, String(value));
}
