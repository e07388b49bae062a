import { render } from 'preact';
import { packedFiles, ready } from './browser/embedded.js';
import { followErasing } from './browser/erase.js';
import { previewWorker, previewer, session } from './browser/live.js';
import { followLink } from './browser/output.js';
import { installSite } from './browser/site.js';
import { unpack } from './packed.js';
import { resume, tidyStore } from './session/resume.js';
import { App } from './ui/app.js';
import { keepFocus } from './ui/focus.js';
import { followKeys } from './ui/keys.js';

/** For what can wait until the first sheet is in view. */
const LATER_MS = 2000;
/** So often, whatever couldn't be stored is tried again. */
const RETRY_MS = 5000;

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
  followErasing();
  await resume(session, () =>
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
    void tidyStore(session);
    installSite();
  }, LATER_MS);
  setInterval(() => void session.store(), RETRY_MS);
  // A tab that was asleep has heard nothing.
  document.addEventListener('visibilitychange', () => document.hidden || void session.catchUp());
  addEventListener('hashchange', () => void followLink());
  // First, so that no other deck's sheets are seen before the link's.
  await followLink();
  previewer.start(document.documentElement.dataset['still'] !== 'none');
}

// too-old.js takes it away from a browser that couldn't run the page.
const root = document.getElementById('page');
if (root) void start(root);
