import { render } from 'preact';
import { unpack } from './packed.js';
import { resume, tidyFiles } from './state/current-work.js';
import { packedFiles } from './state/embedded.js';
import { followLink } from './state/link.js';
import { followWork } from './state/preview.js';
import { previewWorker } from './state/workers.js';
import { App } from './ui/app.js';

/** For what can wait until the first sheet is in view. */
const LATER_MS = 2000;

/** The page is set in the sheets' own type. */
function addFonts(subset: string): void {
  for (const weight of ['400', '700']) {
    const packed = packedFiles()[`@fontsource/andika/files/andika-${subset}-${weight}-normal.woff`];
    if (packed) document.fonts.add(new FontFace('Andika', unpack(packed), { weight }));
  }
}

async function start(): Promise<void> {
  await resume();
  void followWork();
  addFonts('latin');
  render(<App />, document.getElementById('page') ?? document.body);
  setTimeout(() => {
    for (const subset of ['latin-ext', 'vietnamese', 'cyrillic']) addFonts(subset);
    void tidyFiles();
  }, LATER_MS);
  addEventListener('hashchange', () => void followLink());
  await followLink();
}

previewWorker.start();
addEventListener('DOMContentLoaded', () => void start());
