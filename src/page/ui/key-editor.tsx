// Gives a key that holds more than a line its editor.
import { deck, product, setKey } from '../browser/live.js';
import type { Editor, Field } from '../field.js';
import { patchedAt } from '../model/deck.js';
import { hasError, revealed } from './anchors.js';
import { Disclosure } from './disclosure.js';
import { List, entriesIn } from './list-editor.js';
import { blocksIn } from './rules-blocks.js';
import { Rules } from './rules-editor.js';
import { dataOf } from './values.js';
import { Words, ownWordsIn } from './words-editor.js';

export function KeyEditor({ field, editor }: { field: Field; editor: Editor }) {
  const { name, written } = field;
  const isOwn = patchedAt(deck.value, name) !== undefined;
  const isSample = name === product.value.sampleKey && !deck.value.opened;
  const shown = editorFor(field, editor, isSample);
  return (
    <div class="editor">
      {shown || <p class="code">{JSON.stringify(dataOf(field))}</p>}
      {(!shown || (isOwn && written !== undefined && !isSample)) && (
        <p class="help">
          {shown ? 'Your own text stays as it is in any language.' : "This can't be edited here."}{' '}
          <button class="inline" onClick={() => setKey(name, isOwn ? undefined : '')}>
            {shown ? 'Put it back as it came' : 'Start it again'}
          </button>
        </p>
      )}
    </div>
  );
}

/** Gives nothing for data of another shape. */
function editorFor(field: Field, editor: Editor, isSample: boolean) {
  const given = dataOf(field) ?? '';
  const isUnset = given === '';
  const data = isUnset ? (editor.kind === 'words' ? {} : []) : given;
  const onChange = (next?: object) => setKey(field.name, next ?? '');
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
  const own = entriesIn(data, editor);
  const entries = isSample && data === field.written ? own?.map(() => ({})) : own;
  const isEmpty = entries?.every((entry) => !Object.values(entry).some(Boolean));
  const samples = isSample && isEmpty ? entriesIn(field.written, editor) : undefined;
  const state = { isUnset, samples, hasFault: hasError(field.name) };
  return entries && <List {...state} editor={editor} entries={entries} onChange={onChange} />;
}
