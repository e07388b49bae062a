// The players: how many, or their names, typed or from a class list.
import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { LIMITS } from '../../base/limits.js';
import { act, open, setKey } from '../browser/live.js';
import type { Field } from '../field.js';
import { ariaProps } from './anchors.js';
import { FileButton } from './inputs.js';
import { ListAsRead, ListBox } from './list-box.js';
import { LIST_VIEWS } from './list-view.js';
import { valueOf } from './values.js';

export function Players({ field, id }: { field: Field; id: string }) {
  const view = LIST_VIEWS.names.value;
  const count = view.rows.filter(({ letter }) => letter.trim()).length;
  const isAsked = useSignal(false);
  useLayoutEffect(() => {
    if (isAsked.value) document.getElementById('names')?.focus();
  }, [isAsked.value]);
  return (
    <>
      <div class="row">
        <input
          {...ariaProps(field.name)}
          id={id}
          type="number"
          min={1}
          max={LIMITS.players}
          value={count || valueOf(field).trim()}
          placeholder={field.fallback}
          readOnly={count > 0}
          onInput={({ currentTarget }) => setKey(field.name, currentTarget.value)}
        />
        {view.list ? (
          <button onClick={() => act({ type: 'clearList', ...view.at })}>No names</button>
        ) : (
          <button aria-expanded={isAsked.value} onClick={() => (isAsked.value = !isAsked.value)}>
            Add names
          </button>
        )}
        <FileButton onFiles={(files) => open(files, { list: 'names' })}>
          Open a class list
        </FileButton>
      </div>
      {(view.list ?? isAsked.value) && (
        <div class="names">
          <ListBox
            {...ariaProps(field.name)}
            view={view}
            id="names"
            aria-label="Their names"
            placeholder="One to a line, or with commas between"
            autocapitalize="words"
            onFocus={() => (isAsked.value = true)}
          />
          <ListAsRead view={view} />
        </div>
      )}
    </>
  );
}
