// A cell of the table to type in. It is one line until it has a line break.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { typedBox } from './inputs.js';

interface Props {
  readonly value: string;
  readonly label: string;
  readonly isInvalid: boolean;
  readonly takesLines: boolean;
  readonly isNumeric: boolean;
  readonly placeholder?: string;
  readonly onType: (text: string) => void;
}

export function TextCell(props: Props) {
  const { value, label, isInvalid, takesLines, isNumeric, placeholder, onType } = props;
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const caret = useRef<number>(undefined);
  const rows = value.split('\n').length;
  // One element takes the place of the other, and typing goes on where it was.
  useLayoutEffect(() => {
    if (caret.current === undefined) return;
    field.current?.focus();
    field.current?.setSelectionRange(caret.current, caret.current);
    caret.current = undefined;
  }, [rows > 1]);
  const type = (text: string, at = field.current?.selectionStart) => {
    if (text.includes('\n') !== rows > 1) caret.current = at ?? text.length;
    onType(text);
  };
  // As in a spreadsheet.
  const breakLine = (event: KeyboardEvent) => {
    if (!takesLines || event.key !== 'Enter' || !(event.shiftKey || event.altKey)) return;
    event.preventDefault();
    const start = field.current?.selectionStart ?? value.length;
    const end = field.current?.selectionEnd ?? start;
    type(`${value.slice(0, start)}\n${value.slice(end)}`, start + 1);
  };
  const shared = {
    ...typedBox(value, type),
    ref: field,
    dir: 'auto',
    'aria-label': label,
    'aria-invalid': isInvalid || undefined,
  } as const;
  return rows > 1 ? (
    <textarea {...shared} rows={Math.min(rows, 6)} />
  ) : (
    <input
      {...shared}
      type="text"
      inputMode={isNumeric ? 'numeric' : 'text'}
      placeholder={placeholder}
      onKeyDown={breakLine}
    />
  );
}
