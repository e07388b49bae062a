// The opening screen can be typed in and pressed before its script has come. None of that is lost.

const CONTROLS = 'input, textarea, select, button, summary';

/** Marks each control that is used, until the page's own script takes over. */
export function noteEarlyInput(): void {
  const until = new AbortController();
  const mark = ({ target }: Event) =>
    target instanceof Element && target.closest(CONTROLS)?.setAttribute('data-used', '');
  for (const name of ['input', 'click']) addEventListener(name, mark, { signal: until.signal });
  addEventListener('ready', () => until.abort());
}

/** Call it before the first render, which resets every control, and call what it gives after. */
export function takeEarlyInput(): () => Promise<void> {
  const used = [...document.querySelectorAll<HTMLElement>('[data-used]')];
  // A press of Download is for what was typed.
  const steps = [
    ...used.filter((one) => !one.matches('button')).map(redoing),
    ...used.filter((one) => one.matches('button')).map((one) => () => one.click()),
  ];
  return async () => {
    for (const step of steps) {
      step();
      // The page renders in a microtask, so no key can come in between.
      await Promise.resolve();
    }
  };
}

function redoing(control: HTMLElement): () => void {
  if (control.localName === 'summary') {
    const wasOpen = control.matches('[open] > *');
    return () => wasOpen && control.click();
  }
  if (control instanceof HTMLInputElement && /radio|checkbox/.test(control.type)) {
    const { checked, type } = control;
    return () => checked !== control.checked && (checked || type !== 'radio') && control.click();
  }
  if (control instanceof HTMLSelectElement) {
    const { value } = control;
    return () => enter(control, value);
  }
  if (!(control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement))
    return () => undefined;
  const { value, selectionStart, selectionEnd } = control;
  return () => {
    enter(control, value);
    if (selectionStart !== null) control.setSelectionRange(selectionStart, selectionEnd);
  };
}

function enter(control: HTMLElement & { value: string }, value: string): void {
  if (control.value === value) return;
  control.value = value;
  for (const name of ['input', 'change']) control.dispatchEvent(new Event(name, { bubbles: true }));
}
