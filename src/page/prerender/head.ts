// Runs before anything is painted. The build draws a first visit's screen, which this shows for
// the right paper, or to nobody who has come for another deck.
import { paperFor } from '../model/paper.js';
import { hasSlots } from '../store/areas.js';
import { noteEarlyInput } from './early-input.js';

const { dataset } = document.documentElement;
const paper = location.hash || hasSlots() ? undefined : paperFor(navigator.language);

dataset['opening'] = paper === 'a4' ? 'shown' : 'hidden';
addEventListener('drawn', () => {
  const onLetter = document.querySelector('template');
  const screen = paper && onLetter ? [onLetter.content] : [];
  if (paper !== 'a4') document.getElementById('page')?.replaceChildren(...screen);
  onLetter?.remove();
  dataset['opening'] = 'shown';
});
noteEarlyInput();

// Chromium tells a page nothing of a connection that drops. It is then loading for ever.
document.addEventListener('readystatechange', () => {
  document.getElementById('loading')?.remove();
  const alert = document.getElementById('cut-short');
  if (document.getElementById('end')) alert?.remove();
  else alert?.removeAttribute('hidden');
});
