import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

interface Props {
  readonly summary: string;
  readonly class: string;
  /** It opens when either turns true, and can still be closed. */
  readonly isNeeded?: boolean;
  readonly isRevealed?: boolean;
  readonly children: () => ComponentChildren;
}

/** What it hides is not rendered, which keeps every change quick. */
export function Disclosure({ summary, isNeeded, isRevealed, children, ...rest }: Props) {
  const isOpen = useSignal(isNeeded);
  useLayoutEffect(() => {
    if (isNeeded || isRevealed) isOpen.value = true;
  }, [isNeeded, isRevealed]);
  return (
    <details
      {...rest}
      open={isOpen.value}
      onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}
    >
      <summary>{summary}</summary>
      {isOpen.value && children()}
    </details>
  );
}
