// This tab's session, and the parts of its state that the page is drawn from.
import { computed } from '@preact/signals';
import { templateKey, type Job } from '../messages.js';
import { ticksOf } from '../model/deck.js';
import { paperFor } from '../model/paper.js';
import { productOf } from '../model/products.js';
import { placeOn } from '../model/start.js';
import { PICTURES } from '../parts.js';
import { importPhoto } from '../photos/import.js';
import { openFiles, type Asked } from '../session/opening.js';
import { onlyIn } from '../session/output.js';
import { Previewer } from '../session/previewer.js';
import { Session } from '../session/session.js';
import { Work } from '../session/work.js';
import type { Action } from '../state/reduce.js';
import { deckAt, listedIn, startIn, type State } from '../state/state.js';
import { Database } from '../store/database.js';
import { SLOTS } from '../store/slots.js';
import { startAgain } from './erase.js';
import { isAtHand } from './parts.js';
import { WorkerClient } from './workers.js';

const newWorker = () => new WorkerClient((id) => session.now.files.get(id));
export const [previewWorker, taskWorker] = [newWorker(), newWorker()];

export const session: Session = new Session({
  database: new Database(startAgain),
  slots: SLOTS,
  worker: taskWorker,
  usualPrinter: { 'print.paper': paperFor(navigator.language) },
  lacksPictures: computed(() => !isAtHand(PICTURES)),
  importPhoto,
});
export const work = new Work(session);

export const watch = <Value>(pick: (state: State) => Value) =>
  computed(() => pick(session.state.value));
const part = <Name extends keyof State>(name: Name) => watch((state) => state[name]);

export const deck = watch(deckAt);
export const product = computed(() => productOf(deck.value));
export const listed = watch(({ summaries }) => listedIn(summaries));
export const [files, printer, notice] = [part('files'), part('printer'), part('notice')];
export const [task, awaited, reprint] = [part('task'), part('awaited'), part('reprint')];
const chosenStart = watch(startIn);
export const job = computed((): Job => ({
  ...session.jobOf(deck.value, printer.value, files.value),
  only: onlyIn(reprint.value),
  start: chosenStart.value,
}));

export const previewer = new Previewer(session, job, previewWorker);
const drawn = <Name extends keyof Previewer['shown']['value']>(name: Name) =>
  computed(() => previewer.shown.value[name]);
export const [preview, setup, progress] = [drawn('preview'), drawn('setup'), drawn('progress')];
export const [sheets, firstSheets] = [drawn('sheets'), drawn('firstSheets')];
export const start = computed(() => placeOn(preview.value?.stock, chosenStart.value));
export const errors = computed(() => preview.value?.errors ?? []);
// A thumbnail or the picker may still be waiting for a part, which would pass for the new task's own wait.
watch((state) => state.task?.doing).subscribe(
  (doing) => doing && taskWorker.awaited && taskWorker.stop(),
);
/** The part of the site that a task or the sheets are waiting for. */
export const awaitedPart = computed(
  () => (task.value && taskWorker.awaited) ?? previewWorker.awaited,
);
const isPreviewWaiting = computed(() => previewWorker.awaited !== undefined);
isPreviewWaiting.subscribe((isWaiting) => isWaiting && void previewer.showOutline());
export const areSheetsOld = computed(
  () => progress.value === 'cancelled' || errors.value.length > 0 || isPreviewWaiting.value,
);
/** The controls are still those of another kind of deck, so none may be used. */
export const isStale = computed(
  () => setup.value?.templateKey !== templateKey(job.value) && progress.value !== 'cancelled',
);
export const chosenPieces = computed(
  () => ticksOf(deck.value, 'pieces') ?? product.value.pieces ?? setup.value?.kit ?? [],
);

/** Its `run` is set while a box's text is changing. */
export const typing: { run?: number } = {};

export const act = (action: Action) => void session.act(action, typing.run);
/** With no value, the template's own comes back. */
export const setKey = (key: string, value?: unknown) =>
  act({ type: 'setKey', id: deck.value.id, key, value });
export const open = (given: readonly File[], asked?: Asked) =>
  void openFiles(work, deck.value.id, given, asked);
