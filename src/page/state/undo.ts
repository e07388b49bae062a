// Undo and Redo, through the history of the deck in view and through this tab's moves among the decks.
import { batch, computed } from '@preact/signals';
import { titleOf } from '../model/deck.js';
import { fileIdsOf, withStep } from '../model/record.js';
import { endTyping } from './changes.js';
import { setDeleted } from './decks.js';
import { loadFiles } from './files.js';
import { current, deck, heldRecord, keep, recordFor, recordToShow, showRecord } from './library.js';
import { moves, now, setMoves, type Move } from './moves.js';
import { printer, setPrinterKey } from './printer.js';
import { toast, whileSwitching } from './toast.js';

type Stack = 'past' | 'future';

const OTHER = { past: 'future', future: 'past' } as const;

const has = (stack: Stack) =>
  computed(() => current.value[stack].length + moves.value[stack].length > 0);
export const canUndo = has('past');
export const canRedo = has('future');

export const undo = () => whileSwitching(() => travel('past'));
export const redo = () => whileSwitching(() => travel('future'));

async function travel(from: Stack): Promise<void> {
  endTyping();
  toast.value = undefined;
  const move = moves.value[from].at(-1);
  if (!move || move.at < (current.value[from].at(-1)?.at ?? 0))
    return takeStep(deck.value.id, from);
  await (move.kind === 'rename' ? takeStep(move.id, from) : takeMove(move, from));
  const to = OTHER[from];
  return setMoves({
    [from]: moves.value[from].slice(0, -1),
    [to]: [...moves.value[to], { ...move, at: now() }],
  });
}

async function takeStep(id: string, from: Stack): Promise<void> {
  const step = (await recordFor(id))?.[from].at(-1);
  if (step) await loadFiles(fileIdsOf(step.deck));
  const record = heldRecord(id);
  if (!step || record?.[from].at(-1) !== step) return;
  const to = OTHER[from];
  const at = now(record.changedAt);
  const key = step.printer;
  const back = {
    deck: record.deck,
    printer: key && { ...key, value: printer.value[key.name] },
    at,
  };
  const stacks = { [from]: record[from].slice(0, -1), [to]: withStep(record[to], back) };
  batch(() => {
    if (key) setPrinterKey(key.name, key.value);
    void keep({ ...record, ...stacks, deck: step.deck, changedAt: at });
  });
}

async function takeMove({ kind, id, before, after }: Move, from: Stack): Promise<void> {
  const isDeleted = (kind === 'add') === (from === 'past');
  const record = await setDeleted(id, isDeleted);
  const view = from === 'past' ? before : after;
  if (view) showRecord(await recordToShow(view));
  if (record?.changedAt) {
    const outcome = isDeleted
      ? `is put away. “${from === 'past' ? 'Redo' : 'Undo'}” brings it back`
      : 'is back';
    toast.value = { text: `“${titleOf(record.deck)}” ${outcome}.` };
  }
}
