// Every change to a deck passes through here, to be stored and to become a step of its history.
import { batch } from '@preact/signals';
import type { Draft, Input, Read } from '../model/deck.js';
import { withStep, type Step } from '../model/record.js';
import { deck, heldRecord, hold, keep } from './library.js';
import { moves, now, setMoves } from './moves.js';
import { printer, setPrinterKey } from './printer.js';
import { toast } from './toast.js';

/** Typing is one step, up to a pause of this long. */
const PAUSE_MS = 1000;

/** The box whose text is changing just now. */
let typedIn: Element | undefined;
let typing: { field: Element; deckId: string; at: number } | undefined;
/** The text or file that this tab last gave a deck. */
let ownInput: Input | undefined;

export function setTypedIn(field: Element | undefined): void {
  typedIn = field;
}

/** What is typed next is a step of its own. */
export function endTyping(): void {
  typing = undefined;
}

interface Options {
  /** Says what was done, with an offer to undo it. */
  readonly text?: string;
  readonly printer?: Step['printer'];
}

export function change(next: Draft, { text, printer: key }: Options = {}): void {
  const record = heldRecord(next.id);
  if (!record) return;
  const at = now(record.changedAt);
  const isSameStep =
    typing?.deckId === next.id && typing.field === typedIn && at - typing.at < PAUSE_MS;
  typing = typedIn && { field: typedIn, deckId: next.id, at };
  const step = {
    deck: record.deck,
    printer: key && { ...key, value: printer.value[key.name] },
    at,
  };
  const past = isSameStep ? record.past : withStep(record.past, step);
  ownInput = next.input;
  batch(() => {
    if (key) setPrinterKey(key.name, key.value);
    void keep({ ...record, deck: next, past, future: [], changedAt: at });
    if (moves.value.future.length > 0) setMoves({ future: [] });
    // What was said before no longer holds.
    toast.value = text ? { text, canUndo: true } : undefined;
  });
}

export function edit(changes: Partial<Draft>): void {
  change({ ...deck.value, ...changes });
}

/** Gives a deck the rows of its text or its file, which is no change of the person's. */
export function setRead(id: string, input: Input, read: Read): void {
  const record = heldRecord(id);
  if (record?.deck.input !== input) return;
  const next = { ...record, deck: { ...record.deck, input: { ...input, read } } };
  // To store another tab's would write over what it has typed since.
  if (input === ownInput) void keep(next);
  else hold(next);
}
