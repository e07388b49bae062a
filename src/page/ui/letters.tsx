// The second question: with which letters, or which sums.
import { capitalised } from '../../base/format.js';
import { act, deck, isStale, open, product, setKey, setup, sheets } from '../browser/live.js';
import { hasRows, ticksOf } from '../model/deck.js';
import { takesWords } from '../model/list.js';
import { isForAList } from '../model/products.js';
import type { Action } from '../state/reduce.js';
import { ANCHORS, ariaProps, hasError, idOf } from './anchors.js';
import { Controls } from './controls.js';
import { DiagnosticsAt } from './diagnostics.js';
import { labelOf } from './format.js';
import { Checkboxes, FileButton } from './inputs.js';
import { ListAsRead, ListBox } from './list-box.js';
import { LIST_VIEWS } from './list-view.js';
import { Pieces } from './pieces.js';

const GROUPS_SHOWN = 40;

export function Letters() {
  const view = LIST_VIEWS.words.value;
  const { id, words, opened } = deck.value;
  const button = (text: string, action: Action) => {
    const press = () => {
      act(action);
      document.getElementById('list')?.focus();
    };
    return <button onClick={press}>{text}</button>;
  };
  const hasItsOwn = !isForAList(product.value) && !opened;
  return (
    <>
      <div id={idOf(ANCHORS.list)} class="control">
        <label for="list">Letters or words</label>
        <ListBox {...ariaProps(ANCHORS.list)} view={view} id="list" placeholder={placeholder()} />
        <DiagnosticsAt anchor={ANCHORS.list} onOptions={view.readAs} />
        <div class="row">
          <FileButton multiple onFiles={(files) => open(files, { list: 'words' })}>
            Open a list or photos
          </FileButton>
          {!takesWords(deck.value) && button('Use my own letters', { type: 'askForLetters', id })}
          {hasRows(words) && button('New list', { type: 'startList', id })}
          {words &&
            hasItsOwn &&
            button('Back to its own letters', { type: 'clearList', ...view.at })}
        </div>
      </div>
      {Boolean(setup.value?.pictured.length) && <Pieces />}
      <ListAsRead view={view} />
      <Groups />
      <Controls panel="letters" />
    </>
  );
}

export function SumsAndPieces() {
  return (
    <>
      <Controls panel="letters" />
      <DiagnosticsAt anchor={ANCHORS.list} />
      {Boolean(setup.value?.pictured.length) && <Pieces />}
    </>
  );
}

function placeholder(): string {
  const { title, sample } = product.value;
  const name = deck.value.opened ? 'This deck' : title;
  if (!takesWords(deck.value)) return `${name} has its own.\nType or paste words for flashcards.`;
  if (!sample) return `${name} has its own.\nType or paste here to use yours.`;
  return `Type or paste your own, in place of\n${sample.replaceAll(' ', '  ')}`;
}

/** Ticks that other letters have no use for are kept, out of sight. */
function Groups() {
  const chosen = ticksOf(deck.value, 'groups') ?? [];
  const { groups = [] } = sheets.value ?? {};
  const isInDoubt = hasError(ANCHORS.groups);
  const names = new Set([
    ...groups.slice(0, GROUPS_SHOWN),
    ...chosen.filter((name) => isInDoubt || groups.includes(name)),
  ]);
  if (names.size < 2 && !isInDoubt) return null;
  return (
    <fieldset id={idOf(ANCHORS.groups)} class="control" inert={isStale.value}>
      <legend>{labelOf(ANCHORS.groups)}</legend>
      <Checkboxes
        options={[...names].map((value) => [value, capitalised(value)])}
        value={chosen}
        onChoose={(ticked) => setKey('groups', ticked.length > 0 ? ticked : undefined)}
      />
      <DiagnosticsAt anchor={ANCHORS.groups} />
    </fieldset>
  );
}
