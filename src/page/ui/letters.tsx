// The second question: with which letters.
import { useRef } from 'preact/hooks';
import { capitalised } from '../../base/format.js';
import { hasList, isCertain } from '../model/deck.js';
import { FOR_A_LIST, TEMPLATES, isForAList } from '../model/products.js';
import { edit } from '../state/changes.js';
import { addDeck, listAs } from '../state/decks.js';
import { deck, product } from '../state/library.js';
import { backToOwnLetters, boxText, fitsBox, isAdding } from '../state/lists.js';
import { read, readAs, rows, startList, tabled, typeList } from '../state/lists.js';
import { openFiles } from '../state/opening.js';
import { setup, sheets } from '../state/preview.js';
import { ANCHORS, ariaProps, hasError, idOf } from './anchors.js';
import { Controls } from './controls.js';
import { DiagnosticsAt } from './diagnostics.js';
import { labelOf } from './format.js';
import { Checkboxes, FileButton, typedBox } from './inputs.js';
import { ListOptionsForm, ListQuestion } from './list-question.js';
import { Pieces } from './pieces.js';
import { Table } from './table.js';

const GROUPS_SHOWN = 40;

export function Letters() {
  const isOwn = hasList(deck.value);
  const isGame = !isForAList(product.value);
  const inBox = (run: () => void) => () => {
    run();
    document.getElementById('list')?.focus();
  };
  const makeFlashcards = () =>
    addDeck(listAs(FOR_A_LIST), { text: 'Your list is now flashcards too.' });
  return (
    <>
      <div id={idOf(ANCHORS.list)} class="control">
        <label for="list">Letters or words</label>
        <Box />
        <DiagnosticsAt
          anchor={ANCHORS.list}
          help={
            isAdding.value && boxText.value
              ? 'These are added to the rest of your list, in the table.'
              : undefined
          }
          onOptions={readAs}
        />
        <div class="row">
          <FileButton multiple onFiles={(files) => openFiles(files, { isForThisGame: true })}>
            Open a list or photos
          </FileButton>
          {isOwn && <button onClick={inBox(startList)}>New list</button>}
          {isOwn && isGame && <button onClick={makeFlashcards}>Make flashcards of these</button>}
          {isOwn && isGame && product.value.template !== TEMPLATES.opened && (
            <button onClick={inBox(backToOwnLetters)}>Back to its own letters</button>
          )}
        </div>
      </div>
      {Boolean(setup.value?.pictured.length) && <Pieces />}
      <ListQuestion />
      <ListOptionsForm />
      {(rows.value.length > 0 || deck.value.rows) && <Table />}
      <Groups />
      <Controls panel="letters" />
    </>
  );
}

function Box() {
  const isReplacing = useRef(false);
  const text = boxText.value;
  // To add rows to a file's would take it as it has been read.
  const isWaiting =
    isAdding.value && !text && read.value !== undefined && !isCertain(tabled.value.input);
  const before = (event: InputEvent & { currentTarget: HTMLTextAreaElement }) => {
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const [start, end] = [value.slice(0, selectionStart), value.slice(selectionEnd)];
    isReplacing.current = value.trim() !== '' && (start + end).trim() === '';
    const next = start + (event.data ?? '').replaceAll('\r\n', '\n') + end;
    if (fitsBox(next)) return;
    event.preventDefault();
    typeList(next, isReplacing.current);
  };
  const type = (next: string) => {
    typeList(next, isReplacing.current);
    isReplacing.current = false;
  };
  return (
    <textarea
      {...typedBox(text, type)}
      {...ariaProps(ANCHORS.list)}
      id="list"
      dir="auto"
      rows={Math.min(6, Math.max(2, text.split('\n', 7).length))}
      placeholder={isWaiting ? 'See to the list below first, or press “New list”.' : placeholder()}
      readOnly={isWaiting}
      onBeforeInput={before}
    />
  );
}

function placeholder(): string {
  const { title, template, sample } = product.value;
  const name = template === TEMPLATES.opened ? 'This deck' : title;
  if (isAdding.value) return 'Your list is in the table.\nType or paste here to add to it.';
  if (!sample) return `${name} has its own.\nType or paste here to use yours.`;
  return `Type or paste your own, in place of\n${sample.map(({ letter }) => letter).join('  ')}`;
}

function Groups() {
  const { groups: chosen = [] } = deck.value;
  const names = [...new Set([...(sheets.value?.groups ?? []).slice(0, GROUPS_SHOWN), ...chosen])];
  if (names.length < 2 && chosen.length === 0 && !hasError(ANCHORS.groups)) return null;
  return (
    <fieldset id={idOf(ANCHORS.groups)} class="control">
      <legend>{labelOf(ANCHORS.groups)}</legend>
      <Checkboxes
        options={names.map((value) => [value, capitalised(value)])}
        value={chosen}
        onChoose={(groups) => edit({ groups: groups.length > 0 ? groups : undefined })}
      />
      <DiagnosticsAt anchor={ANCHORS.groups} />
    </fieldset>
  );
}
