// Runs before anything is painted. The build draws a still picture of a first visit's sheets, which
// this shows on the right paper, and to nobody who has come for another deck.
import { paperFor } from './model/paper.js';
import { hasSlots } from './store/areas.js';

document.documentElement.dataset['still'] =
  location.hash || hasSlots() ? 'none' : paperFor(navigator.language);

// The live page is drawn unseen, and takes the still's place once it has all its sheets and controls.
addEventListener('ready', () => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('.desk') || document.querySelector('[aria-busy=true]')) return;
    document.getElementById('still')?.remove();
    observer.disconnect();
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
});

// Chromium tells a page nothing of a connection that drops. It is then loading for ever.
document.addEventListener('readystatechange', () => {
  document.getElementById('loading')?.remove();
  const alert = document.getElementById('cut-short');
  if (document.getElementById('end')) alert?.remove();
  else alert?.removeAttribute('hidden');
});
