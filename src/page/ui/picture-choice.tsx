// The control for a key that names a picture, such as the logo.
import { useSignal } from '@preact/signals';
import type { Field } from '../field.js';
import { withKey } from '../model/deck.js';
import { rowsOf, withUsedFiles } from '../model/list.js';
import { change } from '../state/changes.js';
import { deck } from '../state/library.js';
import { valueOf } from '../state/settings.js';
import { Picker, PictureOf } from './picker.js';

export function PictureChoice({ field }: { field: Field }) {
  const isPicking = useSignal(false);
  const value = valueOf(field);
  const label = field.label.toLowerCase();
  const pick = (name: string | undefined, next = deck.value) => {
    // An empty one takes away what an opened file names.
    const settings = withKey(next.settings, field.name, name ?? (field.written && ''));
    change(next.input ? { ...next, settings } : withUsedFiles({ ...next, settings }, rowsOf(next)));
  };
  return (
    <div class="row chosen-picture">
      {value && <PictureOf name={value} />}
      <span class="grows">{value || 'None'}</span>
      <button onClick={() => (isPicking.value = true)}>
        {value ? `Change the ${label}` : `Choose a ${label}`}
      </button>
      {isPicking.value && (
        <Picker
          title={`A ${label}`}
          word=""
          hasPicture={value !== ''}
          onPick={pick}
          onClose={() => (isPicking.value = false)}
        />
      )}
    </div>
  );
}
