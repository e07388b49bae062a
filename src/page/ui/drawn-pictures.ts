// Small pictures that a worker draws of decks as they are wanted, each as the address of an image. None is stored.
import { useComputed, useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { memoize } from '../../base/memoize.js';
import { without } from '../../base/objects.js';
import { deck, job, preview, session, taskWorker } from '../browser/live.js';
import { isAtHand } from '../browser/parts.js';
import { WORDS_PICTURED, type Job } from '../messages.js';
import { ticksOf, withKey } from '../model/deck.js';
import { LOOK, keptDesignOf } from '../model/design.js';
import { oneAtATime } from '../one-at-a-time.js';
import { SOUNDS } from '../parts.js';

const PAUSE_MS = 300;
const STEP_MS = 40;
/** More than any sheet of a list is likely to hold. */
const ROWS_ON_A_SHEET = 100;

const inTurn = oneAtATime();
const withFew = (some: Job, most: number): Job =>
  ticksOf(some, 'groups') ? some : { ...some, rows: some.rows?.slice(0, most) };

/** Of a deck's first sheet, by its id and then when it was changed. Gives nothing for one that has a fault. */
export const sheetPicture = memoize(
  (key: string) =>
    inTurn(async () => {
      const id = key.replace(/ \d+$/, '');
      await session.load(id);
      const one = withKey(
        withKey(await session.onceRead(id), 'print.sets', 1),
        'print.turn',
        false,
      );
      const few = withFew(session.jobOf(one), ROWS_ON_A_SHEET);
      return taskWorker.run('firstSheet', { ...few, isFirstPieceOnly: true });
    }).catch(() => undefined),
  100,
);

/** Of what the list in view can be made into, by piece. They follow the preview, after a pause. */
export function usePiecePictures(): Readonly<Record<string, string>> {
  const shown = useSignal<{ deckId?: string; byPiece: Record<string, string> }>({ byPiece: {} });
  const drawnFor = useRef('');
  const hasDictionary = useComputed(() => isAtHand(SOUNDS)).value;
  const draw = async () => {
    const few = withFew(job.peek(), WORDS_PICTURED);
    // Some settings count only with their piece ticked. With none ticked, there are still pictures.
    const patch = ticksOf(few, 'pieces')?.length ? few.patch : without(few.patch, 'pieces');
    const key = JSON.stringify([few, [...few.files.values()], hasDictionary]);
    if (key === drawnFor.current) return;
    // A fault is the preview's to show.
    const request = { job: { ...few, patch }, hasDictionary };
    const drawn = await taskWorker.run('piecePictures', request).catch(() => undefined);
    if (!drawn) return;
    drawnFor.current = key;
    const { deckId } = few;
    const earlier = Object.entries(shown.peek().deckId === deckId ? shown.peek().byPiece : {});
    let byPiece = Object.fromEntries(earlier.filter(([piece]) => piece in drawn));
    shown.value = { deckId, byPiece };
    // One at a time, as a browser reads each on the thread that takes the keys.
    for (const [piece, address] of Object.entries(drawn)) {
      shown.value = { deckId, byPiece: (byPiece = { ...byPiece, [piece]: address }) };
      await new Promise((resume) => setTimeout(resume, STEP_MS));
    }
  };
  useEffect(() => {
    const timer = setTimeout(() => void inTurn(draw), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [preview.value, hasDictionary]);
  return shown.value.deckId === job.value.deckId ? shown.value.byPiece : {};
}

/** Of the first card in each look, and what to put on their element: they are drawn only while that is in view. */
export function useLookPictures() {
  const shown = useSignal<{ deckId?: string; byLook: Record<string, string> }>({ byLook: {} });
  const isInView = useSignal(false);
  const element = useRef<HTMLDivElement>(null);
  const drawnFor = useRef('');
  const draw = async () => {
    const cards = withKey(deck.peek(), 'pieces', ['cards']);
    const jobIn = (look: string) =>
      withFew(session.jobOf(withKey(cards, LOOK, look)), WORDS_PICTURED);
    const jobs = { inLook: jobIn('plain'), designed: keptDesignOf(cards) ? jobIn('') : undefined };
    const key = JSON.stringify([jobs, [...jobs.inLook.files.values()]]);
    if (key === drawnFor.current) return;
    // A fault is the preview's to show.
    const byLook = await taskWorker.run('lookPictures', jobs).catch(() => undefined);
    if (!byLook) return;
    drawnFor.current = key;
    shown.value = { deckId: cards.id, byLook };
  };
  useEffect(() => {
    const observer = new IntersectionObserver(
      (seen) => (isInView.value = seen.at(-1)?.isIntersecting ?? false),
      { rootMargin: '200px' },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => isInView.value && void inTurn(draw), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [preview.value, isInView.value]);
  return [shown.value.deckId === job.value.deckId ? shown.value.byLook : {}, element] as const;
}
