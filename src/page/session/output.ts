// What leaves the page: a deck's PDF, the zip for a cutting machine, and its deck file.
import type { Job, NamedBytes } from '../messages.js';
import { LISTS, type ListName } from '../model/deck.js';
import { productOf } from '../model/products.js';
import { COPY, type Summary } from '../model/record.js';
import { deckAt, listedIn, startIn, type State } from '../state/state.js';
import type { Work } from './work.js';

export interface Delivery {
  readonly give: (file: NamedBytes) => void;
  /** Runs in its place while a list is in question. */
  readonly ask: (list: ListName) => void;
}

const PDF = { doing: 'Making the PDF', failed: 'The PDF was not made.' };
const KINDS = {
  download: { ...PDF, task: 'download' },
  print: { ...PDF, task: 'toPrint' },
  zip: { doing: 'Making the zip', failed: 'The zip was not made.', task: 'download' },
  save: { doing: 'Saving', failed: 'The deck was not saved, as it would not print.', task: 'save' },
} as const;

/** What to reprint, if that names anything. */
export const onlyIn = (reprint: string) => (/[^\s,]/.test(reprint) ? reprint.trim() : undefined);

/** Of the deck in view, or of the one that is being opened in its place. */
export function makeFile(work: Work, kind: keyof typeof KINDS, { give, ask }: Delivery) {
  const { session } = work;
  const { shown, printer, reprint, stamp } = session.now;
  const only = kind === 'save' ? undefined : onlyIn(reprint);
  const start = startIn(session.now);
  const wish = [deckAt(session.now), printer, only, start, give];
  return work.perform({ ...KINDS[kind], wish }, async (signal) => {
    const added = session.now.moves.past.findLast(
      ({ at, before }) => at > stamp.at && before?.id === shown,
    );
    const id = (added?.kind === 'add' && added.after?.id) || shown;
    const deck = await session.onceRead(id);
    const asked = LISTS.find((name) => deck[name]?.input?.read?.question);
    if (asked) {
      session.set({ notice: { text: 'First answer the question about your list.' } });
      if (id === session.now.shown) ask(asked);
      return;
    }
    const job: Job = {
      ...session.jobOf(deck),
      only,
      start: id === shown ? start : startIn(session.now, id),
      namesakes: namesakesOf(session.now, id),
    };
    const onProgress = (share: number) =>
      session.set({ task: { doing: KINDS[kind].doing, share } });
    const file = await session.host.worker.run(KINDS[kind].task, job, onProgress);
    signal.throwIfAborted();
    give(file);
    // The steps that are in view are the reprint's, and are needed now.
    if (only && !file.hasSteps && only === onlyIn(session.now.reprint))
      session.set({ reprint: '' });
  });
}

/** A file is named for its deck's title, or with none, for its words. */
function namesakesOf({ summaries }: State, id: string): number {
  const nameOf = (one: Summary) => {
    const title = one.title.replace(COPY, '');
    return (title === productOf(one).title ? title + one.words : title).toLowerCase();
  };
  const own = summaries.get(id);
  return listedIn(summaries).filter((one) => own && one.id < id && nameOf(one) === nameOf(own))
    .length;
}
