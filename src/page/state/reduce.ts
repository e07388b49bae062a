// Every action, as a plain function from one state to the next.
import { choose, copyAs, copyDeck, deleteDeck, rename, restore } from './decks.js';
import { show, startDeck, startList } from './decks.js';
import { nextMove, travel } from './history.js';
import { askForLetters, clearList, readAs, setRead, type } from './lists.js';
import { addFiles, openDeck, openDesign, openNames, openWords } from './opening.js';
import { setKey } from './settings.js';
import { latestOf, type Stamp, type State } from './state.js';
import { addStored, adopt, adoptSummaries, holdFiles, setStored } from './stored.js';
import { addRow, moveColumn, moveRow, pasteCells, removeRow, setCells } from './table.js';

// prettier-ignore
const ACTIONS = {
  show, choose, startDeck, startList, copyAs, copyDeck, rename, deleteDeck, restore, travel,
  setKey, type, readAs, askForLetters, clearList,
  setCells, addRow, removeRow, moveRow, pasteCells, moveColumn,
  openDeck, openDesign, openWords, openNames, addFiles,
  setRead, holdFiles, adopt, adoptSummaries, setStored, addStored,
};

type Asked = { [Type in keyof typeof ACTIONS]: Parameters<(typeof ACTIONS)[Type]>[1] };
export type Action<Types extends keyof Asked = keyof Asked> = {
  [Type in Types]: { readonly type: Type } & Asked[Type];
}[Types];

const HANDLERS: { [Type in keyof Asked]: (state: State, asked: Asked[Type]) => State } = ACTIONS;

export function reduce<Type extends keyof Asked>(
  state: State,
  action: Action<Type>,
  stamp: Stamp,
): State {
  // Steps and moves are put in order by their times, so no two are the same and none goes back.
  const at = Math.max(stamp.at, state.stamp.at + 1);
  return HANDLERS[action.type]({ ...state, stamp: { ...stamp, at } }, action);
}

/** Those that must be in memory before it is done. */
export function decksFor(state: State, action: Action): string[] {
  const {
    ids = [],
    before,
    after,
  } = (action.type === 'travel' && nextMove(state, action.from)) || {};
  const view = action.type === 'choose' ? latestOf(state, action.product) : action;
  return [...ids, before?.id, after?.id, 'id' in view && view.id].flatMap((id) => id || []);
}
