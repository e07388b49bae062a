// A person's own letters: text until the table is edited, and rows from then on.
import { computed } from '@preact/signals';
import { DECKS, type Draft, type List, type ListOptions, type Row, type Work } from '../work.js';
import { change, draft, draftOf, edit, replace, withDraft, work } from './current-work.js';
import { ownOutline, preview } from './preview.js';
import { FOR_A_LIST } from './products.js';
import { without } from './settings.js';

export const rows = computed((): readonly Row[] => {
  const { list } = draft.value;
  if (list && 'rows' in list) return list.rows;
  return (ownOutline.value && preview.value?.rows) ?? [];
});

export const listText = computed(() => {
  const { list } = draft.value;
  if (!list) return '';
  return 'text' in list ? list.text : list.rows.map(({ letter }) => letter).join('\n');
});

/** What was picked among the earlier letters means nothing for others. */
export function withList(some: Work, list: List | undefined): Work {
  const settings = without(draftOf(some).settings, 'alphabet');
  return withDraft(some, { list, settings, groups: undefined, only: undefined });
}

export function typeList(text: string): void {
  const { list } = draft.value;
  if (!list || 'text' in list) {
    // How one list is read says nothing of another.
    const isSame = list?.text.split('\n', 1)[0] === text.split('\n', 1)[0];
    change(withList(work.value, text ? { text, way: list && isSame ? list.way : {} } : undefined));
    return;
  }
  const kept = rowsAfterTyping(list.rows, text);
  const typed = text ? { text, way: {} } : undefined;
  const next = kept ? withRows(kept) : withList(work.value, typed);
  if (kept && kept.length >= list.rows.length - 1) change(next);
  else replace(next, kept ? 'Those rows are taken out.' : 'Your table is replaced.');
}

/** Each line keeps the picture and the rest of its row. Gives nothing if it is another list altogether. */
function rowsAfterTyping(earlier: readonly Row[], text: string): Row[] | undefined {
  const lines = text.split('\n');
  const spare = new Map<string, Row[]>();
  for (const row of earlier) if (!spare.get(row.letter)?.push(row)) spare.set(row.letter, [row]);
  const matched = lines.map((line) => spare.get(line)?.shift());
  const left = [...spare.values()].flat();
  const isAnother = !matched.some((row) => row?.letter) && lines.length + earlier.length > 2;
  if (!text || text.includes('\t') || isAnother) return undefined;
  if (left.length > 1) left.length = 0;
  return lines.map((letter, at) => matched[at] ?? { ...left.shift(), letter });
}

export function readAs(options: ListOptions): void {
  const { list } = draft.value;
  if (list && 'text' in list) edit({ list: { ...list, way: options } });
}

/** Any alphabet stays chosen, so that its letters keep their language and their vowels. */
export function withRows(next: Row[], more: Partial<Draft> = {}): Work {
  const { list, groups } = draft.value;
  return withDraft(work.value, {
    list: { rows: next, file: list && 'file' in list ? list.file : undefined },
    groups: groups?.every((name) => next.some(({ group }) => group === name)) ? groups : undefined,
    ...more,
  });
}

export function setCells(at: number, cells: Partial<Row>, more?: Partial<Draft>): void {
  const next = rows.value.map((row, place) => (place === at ? { ...row, ...cells } : row));
  change(withRows(next, more));
}

export function dropList(): void {
  replace(withList(work.value, undefined), 'Your list is put away.');
}

/** For words that were typed while a game was chosen. */
export function moveListToFlashcards(): void {
  const { list, files } = draft.value;
  const moved = withList({ ...withList(work.value, undefined), product: FOR_A_LIST.id }, list);
  const all = { ...draftOf(moved, DECKS.letters).files, ...files };
  replace(withDraft(moved, { files: all, pieces: undefined }), 'Your list is now flashcards.');
}
