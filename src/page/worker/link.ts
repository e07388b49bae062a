// The deck that a link asks for, once its settings have been checked.
import { usageError } from '../../base/diagnostics.js';
import { quote } from '../../base/format.js';
import { without } from '../../base/objects.js';
import { splitOn } from '../../base/text.js';
import { KEYS } from '../../engine/index.js';
import { PRINTER_KEYS, newId, type Draft } from '../model/deck.js';
import { jobOf } from '../model/job.js';
import { OPENED, productFor } from '../model/products.js';
import { START } from '../model/start.js';
import { loadJob } from './deck-file.js';
import { fromFlat } from './upgrade.js';

const NOT_TAKEN = [
  'make',
  'pieces',
  'group',
  'groups',
  'font',
  'logo',
  'cards.design',
  START,
  ...PRINTER_KEYS,
];

/** Whether it fits the paper is left for the preview to say. */
export async function openLink(fragment: string): Promise<Draft> {
  const parts = new URLSearchParams(fragment);
  const product = parts.get('make') ?? '';
  if ((productFor(product) ?? OPENED) === OPENED) {
    const cause = product ? `there is no ${quote(product)} to make` : "it doesn't say what to make";
    throw usageError('unknown-name', {}, cause, 'ask for the link again');
  }
  const settings = without(Object.fromEntries(parts), ...NOT_TAKEN);
  const unknown = Object.keys(settings).find(
    (one) => !KEYS.some((key) => key.name === one && key.label),
  );
  if (unknown !== undefined)
    throw usageError('not-allowed', unknown, 'is not a setting', 'it may need a newer letterdeck');
  const groups = [...parts.getAll('group'), ...splitOn(/,/, parts.get('groups') ?? '')];
  const ticks = { pieces: parts.get('pieces')?.split(','), groups: groups[0] ? groups : undefined };
  const deck = fromFlat({ id: newId(), product, settings, files: {}, ...ticks });
  await loadJob(jobOf(deck), 'screen');
  return deck;
}
