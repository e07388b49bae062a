// The usual keys for Undo and Redo, and what counts as typing. A box's own undo is set aside, as it knows nothing of the table.
import { act, typing } from '../browser/live.js';
import type { Stack } from '../state/state.js';

const TYPED_IN = 'textarea, [type=text], [type=number], [type=color]';
/** What is typed in these is no part of the deck. */
const APART = 'dialog input, #only';

export function followKeys(): void {
  const travel = (event: Event, from: Stack) => {
    if (event.target instanceof Element && event.target.matches(APART)) return;
    event.preventDefault();
    act({ type: 'travel', from });
  };
  addEventListener('keydown', (event) => {
    const { key, code, ctrlKey, metaKey, shiftKey, altKey } = event;
    if (!(ctrlKey || metaKey) || altKey) return;
    // A keyboard with no Latin letters has these keys in the same places.
    const letter = (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toLowerCase();
    if (letter === 'z') travel(event, shiftKey ? 'future' : 'past');
    else if (letter === 'y' && ctrlKey) travel(event, 'future');
  });
  // From the browser's menu, or a shake of a phone.
  addEventListener('beforeinput', (event) => {
    if (event.inputType === 'historyUndo') travel(event, 'past');
    else if (event.inputType === 'historyRedo') travel(event, 'future');
  });
  let run = 0;
  // One of these runs before a box's own listener, and the other after it.
  const noteBox = ({ target }: Event) =>
    (typing.run = target instanceof Element && target.matches(TYPED_IN) ? run : undefined);
  addEventListener('input', noteBox, { capture: true });
  addEventListener('input', () => (typing.run = undefined));
  for (const name of ['paste', 'cut', 'focusout']) addEventListener(name, () => run++);
}
