// The page's name, and what can be done with a deck as a whole.
import { useSignal } from '@preact/signals';
import { thumbnail } from '../browser/embedded.js';
import { eraseEverything } from '../browser/erase.js';
import { act, deck, open, product, session, watch, work } from '../browser/live.js';
import { copyLink, download } from '../browser/output.js';
import { makeFile } from '../session/output.js';
import { latestIn } from '../state/history.js';
import type { Stack } from '../state/state.js';
import { goToQuestion } from './anchors.js';
import { Dialog } from './dialog.js';
import { FileButton } from './inputs.js';
import { YourDecks } from './your-decks.js';

const has = (stack: Stack) => watch((state) => latestIn(state, stack) !== undefined);
const [canUndo, canRedo] = [has('past'), has('future')];

export function Header() {
  const dialog = useSignal<'decks' | 'erase'>();
  const onClose = () => (dialog.value = undefined);
  const { needsNoDeck } = product.value;
  const save = () => void makeFile(work, 'save', { give: download, ask: goToQuestion });
  return (
    <header>
      <div class="masthead">
        <h1>
          <img src={thumbnail('icon')} alt="" />
          letterdeck
        </h1>
        <div class="tools">
          <button
            aria-disabled={!canUndo.value}
            onClick={() => act({ type: 'travel', from: 'past' })}
          >
            Undo
          </button>
          <button
            aria-disabled={!canRedo.value}
            onClick={() => act({ type: 'travel', from: 'future' })}
          >
            Redo
          </button>
        </div>
      </div>
      <div class="tools">
        <button onClick={() => (dialog.value = 'decks')}>Your decks</button>
        <button onClick={() => act({ type: 'startDeck', id: deck.value.id })}>New deck</button>
        <FileButton multiple onFiles={open}>
          Open
        </FileButton>
        {!needsNoDeck && <button onClick={save}>Save</button>}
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
            them back. Files that you have downloaded stay where they are, and so may a PDF that is
            still open.
          </p>
          <div class="row">
            <button onClick={close}>Keep my work</button>
            <button class="danger" onClick={() => void eraseEverything(session.host.database)}>
              Yes, erase it all
            </button>
          </div>
        </>
      )}
    </Dialog>
  );
}
