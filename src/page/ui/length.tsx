// A length or a size: picked from a few, or typed in millimetres or inches.
import { useSignal } from '@preact/signals';
import { textOf, type Field } from '../field.js';
import { setKey } from '../browser/live.js';
import { ariaProps, diagnosticsAt } from './anchors.js';
import { optionText, optionsOf } from './format.js';
import { Menu, typedBox } from './inputs.js';
import { valueOf } from './values.js';

const OTHER = 'other';

export function Length({ field, id }: { field: Field; id: string }) {
  const { name, label, choices, fallback, written } = field;
  const value = valueOf(field);
  const isTyping = useSignal(false);
  const offered = choices.length > 0 ? [...new Set([textOf(written) || [], choices].flat())] : [];
  const isOther = isTyping.value || !offered.includes(value);

  const choose = (next: string) => {
    isTyping.value = next === OTHER;
    if (next !== OTHER) setKey(name, next);
  };
  const type = (text: string) => {
    isTyping.value = true;
    setKey(name, text);
  };
  const meant = diagnosticsAt(name)
    .flatMap(({ code, fixes }) => (code === 'invalid' ? fixes : []))
    .flatMap((fix) => (fix.key === name && typeof fix.value === 'string' ? fix.value : []));
  return (
    <>
      {offered.length > 0 && (
        <Menu
          id={id}
          options={[...optionsOf(name, offered), [OTHER, 'Another size…']]}
          value={isOther ? OTHER : value}
          onChoose={choose}
        />
      )}
      {isOther && (
        <input
          {...typedBox(value, type)}
          {...ariaProps(name)}
          {...(offered.length > 0 ? { 'aria-label': `${label}, in mm or inches` } : { id })}
          type="text"
          placeholder={fallback || '30mm or 1.2in'}
        />
      )}
      {meant.length > 0 && (
        <div class="row">
          {meant.map((length) => (
            <button onClick={() => setKey(name, length)}>{optionText(name, length)}</button>
          ))}
        </div>
      )}
    </>
  );
}
