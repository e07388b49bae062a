// The players: how many, or their names, typed or from a class list.
import { useSignal } from '@preact/signals';
import { LIMITS } from '../../base/limits.js';
import type { Field } from '../messages.js';
import { openClassList } from '../state/opening.js';
import { namesIn, setKey, valueOf } from '../state/settings.js';
import { ariaProps } from './anchors.js';
import { AS_TYPED, FileButton } from './inputs.js';
import { OpenedList } from './readings.js';

export function Players({ field, id }: { field: Field; id: string }) {
  const value = valueOf(field);
  const names = namesIn(value);
  const isAsked = useSignal(false);
  const hasNames = names.length > 0;
  return (
    <>
      <div class="row">
        <input
          {...ariaProps(field.name)}
          id={id}
          type="number"
          min={1}
          max={LIMITS.players}
          value={hasNames ? names.length : value.trim()}
          placeholder={field.fallback}
          readOnly={hasNames}
          onInput={({ currentTarget }) => setKey(field.name, currentTarget.value)}
        />
        {!hasNames && (
          <button
            type="button"
            aria-expanded={isAsked.value}
            onClick={() => (isAsked.value = !isAsked.value)}
          >
            Add names
          </button>
        )}
        <FileButton onFiles={([file]) => openClassList(file)}>Open a class list</FileButton>
      </div>
      {(hasNames || isAsked.value) && (
        <textarea
          {...AS_TYPED}
          {...ariaProps(field.name)}
          aria-label="Their names, one to a line"
          placeholder="One name to a line"
          autocapitalize="words"
          dir="auto"
          rows={Math.min(8, Math.max(3, names.length + 1))}
          value={hasNames ? value : ''}
          onInput={({ currentTarget }) => {
            isAsked.value = true;
            setKey(field.name, currentTarget.value || undefined);
          }}
        />
      )}
      <OpenedList purpose="players" />
    </>
  );
}
