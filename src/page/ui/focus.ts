// A control that is pressed may go, as a row's × does. The focus then passes to whatever takes its place.

const FOCUSABLE = 'button, input:not([hidden]), select, textarea, summary';

export function keepFocus(root: HTMLElement): void {
  const controls = () => [
    ...(root.querySelector('dialog[open]') ?? root).querySelectorAll<HTMLElement>(FOCUSABLE),
  ];
  let last: { control: HTMLElement; earlier: HTMLElement[] } | undefined;
  const note = ({ target }: Event) => {
    const all = controls();
    const at = all.findIndex((one) => one === target);
    last = all[at] && { control: all[at], earlier: all.slice(0, at) };
  };
  for (const name of ['focusin', 'click']) root.addEventListener(name, note, true);
  new MutationObserver(() => {
    if (!last || last.control.isConnected || document.activeElement !== document.body) return;
    const all = controls();
    // Others may have gone with it, as the rest of its row does.
    const at = last.earlier.filter(({ isConnected }) => isConnected).length;
    // One that is hidden or disabled won't take it.
    for (const one of [...all.slice(at), ...all.slice(0, at).toReversed()]) {
      one.focus({ preventScroll: true });
      if (document.activeElement === one) return;
    }
  }).observe(root, { childList: true, subtree: true });
}
