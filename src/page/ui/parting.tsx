// How a word is parted into sounds, ready to correct or to confirm. The word itself stays as it is.
import { useSignal } from '@preact/signals';
import { partsSpelling } from '../../base/parting.js';
import { cleanText } from '../../base/text.js';
import { preview, session } from '../browser/live.js';
import type { Row } from '../model/deck.js';
import { typedBox } from './inputs.js';

interface Props {
  readonly row: Row;
  readonly label: string;
  readonly isInvalid: boolean;
  readonly onSet: (sounds?: string) => void;
}

export function Parting({ row, label, isInvalid, onSet: set }: Props) {
  const typed = useSignal<string>();
  const word = cleanText(row.letter);
  const found = preview.value?.partings?.get(word);
  const own = row.sounds;
  const isWrong = Boolean(typed.value?.trim()) && !partsSpelling(word, typed.value ?? '');
  const type = (text: string) => {
    typed.value = text;
    if (text.trim() === '' || partsSpelling(word, text)) set(text.trim() || undefined);
  };
  const leave = () => {
    const text = `Those sounds don’t spell “${word}”. Keep every letter, with hyphens between the sounds.`;
    if (isWrong) session.set({ notice: { text, errors: [] } });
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
