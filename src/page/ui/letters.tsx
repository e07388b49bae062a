// The second question: with which letters.
import { useRef } from 'preact/hooks';
import { capitalised } from '../../base/format.js';
import { draft, edit, product } from '../state/current-work.js';
import {
  dropList,
  listText,
  moveListToFlashcards,
  readAs,
  rows,
  typeList,
} from '../state/lists.js';
import { openFiles, opening } from '../state/opening.js';
import { preview, sheets } from '../state/preview.js';
import { DECKS, type ListOptions } from '../work.js';
import { ANCHORS, ariaProps, hasError, idOf } from './anchors.js';
import { Controls } from './controls.js';
import { DiagnosticsAt } from './diagnostics.js';
import { labelOf } from './format.js';
import { AS_TYPED, Checkboxes, FileButton } from './inputs.js';
import { ListOptionsForm, OpenedList, Readings } from './readings.js';
import { Table, isInTable } from './table.js';

const GROUPS_SHOWN = 40;
/** The box takes long to lay out so many lines, so it waits until a cell is left. */
const LONG_LIST = 200;

export function Letters() {
  const { list } = draft.value;
  const { deck, title, sample } = product.value;
  const options = list && 'text' in list ? list.way : undefined;
  const onOptions = (more: ListOptions) => readAs({ ...options, ...more });
  const example = sample?.map(({ letter }) => letter).join('  ');
  const { readings = [] } = preview.value ?? {};
  const boxText = useRef('');
  if (!isInTable.value || rows.value.length < LONG_LIST) boxText.current = listText.value;
  const isOwnDeck = deck === DECKS.letters;
  return (
    <>
      <div id={idOf(ANCHORS.list)} class={readings.length > 0 ? 'control asking' : 'control'}>
        <label for="list">Letters or words</label>
        <textarea
          {...AS_TYPED}
          {...ariaProps(ANCHORS.list)}
          id="list"
          dir="auto"
          rows={Math.min(6, Math.max(2, listText.value.split('\n', 7).length))}
          placeholder={
            example
              ? `Type or paste your own, in place of\n${example}`
              : `${title} has its own.\nType or paste here to use yours.`
          }
          value={boxText.current}
          onFocus={() => (isInTable.value = false)}
          onInput={({ currentTarget }) => {
            opening.value = undefined;
            typeList(currentTarget.value);
          }}
        />
        <DiagnosticsAt anchor={ANCHORS.list} onOptions={onOptions} />
        <Readings readings={readings} onOptions={onOptions} />
        {options?.split !== undefined || /[\n\t]./.test(options ? listText.value : '') ? (
          <ListOptionsForm options={options ?? {}} onOptions={onOptions} />
        ) : null}
        <div class="row">
          <FileButton multiple onFiles={openFiles}>
            Open a list or photos
          </FileButton>
          {list && !isOwnDeck && (
            <button type="button" onClick={moveListToFlashcards}>
              Make flashcards of these
            </button>
          )}
          {list && (
            <button type="button" onClick={dropList}>
              {isOwnDeck ? 'Clear' : 'Back to its own letters'}
            </button>
          )}
        </div>
      </div>
      <OpenedList purpose="letters" />
      {(rows.value.length > 0 || (list && 'rows' in list)) && <Table />}
      <Groups />
      <Controls panel="letters" />
    </>
  );
}

function Groups() {
  const { groups: chosen = [] } = draft.value;
  const names = [...new Set([...(sheets.value?.groups ?? []).slice(0, GROUPS_SHOWN), ...chosen])];
  if (names.length < 2 && chosen.length === 0 && !hasError(ANCHORS.groups)) return null;
  return (
    <fieldset id={idOf(ANCHORS.groups)} class="control">
      <legend>{labelOf(ANCHORS.groups)}</legend>
      <Checkboxes
        options={names.map((value) => ({ value, text: capitalised(value) }))}
        value={chosen}
        onChoose={(groups) => edit({ groups: groups.length > 0 ? groups : undefined })}
      />
      <DiagnosticsAt anchor={ANCHORS.groups} />
    </fieldset>
  );
}
