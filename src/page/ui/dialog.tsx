import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly title: string;
  readonly isSmall?: boolean;
  readonly onClose: () => void;
  /** Are given a way to close it that hands the focus back. */
  readonly children: (close: () => void) => ComponentChildren;
}

/** Is open for as long as it is rendered. */
export function Dialog({ title, isSmall, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const close = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class={isSmall ? 'small' : undefined}
      aria-labelledby={id}
      onClose={onClose}
    >
      <h2 id={id}>{title}</h2>
      {children(close)}
      <button class="bare close" aria-label="Close" onClick={close}>
        ×
      </button>
    </dialog>
  );
}
