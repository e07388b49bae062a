// How a word is parted into sounds. A correction is written into the word itself, with hyphens.
import { useSignal } from '@preact/signals';
import type { Row } from '../model/deck.js';
import { setCells } from '../state/lists.js';
import { AS_TYPED } from './inputs.js';

export function Parting({ row, number, found }: { row: Row; number: number; found?: string }) {
  // It holds still while it is typed in, though the word is parted again at each key.
  const typed = useSignal<string>();
  return (
    <input
      {...AS_TYPED}
      type="text"
      dir="auto"
      aria-label={`Sounds, row ${number}`}
      value={typed.value ?? found ?? row.letter}
      onInput={({ currentTarget: { value } }) => {
        typed.value = value;
        setCells(row.id, { letter: value });
      }}
      onBlur={() => (typed.value = undefined)}
    />
  );
}
