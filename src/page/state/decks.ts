// What can be done among the decks: to open one, start one, copy, rename or delete one.
import { batch } from '@preact/signals';
import { LIMITS } from '../../base/limits.js';
import { blankDeck, hasList, isBlank, newId, titleOf, type Draft } from '../model/deck.js';
import { OPENED, isForAList, productOf, type Product } from '../model/products.js';
import { recordOf, summaryOf, type DeckRecord } from '../model/record.js';
import { change, endTyping } from './changes.js';
import { loadFiles } from './files.js';
import { current, deck, keep, listed, product, recordFor, recordToShow } from './library.js';
import { refreshSummaries, showRecord, viewOf, type View } from './library.js';
import { addMove, moves, now, setMoves } from './moves.js';
import { toast, whileSwitching } from './toast.js';

/** From here Undo no longer leads back to other decks, though it still restores a deleted one. */
function goTo(record: DeckRecord): void {
  const deletions = moves.value.past.filter(({ kind }) => kind === 'delete');
  batch(() => {
    setMoves({ past: deletions.map(({ kind, id, at }) => ({ kind, id, at })), future: [] });
    showRecord(record);
    toast.value = undefined;
  });
}

export function openDeck(view: View): Promise<void> {
  return whileSwitching(async () => goTo(await recordToShow(view)));
}

/** The deck that was last started here. */
let startedId: string | undefined;

/**
 * A list that is in hand is made into that product, and a deck that is still new becomes one of that kind.
 * Otherwise it opens the latest deck of that kind.
 */
export function choose(wanted: Product): Promise<void> {
  return whileSwitching(async () => {
    const shown = deck.value;
    const asWanted = { ...shown, product: wanted.id, pieces: undefined };
    const takesList = isForAList(wanted) && isForAList(product.value);
    if (shown.id === startedId && current.value.changedAt === 0) {
      const fresh = takesList ? asWanted : { ...blankDeck(wanted), id: shown.id };
      if (wanted !== OPENED) return goTo(recordOf(fresh));
    }
    if (takesList && !isBlank(shown))
      return change(asWanted, { text: `This list is now ${wanted.title.toLowerCase()}.` });
    await refreshSummaries();
    const latest = listed.value.find((one) => one.product === wanted.id);
    const isInHand = !latest || listed.value[0]?.id === shown.id;
    if (isForAList(wanted) && hasList(shown) && isInHand) return goTo(recordOf(listAs(wanted)));
    // Names that were given for one kind of score sheet are wanted on the next.
    const { players } = shown.settings;
    if (players && wanted.kindOf && wanted.kindOf === product.value.kindOf && !latest)
      return goTo(recordOf({ ...blankDeck(wanted), settings: { players } }));
    return goTo(latest ? await recordToShow(latest) : recordOf(blankDeck(wanted)));
  });
}

/** Of the products that share a picture, the one that was last worked on. */
export function latestKindOf(family: Product): Product {
  const kinds = listed.value.map(productOf);
  return kinds.find(({ kindOf }) => kindOf === family.id) ?? family;
}

/** A copy of the list in view, without the rest of its game. */
export function listAs(wanted: Product): Draft {
  const { rows, input, columns, files, settings } = deck.value;
  const { font } = settings;
  return { ...blankDeck(wanted), rows, input, columns, files, settings: font ? { font } : {} };
}

/** Shows a new deck, and leaves every other as it is. Until `isKept`, it is only being looked at. */
export function addDeck(added: Draft, { isKept = true, text = '' } = {}): void {
  const record = { ...recordOf(added), changedAt: isKept ? now() : 0 };
  startedId = added.id;
  endTyping();
  batch(() => {
    addMove({ kind: 'add', id: added.id, before: viewOf(deck.value), after: viewOf(added) });
    showRecord(record);
    if (isKept) void keep(record);
    toast.value = text ? { text } : undefined;
  });
}

export async function copyDeck(id: string): Promise<void> {
  const { deck: original } = (await recordFor(id)) ?? {};
  if (!original) return;
  const name = `${titleOf(original).slice(0, LIMITS.nameCharacters - 7)} (copy)`;
  const copy = { ...original, id: newId(), settings: { ...original.settings, name } };
  addMove({ kind: 'add', id: copy.id });
  await keep({ ...recordOf(copy), changedAt: now() });
}

export async function renameDeck(id: string, name: string): Promise<void> {
  const { deck: renamed } = (await recordFor(id)) ?? {};
  if (!renamed || name === titleOf(renamed)) return;
  endTyping();
  change({ ...renamed, settings: { ...renamed.settings, name } });
  if (id !== deck.value.id) addMove({ kind: 'rename', id });
}

export async function deleteDeck(id: string): Promise<void> {
  const record = await setDeleted(id, true);
  if (!record) return;
  const isInView = id === deck.value.id;
  if (isInView) showRecord(recordOf(blankDeck(product.value)));
  const views = isInView && { before: viewOf(record.deck), after: viewOf(deck.value) };
  addMove({ kind: 'delete', id, ...views });
  toast.value = { text: `“${titleOf(record.deck)}” is deleted.`, canUndo: true };
}

export async function setDeleted(id: string, isDeleted: boolean): Promise<DeckRecord | undefined> {
  const record = await recordFor(id);
  if (!record?.changedAt) return record;
  // With these in memory it can be restored, even after another tab has tidied it away.
  await loadFiles(summaryOf(record).fileIds);
  void keep({ ...record, isDeleted, changedAt: now(record.changedAt) });
  return record;
}
