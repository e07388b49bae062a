// Choosing what to make, and setting its keys.
import { signal } from '@preact/signals';
import { splitOn } from '../../base/text.js';
import type { Field } from '../messages.js';
import { DECKS, type Draft } from '../work.js';
import { change, draft, draftOf, replace, withDraft, work } from './current-work.js';
import type { Product } from './products.js';

/** They belong to the printer, so they hold for whatever is made next. */
export const PRINTER_KEYS = ['print.paper', 'print.margin', 'print.flip', 'print.backShift'];

export const lastSet = signal<string>();

export function valueOf({ name, written, fallback }: Field): string {
  return draft.value.settings[name] ?? written ?? work.value.printer[name] ?? fallback;
}

/** None, where the players are only a number. */
export function namesIn(players = ''): string[] {
  return /^[\s\d.-]*$/.test(players) ? [] : splitOn(players.includes('\n') ? /\n/ : /,/, players);
}

export function without(settings: Draft['settings'], ...names: string[]): Draft['settings'] {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name)));
}

/** With no value, the deck's own comes back. */
export function setKey(name: string, value: string | undefined): void {
  lastSet.value = name;
  const set = (settings: Draft['settings']) =>
    value === undefined ? without(settings, name) : { ...settings, [name]: value };
  let next = work.value;
  if (PRINTER_KEYS.includes(name)) {
    for (const [deck, { settings }] of Object.entries(next.drafts))
      next = withDraft(next, { settings: without(settings, name) }, deck);
    next = { ...next, printer: set(next.printer) };
  }
  const settings = set(draft.value.settings);
  if (name !== 'alphabet') {
    change(withDraft(next, { settings }));
    return;
  }
  const { list } = draft.value;
  next = withDraft(next, { settings, list: undefined, groups: undefined, only: undefined });
  if (list) replace(next, 'The alphabet has taken the place of your list.');
  else change(next);
}

/** A list that was typed for a game comes along to flashcards or tiles, if they have none yet. */
export function choose({ id, deck }: Product): void {
  const { list, files } = draft.value;
  const next = { ...work.value, product: id };
  if (deck !== DECKS.letters) {
    change(next);
    return;
  }
  const own = draftOf(next);
  const hasLetters = own.list !== undefined || Boolean(own.settings['alphabet']);
  const brought = list && !hasLetters && { list, files: { ...own.files, ...files } };
  change(withDraft(next, { pieces: undefined, ...brought }));
}
