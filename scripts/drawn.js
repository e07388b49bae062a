// What the build draws with the worker's own code. scripts/page.js bundles this and runs it.
import { print } from '../src/engine/index.js';
import { FlatSvgPainter } from '../src/export/flat-svg-painter.js';
import { toSvgParts } from '../src/export/svg.js';
import { blankDeck } from '../src/page/model/deck.js';
import { jobOf } from '../src/page/model/job.js';
import { FIRST, productFor } from '../src/page/model/products.js';
import { loadJob } from '../src/page/worker/deck-file.js';
import { withParts } from '../src/page/worker/files.js';
import { piecePictures } from '../src/page/worker/piece-pictures.js';

export { receiveFile } from '../src/page/worker/channel.js';
export { setShipped } from '../src/page/worker/files.js';

/** As many as lie abreast on the widest desk. */
const SHEETS = 4;

const jobFor = (product, paper) => jobOf(blankDeck(product, ''), { 'print.paper': paper });

/** The title of the deck that a first visit opens on, and its first sheets as the desk is given them. */
export async function firstSheets(paper) {
  const { deck } = await loadJob(jobFor(FIRST, paper), 'screen');
  const pages = (await print([{ deck }])).pages.slice(0, SHEETS);
  const sheets = await Promise.all(pages.map((page) => toSvgParts(page, new FlatSvgPainter())));
  return { title: deck.name, sheets };
}

/** A picture of each piece that a list can be made into, from the sample of the word games. */
export function examples() {
  return withParts(() =>
    piecePictures({ job: jobFor(productFor('word-games'), 'a4'), hasDictionary: true }),
  );
}
