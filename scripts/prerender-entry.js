// The page and its worker in one, as scripts/prerender.js runs them.
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { blankDeck } from '../src/page/model/deck.js';
import { productFor } from '../src/page/model/products.js';
import { packedFiles } from '../src/page/state/embedded.js';
import { jobOf, job as liveJob } from '../src/page/state/job.js';
import { showOpening } from '../src/page/state/preview.js';
import { App } from '../src/page/ui/app.js';
import { paintedHtml } from '../src/page/ui/paint.js';
import { piecePictures } from '../src/page/worker/piece-pictures.js';
import { preview as previewOf, sheet } from '../src/page/worker/preview.js';
import { setEmbeddedFiles } from '../src/page/worker/world.js';

export { receiveFile } from '../src/page/worker/channel.js';

export async function prerender(count) {
  setEmbeddedFiles(packedFiles());
  // Each visit's deck has an id of its own.
  const job = { ...liveJob.value, deckId: '' };
  const preview = await previewOf({ job, revision: 0 });
  if (!preview.sheets)
    throw new Error(`The opening screen has a fault: ${JSON.stringify(preview.errors)}`);
  showOpening(preview);
  const painted = await Promise.all(
    Array.from({ length: count }, (_, at) => sheet({ revision: 0, at })),
  );
  return { html: renderToString(h(App)), preview, sheets: painted.map(paintedHtml) };
}

/** A picture of each piece that a list can be made into, from the sample of the word games. */
export function examples() {
  setEmbeddedFiles(packedFiles());
  return piecePictures(jobOf(blankDeck(productFor('word-games'))));
}
