// The page's name, and what can be done with a deck as a whole.
import { useSignal } from '@preact/signals';
import { blankDeck } from '../model/deck.js';
import { FOR_A_LIST, OPENED } from '../model/products.js';
import { addDeck } from '../state/decks.js';
import { thumbnail } from '../state/embedded.js';
import { eraseEverything } from '../state/erase.js';
import { product } from '../state/library.js';
import { copyLink } from '../state/link.js';
import { openFiles } from '../state/opening.js';
import { saveDeck } from '../state/output.js';
import { canRedo, canUndo, redo, undo } from '../state/undo.js';
import { goToQuestion } from './anchors.js';
import { Dialog } from './dialog.js';
import { FileButton } from './inputs.js';
import { YourDecks } from './your-decks.js';

export function Header() {
  const dialog = useSignal<'decks' | 'erase'>();
  const onClose = () => (dialog.value = undefined);
  const { needsNoDeck } = product.value;
  const startDeck = () => {
    const isNoKind = product.value === OPENED || needsNoDeck;
    const text = 'This is a new deck. It joins “Your decks” with your first change.';
    addDeck(blankDeck(isNoKind ? FOR_A_LIST : product.value), { isKept: false, text });
  };
  return (
    <header>
      <div class="masthead">
        <h1>
          <img src={thumbnail('icon')} alt="" />
          letterdeck
        </h1>
        <div class="tools">
          <button aria-disabled={!canUndo.value} onClick={() => void undo()}>
            Undo
          </button>
          <button aria-disabled={!canRedo.value} onClick={() => void redo()}>
            Redo
          </button>
        </div>
      </div>
      <div class="tools">
        <button onClick={() => (dialog.value = 'decks')}>Your decks</button>
        <button onClick={startDeck}>New deck</button>
        <FileButton multiple onFiles={openFiles}>
          Open
        </FileButton>
        {!needsNoDeck && <button onClick={() => void saveDeck(goToQuestion)}>Save</button>}
        <button onClick={() => void copyLink()}>Copy link</button>
      </div>
      <p class="privacy">
        Nothing leaves this device.
        <button class="inline" onClick={() => (dialog.value = 'erase')}>
          Erase everything
        </button>
      </p>
      {dialog.value === 'decks' && <YourDecks onClose={onClose} />}
      {dialog.value === 'erase' && <Erase onClose={onClose} />}
    </header>
  );
}

function Erase({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Erase all your work?" isSmall onClose={onClose}>
      {(close) => (
        <>
          <p>
            Every deck, photo, name and printer setting goes from this browser, and Undo can't bring
            them back. Files that you have downloaded stay where they are.
          </p>
          <div class="row">
            <button onClick={close}>Keep my work</button>
            <button class="danger" onClick={() => void eraseEverything()}>
              Yes, erase it all
            </button>
          </div>
        </>
      )}
    </Dialog>
  );
}
