// How a word is parted into sounds, ready to correct or to confirm. The word itself stays as it is.
import { useSignal } from '@preact/signals';
import { partsSpelling } from '../../base/parting.js';
import { cleanText } from '../../base/text.js';
import { soundsOf, type Row } from '../model/deck.js';
import { setCells } from '../state/lists.js';
import { preview } from '../state/preview.js';
import { toast } from '../state/toast.js';
import { typedBox } from './inputs.js';

export function Parting(props: { row: Row; label: string; isInvalid: boolean }) {
  const { row, label, isInvalid } = props;
  const typed = useSignal<string>();
  const word = cleanText(row.letter);
  const found = preview.value?.partings?.get(word);
  const own = soundsOf(row);
  const isWrong = Boolean(typed.value?.trim()) && !partsSpelling(word, typed.value ?? '');
  const set = (sounds: string | undefined) => setCells(row.id, { sounds, parting: undefined });
  const type = (text: string) => {
    typed.value = text;
    if (text.trim() === '' || partsSpelling(word, text)) set(text.trim() || undefined);
  };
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
        {...typedBox(typed.value ?? own ?? found?.sounds ?? '', type)}
        type="text"
        dir="auto"
        aria-label={label}
        aria-invalid={isWrong || isInvalid || undefined}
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
