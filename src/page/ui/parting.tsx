// How a word is parted into sounds, ready to correct. The word itself stays as it is.
import { useSignal } from '@preact/signals';
import { isPartingOf } from '../../base/parting.js';
import { partingIn, type Row } from '../model/deck.js';
import { setCells } from '../state/lists.js';
import { toast } from '../state/toast.js';
import { AS_TYPED } from './inputs.js';

export function Parting({ row, number, found }: { row: Row; number: number; found?: string }) {
  const typed = useSignal<string>();
  const word = row.letter.trim();
  /** With no hyphen, it is all one sound. */
  const partingFor = (text: string) =>
    [text.trim(), `${text.trim()}-`].find((one) => isPartingOf(word, one));
  const isWrong = Boolean(typed.value?.trim()) && !partingFor(typed.value ?? '');
  const leave = () => {
    if (isWrong)
      toast.value = {
        text: `Those sounds don’t spell “${word}”. Keep every letter, with hyphens between the sounds.`,
        errors: [],
      };
    typed.value = undefined;
  };
  return (
    <input
      {...AS_TYPED}
      type="text"
      dir="auto"
      aria-label={`Sounds, row ${number}`}
      aria-invalid={isWrong || undefined}
      value={typed.value ?? partingIn(row) ?? found ?? ''}
      onInput={({ currentTarget: { value } }) => {
        typed.value = value;
        const parting = partingFor(value);
        if (parting ?? value.trim() === '') setCells(row.id, { parting });
      }}
      onBlur={leave}
    />
  );
}
