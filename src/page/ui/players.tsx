// The players: how many, or their names, typed or from a class list.
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatList } from '../../base/format.js';
import { LIMITS } from '../../base/limits.js';
import type { Field } from '../field.js';
import { namesIn, namesText, playersFrom } from '../model/players.js';
import { openClassList, unreadClassList } from '../state/class-list.js';
import { setKey, valueOf } from '../state/settings.js';
import { ariaProps } from './anchors.js';
import { DiagnosticList } from './diagnostics.js';
import { listOptionText } from './format.js';
import { AS_TYPED, FileButton, Menu } from './inputs.js';
import { ENCODING_LABELS } from './labels.js';

export function Players({ field, id }: { field: Field; id: string }) {
  const value = valueOf(field);
  const names = namesIn(value);
  const isAsked = useSignal(false);
  const hasNames = names.length > 0;
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (isAsked.value) box.current?.focus();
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
          value={hasNames ? names.length : value.trim()}
          placeholder={field.fallback}
          readOnly={hasNames}
          onInput={({ currentTarget }) => setKey(field.name, currentTarget.value)}
        />
        {!hasNames && (
          <button aria-expanded={isAsked.value} onClick={() => (isAsked.value = !isAsked.value)}>
            Add names
          </button>
        )}
        <FileButton onFiles={([file]) => openClassList(file)}>Open a class list</FileButton>
      </div>
      {(hasNames || isAsked.value) && (
        <textarea
          {...AS_TYPED}
          {...ariaProps(field.name)}
          ref={box}
          aria-label="Their names, one to a line"
          placeholder="One name to a line"
          autocapitalize="words"
          dir="auto"
          rows={Math.min(8, Math.max(3, names.length + 1))}
          value={namesText(value)}
          onInput={({ currentTarget }) => {
            isAsked.value = true;
            const { value: text } = currentTarget;
            // Cells from a spreadsheet are a class list, of which only the names are wanted.
            if (text.includes('\t')) {
              currentTarget.value = namesText(value);
              void openClassList(new File([text], 'what you pasted'));
            } else setKey(field.name, playersFrom(text));
          }}
        />
      )}
      <div aria-live="polite">
        <UnreadClassList />
      </div>
    </>
  );
}

function UnreadClassList() {
  if (!unreadClassList.value) return null;
  const { name, errors, readings, again } = unreadClassList.value;
  if (errors[0]?.code === 'encoding' && errors[0].fixes.length > 0)
    return (
      <label class="question readings">
        <b>Which language is {name} in?</b>
        <Menu
          options={Object.entries({ '': 'Choose…', ...ENCODING_LABELS })}
          value=""
          onChoose={(encoding) => again({ encoding })}
        />
      </label>
    );
  if (readings.length === 0) return <DiagnosticList diagnostics={errors} onOptions={again} />;
  return (
    <div class="question readings">
      <b>Which are the names in {name}?</b>
      {readings.map((reading) => (
        <button
          onClick={() =>
            again(Object.fromEntries(reading.options.map(({ key, value }) => [key, String(value)])))
          }
        >
          <b>{formatList(reading.letters.map(({ letter }) => letter))}</b>
          <span>{reading.options.map(listOptionText).join('. ')}</span>
        </button>
      ))}
    </div>
  );
}
