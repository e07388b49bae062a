// The pictures of what the list in view can be made into. They follow the preview, after a pause.
import { signal } from '@preact/signals';
import { WORDS_PICTURED } from '../messages.js';
import { oneAtATime } from '../one-at-a-time.js';
import { job } from './job.js';
import { taskWorker } from './workers.js';

const PAUSE_MS = 300;
const STEP_MS = 40;

/** Each as the address of an image. */
export const piecePictures = signal<{ deckId: string; byPiece: Record<string, string> }>();

const inTurn = oneAtATime();
let drawnFor = '';

/** Gives a way to call it off. */
export function redrawPiecePictures(): () => void {
  const timer = setTimeout(() => void inTurn(draw), PAUSE_MS);
  return () => clearTimeout(timer);
}

async function draw(): Promise<void> {
  const { rows, pieces, ...rest } = job.peek();
  const few = {
    ...rest,
    // Some settings count only with their piece ticked. With none ticked, there are still pictures.
    pieces: pieces?.length ? pieces : undefined,
    rows: rest.groups ? rows : rows?.slice(0, WORDS_PICTURED),
  };
  const key = JSON.stringify([few, [...few.files.values()]]);
  if (key === drawnFor) return;
  // A fault is the preview's to show.
  const drawn = await taskWorker.run('piecePictures', few).catch(() => undefined);
  if (!drawn) return;
  drawnFor = key;
  const { deckId, byPiece: earlier = {} } = piecePictures.peek() ?? {};
  const kept = Object.entries(earlier).filter(([piece]) => deckId === few.deckId && piece in drawn);
  let byPiece = Object.fromEntries(kept);
  piecePictures.value = { deckId: few.deckId, byPiece };
  // One at a time, as a browser reads each on the thread that takes the keys.
  for (const [piece, address] of Object.entries(drawn)) {
    byPiece = { ...byPiece, [piece]: address };
    piecePictures.value = { deckId: few.deckId, byPiece };
    await new Promise((resume) => setTimeout(resume, STEP_MS));
  }
}
