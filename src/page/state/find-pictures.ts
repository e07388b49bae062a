// The table's "Find pictures" button.
import { formatCount } from '../../base/format.js';
import { wordsWithoutPictures } from '../../base/picture-rows.js';
import type { Cells } from '../model/deck.js';
import { job } from './job.js';
import { deck } from './library.js';
import { editRows, rows } from './lists.js';
import { setKey } from './settings.js';
import { showError, toast, whileBusy } from './toast.js';
import { taskWorker } from './workers.js';

const AS_TRANSLATIONS = {
  label: 'The backs are translations',
  run() {
    setKey('listOf', 'translations');
    void findPictures();
  },
};

export async function findPictures(): Promise<void> {
  const { id } = deck.value;
  const asked = { job: job.value, rows: rows.value };
  try {
    const { found, mayBeTranslations } = await whileBusy('Finding pictures', () =>
      taskWorker.run('matchPictures', asked),
    );
    if (id !== deck.value.id) return;
    // The table may have been edited in the meantime.
    const byWords = new Map(asked.rows.map((row, at) => [wordsOf(row), found[at]]));
    const next = rows.value.map((row) => {
      const picture = byWords.get(wordsOf(row));
      return row.picture || !picture ? row : { ...row, picture };
    });
    const added = next.filter((row, at) => row !== rows.value[at]).length;
    if (added > 0) editRows(() => next, `Found ${formatCount(added, 'picture')}.`);
    const left = wordsWithoutPictures(next);
    const done = added > 0 ? toast.value : undefined;
    if (done && !left) return;
    const rest = `No picture was found${left && ` for ${left}`}. Press + in a row to look for one.`;
    // With a list of errors, even an empty one, it stays until it is dismissed.
    const actions = mayBeTranslations ? [AS_TRANSLATIONS] : undefined;
    toast.value = { ...done, text: done ? `${done.text} ${rest}` : rest, errors: [], actions };
  } catch (error) {
    showError('No pictures were added.', error);
  }
}

function wordsOf({ letter, caption, back }: Cells): string {
  return JSON.stringify([letter, caption, back]);
}
