// How a word is parted into sounds, ready to correct or to confirm. The word itself stays as it is.
import { useSignal } from '@preact/signals';
import { partsSpelling } from '../../base/parting.js';
import { cleanText } from '../../base/text.js';
import { soundsOf, type Row } from '../model/deck.js';
import { setCells } from '../state/lists.js';
import { preview } from '../state/preview.js';
import { toast } from '../state/toast.js';
import { AS_TYPED } from './inputs.js';

export function Parting(props: { row: Row; label: string; isInvalid: boolean }) {
  const { row, label, isInvalid } = props;
  const typed = useSignal<string>();
  const word = cleanText(row.letter);
  const found = preview.value?.partings?.get(word);
  const own = soundsOf(row);
  const isWrong = Boolean(typed.value?.trim()) && !partsSpelling(word, typed.value ?? '');
  const set = (sounds: string | undefined) => setCells(row.id, { sounds, parting: undefined });
  const leave = () => {
    if (isWrong)
      toast.value = {
        text: `Those sounds don’t spell “${word}”. Keep every letter, with hyphens between the sounds.`,
        errors: [],
      };
    typed.value = undefined;
  };
  return (
    <div class="parting">
      <input
        {...AS_TYPED}
        type="text"
        dir="auto"
        aria-label={label}
        aria-invalid={isWrong || isInvalid || undefined}
        value={typed.value ?? own ?? found?.sounds ?? ''}
        onInput={({ currentTarget: { value } }) => {
          typed.value = value;
          if (value.trim() === '' || partsSpelling(word, value)) set(value.trim() || undefined);
        }}
        onBlur={leave}
      />
      {found?.isSure === false && own === undefined && (
        <button aria-label={`That’s right: ${found.sounds}`} onClick={() => set(found.sounds)}>
          That’s right
        </button>
      )}
    </div>
  );
}
