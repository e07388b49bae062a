// A row's picture: the one that was chosen for it, or else the one that is found for its word.
import { computed, useSignal } from '@preact/signals';
import { quote } from '../../base/format.js';
import { NO_PICTURE } from '../../base/picture-rows.js';
import { deck, open, previewer } from '../browser/live.js';
import { wordsKey } from '../messages.js';
import type { Row } from '../model/deck.js';
import { Picker, PictureOf } from './picker.js';
import { findsPictures } from './values.js';

const found = computed(() => {
  const { deckId, byWords } = previewer.shown.value.found ?? {};
  return deckId === deck.value.id ? byWords : undefined;
});

interface Props {
  readonly row: Row;
  readonly number: number;
  readonly column: 'picture' | 'backPicture';
  readonly label: string;
  readonly isInvalid: boolean;
  readonly onSet: (picture?: string) => void;
}

export function PictureCell({ row, number, column, label, isInvalid, onSet }: Props) {
  const isPicking = useSignal(false);
  const { letter, caption, back } = row;
  const isBack = column === 'backPicture';
  const wouldFind = !isBack && findsPictures.value;
  const own = row[column] || (wouldFind ? found.value?.get(wordsKey(row)) : undefined);
  const picture = own === NO_PICTURE ? undefined : own;
  const word = (isBack && back) || caption || letter;
  return (
    <>
      <button
        class="bare"
        aria-label={`${label}: ${picture ?? 'none'}`}
        data-invalid={isInvalid || undefined}
        onClick={() => (isPicking.value = true)}
      >
        {picture ? <PictureOf name={picture} /> : '+'}
      </button>
      {isPicking.value && (
        <Picker
          title={`A picture for ${isBack ? 'the back of ' : ''}${letter ? quote(letter) : `row ${number}`}`}
          word={/^\d+$/.test(letter) ? letter : word.length > 1 ? word : ''}
          hasPicture={picture !== undefined}
          onPick={(name) => onSet(name ?? (wouldFind && letter ? NO_PICTURE : undefined))}
          onPhoto={(files) => open(files, { to: { row: row.id, column } })}
          onClose={() => (isPicking.value = false)}
        />
      )}
    </>
  );
}
