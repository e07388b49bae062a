import { render } from 'preact';
import { ready } from './browser/embedded.js';
import { followErasing } from './browser/erase.js';
import { addFontsOnceAtHand } from './browser/fonts.js';
import { previewWorker, previewer, session } from './browser/live.js';
import { followLink } from './browser/output.js';
import { downloads, isSite } from './browser/parts.js';
import { resume, tidyStore } from './session/resume.js';
import { installSite } from './site/offline.js';
import { App } from './ui/app.js';
import { keepFocus } from './ui/focus.js';
import { followKeys } from './ui/keys.js';

/** For what can wait until the first sheet is in view. */
const LATER_MS = 2000;
/** So often, whatever couldn't be stored is tried again. */
const RETRY_MS = 5000;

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
  await Promise.all(downloads().map((one) => one.holdIfKept()));
  keepFocus(root);
  followKeys();
  render(<App />, root);
  setTimeout(() => {
    addFontsOnceAtHand();
    void tidyStore(session);
    if (isSite) installSite();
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
