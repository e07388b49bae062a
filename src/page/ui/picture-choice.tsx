// The control for a key that names a picture, such as the logo.
import { useSignal } from '@preact/signals';
import type { Field } from '../field.js';
import { open, setKey } from '../browser/live.js';
import { Picker, PictureOf } from './picker.js';
import { valueOf } from './values.js';

export function PictureChoice({ field }: { field: Field }) {
  const isPicking = useSignal(false);
  const value = valueOf(field);
  const label = field.label.toLowerCase();
  // An empty one takes away what an opened file names.
  const pick = (name?: string) => setKey(field.name, name ?? (field.written ? '' : undefined));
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
          onPhoto={(files) => open(files, { to: { key: field.name } })}
          onClose={() => (isPicking.value = false)}
        />
      )}
    </div>
  );
}
