// Gives a key that holds more than a line its editor, which keeps it as JSON.
import { useSignal } from '@preact/signals';
import type { Editor, Field } from '../field.js';
import { deck } from '../state/library.js';
import { setKey, valueOf } from '../state/settings.js';
import { ariaProps, hasError, revealed } from './anchors.js';
import { Disclosure } from './disclosure.js';
import { typedBox } from './inputs.js';
import { List, entriesIn } from './list-editor.js';
import { blocksIn } from './rules-blocks.js';
import { Rules } from './rules-editor.js';
import { Words, ownWordsIn } from './words-editor.js';

export function KeyEditor({ field, editor }: { field: Field; editor: Editor }) {
  const { name, label } = field;
  const text = valueOf(field);
  // Text that has just been mended must not turn into an editor under the caret.
  const isMending = useSignal(false);
  const shown = !isMending.value && editorFor(text, field, editor);
  return (
    <div class="editor">
      {shown || (
        <textarea
          {...typedBox(text, (next) => setKey(name, next))}
          {...ariaProps(name)}
          class="code"
          aria-label={label}
          rows={Math.min(14, text.split('\n').length + 1)}
          onFocus={() => (isMending.value = true)}
          onBlur={() => (isMending.value = false)}
        />
      )}
      {name in deck.value.settings && field.written && (
        <p class="help">
          Your own text stays as it is in any language.{' '}
          <button class="inline" onClick={() => setKey(name, undefined)}>
            Put it back as it came
          </button>
        </p>
      )}
      {!shown && <p class="help">Mend this text, or empty the box to start again.</p>}
    </div>
  );
}

/** Gives nothing for text that can't be read, or that has another shape. */
function editorFor(text: string, field: Field, editor: Editor) {
  const isUnset = text.trim() === '';
  const empty = editor.kind === 'words' ? {} : [];
  const data = isUnset ? empty : dataIn(text, field);
  const onChange = (next?: object) => setKey(field.name, next ? JSON.stringify(next) : '');
  if (editor.kind === 'rules') {
    const blocks = blocksIn(data);
    // Open, they are several screens long.
    return (
      blocks && (
        <Disclosure
          class="minor"
          summary="Edit the rules"
          isNeeded={hasError(field.name)}
          isRevealed={revealed.value === field.name}
        >
          {() => <Rules blocks={blocks} onChange={onChange} />}
        </Disclosure>
      )
    );
  }
  if (editor.kind === 'words') {
    const entries = ownWordsIn(data, editor);
    return entries && <Words editor={editor} entries={entries} onChange={onChange} />;
  }
  const entries = entriesIn(data, editor);
  const state = { isUnset, hasFault: hasError(field.name) };
  return entries && <List {...state} editor={editor} entries={entries} onChange={onChange} />;
}

/** The worker's reading comes a moment late, so what is being typed is read here. */
function dataIn(text: string, { parsed }: Field): unknown {
  if (parsed?.text === text) return parsed.data;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
