// Brings the opening screen to life, or draws the page afresh where there is none.
import { render } from 'preact';
import type { Preview } from '../messages.js';
import { blankDeck } from '../model/deck.js';
import { FIRST, productFor } from '../model/products.js';
import { recordOf } from '../model/record.js';
import { lastView, showRecord } from '../state/library.js';
import { showOpening } from '../state/preview.js';
import { App } from '../ui/app.js';
import { takeEarlyInput } from './early-input.js';

export async function takeOver(root: HTMLElement): Promise<void> {
  const drawn = document.getElementById('opening');
  drawn?.remove();
  // Another tab may have stored a deck while this one loaded.
  if (!drawn || lastView()) {
    render(<App />, root);
    return;
  }
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the build wrote it
  showOpening(JSON.parse(drawn.textContent) as Preview);
  const pressed = root.querySelector<HTMLInputElement>('[name=product]:checked');
  const product = productFor(pressed?.value ?? '') ?? FIRST;
  pressed?.removeAttribute('data-used');
  const redo = takeEarlyInput();
  // It keeps the elements, and so the focus. `hydrate` would also keep their attributes, though a
  // browser may sort a menu otherwise than the build did.
  render(<App />, root);
  // A press would ask the store first, and what was typed would meanwhile go to the wrong deck.
  if (product !== FIRST) showRecord(recordOf(blankDeck(product)));
  await Promise.resolve();
  await redo();
}
