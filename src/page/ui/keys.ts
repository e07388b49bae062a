// The usual keys for Undo and Redo, and what counts as typing. A box's own undo is set aside, as it knows nothing of the table.
import { endTyping, setTypedIn } from '../state/changes.js';
import { redo, undo } from '../state/undo.js';

const TYPED_IN = 'textarea, [type=text], [type=number], [type=color]';

export function followKeys(): void {
  const travel = (event: Event, run: () => Promise<void>) => {
    // What is typed in a dialog is not yet the deck's.
    if (event.target instanceof HTMLInputElement && event.target.closest('dialog')) return;
    event.preventDefault();
    void run();
  };
  addEventListener('keydown', (event) => {
    const { key, code, ctrlKey, metaKey, shiftKey, altKey } = event;
    if (!(ctrlKey || metaKey) || altKey) return;
    // A keyboard with no Latin letters has these keys in the same places.
    const letter = (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toLowerCase();
    if (letter === 'z') travel(event, shiftKey ? redo : undo);
    else if (letter === 'y' && ctrlKey) travel(event, redo);
  });
  // From the browser's menu, or a shake of a phone.
  addEventListener('beforeinput', (event) => {
    if (event.inputType === 'historyUndo') travel(event, undo);
    else if (event.inputType === 'historyRedo') travel(event, redo);
  });
  // One of these runs before a box's own listener, and the other after it.
  const noteBox = ({ target }: Event) =>
    setTypedIn(target instanceof Element && target.matches(TYPED_IN) ? target : undefined);
  addEventListener('input', noteBox, { capture: true });
  addEventListener('input', () => setTypedIn(undefined));
  for (const name of ['paste', 'cut', 'focusout']) addEventListener(name, endTyping);
}
