import { render } from 'preact';
import { unpack } from './packed.js';
import { packedFiles, ready } from './state/embedded.js';
import { followLink } from './state/link.js';
import { followWork } from './state/preview.js';
import { resume, tidyStore } from './state/resume.js';
import { installSite } from './state/site.js';
import { previewWorker } from './state/workers.js';
import { App } from './ui/app.js';
import { keepFocus } from './ui/focus.js';
import { followKeys } from './ui/keys.js';

/** For what can wait until the first sheet is in view. */
const LATER_MS = 2000;

/** The style sheet has only the Latin part of Andika. */
function addFonts(subset: string): void {
  for (const weight of ['400', '700']) {
    const packed = packedFiles()[`@fontsource/andika/files/andika-${subset}-${weight}-normal.woff`];
    if (packed) document.fonts.add(new FontFace('Andika', unpack(packed), { weight }));
  }
}

/** The worker starts and the store opens while the rest of the file is still being read. */
async function start(root: HTMLElement): Promise<void> {
  previewWorker.start();
  await resume(() =>
    render(
      <p class="alone" role="status">
        Moving your work into “Your decks”…
      </p>,
      root,
    ),
  );
  await ready;
  keepFocus(root);
  followKeys();
  render(<App />, root);
  setTimeout(() => {
    for (const subset of ['latin-ext', 'vietnamese', 'cyrillic']) addFonts(subset);
    void tidyStore();
    installSite();
  }, LATER_MS);
  addEventListener('hashchange', () => void followLink());
  // First, so that no other deck's sheets are seen before the link's.
  await followLink();
  followWork();
}

// too-old.js takes it away from a browser that couldn't run the page.
const root = document.getElementById('page');
if (root) void start(root);
