// Every change to a deck passes through here, to be stored and to become a step that can be undone.
import { greatest } from 'd3-array';
import { formatCount } from '../../base/format.js';
import { withValueAt } from '../../base/objects.js';
import type { Draft } from '../model/deck.js';
import {
  isSameDeck,
  listedTitle,
  summaryOf,
  withStep,
  type DeckRecord,
  type Step,
} from '../model/record.js';
import { deckAt, recordAt, withView, type Move, type Stack, type State } from './state.js';

/** Typing is one step, up to a pause of this long. */
const PAUSE_MS = 1000;
const MOST_MOVES = 50;
const OTHER = { past: 'future', future: 'past' } as const;

/** Puts it in memory alone. */
export function hold(state: State, record: DeckRecord): State {
  const { id } = record.deck;
  const { records, summaries, notice } = state;
  const isChanged = record.changedAt !== records.get(id)?.changedAt;
  return {
    ...state,
    records: new Map(records).set(id, record),
    summaries: record.changedAt > 0 ? new Map(summaries).set(id, summaryOf(record)) : summaries,
    notice: isChanged && records.has(id) && notice?.canUndo ? undefined : notice,
  };
}

/** As changed just now, and so to be stored. */
export function keep(state: State, record: DeckRecord): State {
  const changedAt = Math.max(state.stamp.at, record.changedAt + 1);
  const changed = new Map(state.changed).set(record.deck.id, 'unstored');
  return { ...hold(state, { ...record, changedAt }), changed };
}

export function withMove(state: State, move: Omit<Move, 'at'>): State {
  const past = [...state.moves.past, { ...move, at: state.stamp.at }].slice(-MOST_MOVES);
  const notice = state.notice?.canUndo ? undefined : state.notice;
  return { ...state, moves: { past, future: [] }, typing: undefined, notice };
}

/** The step that would bring that record back, and the printer as `key` leaves it. */
function stepFrom({ deck }: DeckRecord, { printer, stamp }: State, key: Step['printer']) {
  const step = { deck, printer: key && { ...key, value: printer[key.name] }, at: stamp.at };
  const entries = key && Object.entries(withValueAt(printer, [key.name], key.value));
  const next = entries?.map(([name, value]) => [name, String(value)] as const);
  return { step, printer: next ? Object.fromEntries(next) : printer };
}

/** `text` says what was done, with an offer to undo it. `key` is a key of the printer's to set too. */
export function change(state: State, deck: Draft, text?: string, key?: Step['printer']): State {
  const { id } = deck;
  const { stamp, typing, moves } = state;
  const record = recordAt(state, id);
  const isSame = (step: Pick<Step, 'deck'> | undefined, value: string | undefined) =>
    step !== undefined && isSameDeck(step.deck, deck) && value === key?.value;
  if (isSame(record, key && state.printer[key.name])) return state;

  const isTyping = typing?.id === id && typing.run === stamp.run && stamp.at - typing.at < PAUSE_MS;
  const last = record.past.at(-1);
  // What is typed and at once rubbed out leaves nothing to undo.
  const isBack = isTyping && isSame(last, last?.printer?.value);
  const { step, printer } = stepFrom(record, state, key);
  const steps = isBack ? record.past.slice(0, -1) : record.past;
  const past = isTyping ? steps : withStep(steps, step);
  const next = keep({ ...state, printer }, { ...record, deck, past, future: [] });
  // Slow work may end after its deck is deleted, and is there if that is brought back.
  if (record.isDeleted) return next;
  if (id !== state.shown) {
    const notice = text ? { text: `In “${listedTitle(deck)}”: ${text}`, canUndo: true } : undefined;
    const moved = withMove(next, { kind: 'step', ids: [id] });
    return { ...moved, notice: notice ?? moved.notice };
  }
  return {
    ...next,
    moves: moves.future.length > 0 ? { ...moves, future: [] } : moves,
    starts: { ...state.starts, future: [] },
    typing: stamp.run === undefined || isBack ? undefined : { ...stamp, id },
    // What was said before no longer holds.
    notice: text ? { text, canUndo: true } : isTyping ? next.notice : undefined,
  };
}

/** Undo and Redo take the latest of this tab's moves, its starts, and the steps of the deck in view. */
export function latestIn(state: State, from: Stack) {
  const lasts = [state.moves, state.starts, recordAt(state)].flatMap(
    (one) => one[from].at(-1) ?? [],
  );
  return greatest(lasts, ({ at }) => at);
}

export function nextMove(state: State, from: Stack): Move | undefined {
  const latest = latestIn(state, from);
  return latest && 'kind' in latest ? latest : undefined;
}

export function travel(before: State, { from }: { from: Stack }): State {
  const state = { ...before, typing: undefined, notice: undefined };
  const latest = latestIn(state, from);
  if (!latest || 'deck' in latest) return takeStep(state, state.shown, from);
  const to = OTHER[from];
  const passed = <One>(stacks: Readonly<Record<Stack, readonly One[]>>, one: One) => ({
    ...stacks,
    [from]: stacks[from].slice(0, -1),
    [to]: [...stacks[to], { ...one, at: state.stamp.at }],
  });
  if ('place' in latest) return { ...state, starts: passed(state.starts, latest) };
  return { ...takeMove(state, latest, from), moves: passed(state.moves, latest) };
}

function takeStep(state: State, id: string, from: Stack): State {
  const record = recordAt(state, id);
  const taken = record[from].at(-1);
  if (!taken) return state;
  const to = OTHER[from];
  const { step, printer } = stepFrom(record, state, taken.printer);
  const stacks = { [from]: record[from].slice(0, -1), [to]: withStep(record[to], step) };
  return keep({ ...state, printer }, { ...record, ...stacks, deck: taken.deck });
}

function takeMove(state: State, { kind, ids, before, after }: Move, from: Stack): State {
  const kept = ids.filter((id) => state.records.get(id)?.changedAt);
  const isDeleted = (kind === 'add') === (from === 'past');
  const take = (some: State, id: string) =>
    kind === 'step' ? takeStep(some, id, from) : keep(some, { ...recordAt(some, id), isDeleted });
  const taken = kept.reduce(take, state);
  const view = from === 'past' ? before : after;
  const next = view ? withView(taken, view) : taken;
  const [first, second] = kept;
  if (!first) return next;
  const what = second
    ? `${formatCount(kept.length, 'deck')} are`
    : `“${listedTitle(deckAt(next, first))}” is`;
  const way = from === 'past' ? 'Redo' : 'Undo';
  const outcome = isDeleted ? `put away, until you press “${way}”` : 'back';
  return { ...next, notice: { text: `${what} ${kind === 'step' ? 'as it was' : outcome}.` } };
}
