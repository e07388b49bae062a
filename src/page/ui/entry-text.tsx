// One text of an entry, in an editor.
import { typedBox } from './inputs.js';

/** About as many characters as a line holds, for browsers that can't size a box to its text. */
const LINE = 36;

interface Props {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly isLong?: boolean;
  readonly isInvalid?: boolean;
  readonly onType: (text: string) => void;
}

export function EntryText({ label, value, placeholder, isLong, isInvalid, onType }: Props) {
  const shared = {
    ...typedBox(value, onType),
    autocapitalize: undefined,
    placeholder,
    dir: 'auto',
    'aria-label': label,
    'aria-invalid': isInvalid || undefined,
  } as const;
  return isLong ? (
    <textarea {...shared} rows={Math.max(2, Math.ceil(value.length / LINE))} />
  ) : (
    <input {...shared} type="text" />
  );
}
